"""A Python file of the user's, as a module."""

import sys
from hashlib import sha256
from pathlib import Path
from types import ModuleType
from typing import Any


class _FileModule(ModuleType):
    __source__: bytes

    def __reduce__(self) -> tuple[Any, ...]:
        """A worker process cannot import it, so it gets the text."""
        return _module_of, (self.__source__, self.__file__)


def module_from_file(path: Path) -> ModuleType:
    """It runs once for each content, and leaves no bytecode beside the file."""
    return _module_of(path.read_bytes(), str(path.absolute()))


def _module_of(source: bytes, path: str) -> ModuleType:
    name = f"rlalgos_algorithm_{sha256(source).hexdigest()[:16]}"
    if name not in sys.modules:
        sys.modules[name] = module = _FileModule(name)
        module.__file__, module.__source__ = path, source
        try:
            exec(compile(source, path, "exec", dont_inherit=True), vars(module))
        except BaseException:
            del sys.modules[name]
            raise
    return sys.modules[name]
