"""Numba, set up the same way for every hot loop."""

import inspect
from collections.abc import Callable, Iterator
from functools import cache
from hashlib import sha256
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.core import caching, event

F = TypeVar("F", bound=Callable[..., Any])

# Kernels release the GIL, so seeds run on plain threads. They allocate nothing, so Numba's reference
# counting is off: it would cost more than a learner's step.
_OPTIONS = {"nogil": True, "error_model": "numpy", "_nrt": False}


def inline(function: F) -> F:
    """Compile a function into the kernels that call it."""
    _digest(inspect.getfile(function))
    return cast(F, numba.njit(function, forceinline=True, no_cpython_wrapper=True, **_OPTIONS))


def template(function: F) -> F:
    """Like `inline`, for a function that takes other compiled functions. Its callers can still be cached."""
    _digest(inspect.getfile(function))
    return cast(F, numba.njit(function, inline="always", **_OPTIONS))


def kernel(function: F) -> F:
    """Compile a function that Python calls, and cache it on disk."""
    _digest(inspect.getfile(function))
    dispatcher = numba.njit(function, **_OPTIONS)
    dispatcher._cache = _Cache(function)
    return cast(F, dispatcher)


def on_first_compile(tell: Callable[[], object]) -> None:
    class Once(event.Listener):  # type: ignore[misc]
        told = False

        def on_start(self, _: Any) -> None:
            if not self.told:
                self.told = True
                tell()

        def on_end(self, _: Any) -> None:
            pass

    event.register("numba:compile", Once())


def report_compile() -> None:
    """Of another process, to those who listen here."""
    with event.trigger_event("numba:compile"):
        pass


class _Cache(caching.FunctionCache):  # type: ignore[misc]
    """Numba watches the kernel's own file alone, and would run stale code after a change to any other."""

    def load_overload(self, *arguments: Any) -> Any:
        self._cache_file._source_stamp = sorted({_digest(__file__), *_ingredients(self._py_func, set())})
        return super().load_overload(*arguments)


def _ingredients(value: Any, seen: set[int]) -> Iterator[str]:
    """The files of all the code that `value` is compiled from, and the constants that this code reads."""
    value = getattr(value, "py_func", getattr(value, "_defn", value))  # of a compiled function, or of an intrinsic
    if isinstance(value, np.ndarray):
        yield sha256(value.tobytes()).hexdigest()
    elif isinstance(value, int | float | str | np.generic):
        yield repr(value)
    elif isinstance(value, tuple):
        yield repr([sorted(_ingredients(each, seen)) for each in value])
    elif isinstance(value, type):
        yield repr(getattr(value, "_fields", ""))
    elif inspect.isfunction(value) and id(value) not in seen:
        seen.add(id(value))
        yield _digest(inspect.getfile(value))
        names = sorted(set(_names(value.__code__)))
        modules = [vars(each) for name in names if isinstance(each := value.__globals__.get(name), ModuleType)]
        for scope in value.__globals__, *modules:
            for name in names:
                yield from (f"{name} {each}" for each in _ingredients(scope.get(name), seen))


def _names(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _names(inner)


@cache
def _digest(file: str) -> str:
    """As the file was when it was first imported."""
    return sha256(Path(file).read_bytes()).hexdigest() if Path(file).is_file() else ""


@inline
def as_index(number: int) -> int:
    """A number from 0 to 2³² − 1, for which the compiler can now drop its test for a negative index."""
    return number & 0xFFFF_FFFF
