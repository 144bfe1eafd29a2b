"""Numba, set up the same way for every hot loop."""

import inspect
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar, cast

import numba

F = TypeVar("F", bound=Callable[..., Any])

# Kernels release the GIL, so seeds run on plain threads. They allocate nothing, so Numba's reference
# counting is off: it would cost more than a learner's step.
_OPTIONS = {"nogil": True, "error_model": "numpy", "_nrt": False}

_sources: dict[str, set[str]] = {}
"""For each module with compiled code, digests of the files whose code may be compiled into it."""


def inline(function: F) -> F:
    """Compile a function into the kernels that call it."""
    track(function)
    return cast(F, numba.njit(function, forceinline=True, no_cpython_wrapper=True, **_OPTIONS))


def template(function: F) -> F:
    """Like `inline`, for a function that takes other compiled functions. Its callers can still be cached."""
    track(function)
    return cast(F, numba.njit(function, inline="always", **_OPTIONS))


def kernel(function: F) -> F:
    """Compile a function that Python calls, and cache it on disk."""
    dispatcher = numba.njit(function, cache=True, **_OPTIONS)
    # Numba watches the kernel's own file alone, and would run stale code after a change to an inlined one.
    dispatcher._cache._cache_file._source_stamp = sorted(track(function) | {_source(track)})
    return cast(F, dispatcher)


def track(function: Callable[..., Any]) -> set[str]:
    """Record the source of a compiled function's module, and of the compiled modules that it imports from."""
    if function.__module__ not in _sources:
        imported = (getattr(inspect.getmodule(value), "__name__", "") for value in function.__globals__.values())
        inlined = [_sources[name] for name in imported if name in _sources]
        _sources[function.__module__] = {_source(function)}.union(*inlined)
    return _sources[function.__module__]


def _source(function: Callable[..., Any]) -> str:
    return sha256(Path(inspect.getfile(function)).read_bytes()).hexdigest()
