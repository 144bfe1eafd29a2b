"""A problem as a Python file. Its function `problem` returns the model, and takes the options as keywords."""

import inspect
import sys
import traceback
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import Any

from rlalgos.errors import InputError, exits_as_errors, unknown
from rlalgos.formats.yaml_text import parse_yaml
from rlalgos.problems.mdp import Mdp
from rlalgos.problems.names import TEXT_OPTIONS
from rlalgos.settings import as_flag
from rlalgos.user_code import module_from_file

REQUIRED = inspect.Parameter.empty


class ProblemCode:
    def __init__(self, path: Path) -> None:
        self._file = str(path.absolute())
        with self._running():
            module = module_from_file(path)
        self._file, function = str(module.__file__), getattr(module, "problem", None)  # a copy may have run first
        if not callable(function):
            raise InputError(
                "it has no function `problem`, which would return rlalgos.from_function(...). "
                f"Or name an environment that it registers, as in {path.stem}:Name-v0"
            )
        self._function: Callable[..., object] = function

    @property
    def defaults(self) -> dict[str, Any]:
        parameters = inspect.signature(self._function).parameters.values()
        return {
            each.name: each.default
            for each in parameters
            if each.kind in (each.POSITIONAL_OR_KEYWORD, each.KEYWORD_ONLY)
        }

    def checked(self, options: Mapping[str, Any]) -> dict[str, Any]:
        meant, defaults = {}, self.defaults
        for key, value in options.items():
            if key not in defaults:
                raise unknown("key", f"problem.{key}", (f"problem.{name}" for name in defaults))
            meant[key] = _like_default(key, value, defaults[key])
        if missing := [key for key, default in defaults.items() if default is REQUIRED and key not in options]:
            raise InputError(f"problem.{missing[0]} is missing")
        return meant

    def mdp(self, options: Mapping[str, Any]) -> Mdp:
        with self._running():
            mdp = self._function(**options)
        if not isinstance(mdp, Mdp):
            raise InputError(f"`problem` returned {mdp!r:.60}. It should return rlalgos.from_function(...)")
        return mdp

    @contextmanager
    def _running(self) -> Iterator[None]:
        """An error names its line in the file. What the file prints must not end up in the JSON of a command."""
        try:
            with exits_as_errors(), redirect_stdout(sys.stderr):
                yield
        except InputError:
            raise
        except Exception as error:
            frames = traceback.extract_tb(error.__traceback__)
            lines = [f"line {frame.lineno}: " for frame in frames if frame.filename == self._file]
            raise InputError(f"{''.join(lines[-1:])}{type(error).__name__}: {error}") from error


def _like_default(key: str, value: Any, default: Any) -> Any:
    """`--set` reads a value before the file is known. So it is read again here, by the type of its default."""
    if isinstance(default, bool):
        return as_flag(key, value)
    if isinstance(default, str):
        return str(value) if isinstance(value, int | float) else value
    if isinstance(value, str) and key in TEXT_OPTIONS:
        value = parse_yaml(f"[{value}]" if isinstance(default, tuple) and value[:1] != "[" else value)
    return tuple(value) if isinstance(default, tuple) and isinstance(value, list) else value
