"""A Python file of the user's, as a module."""

import sys
from hashlib import sha256
from pathlib import Path
from types import ModuleType


def module_from_file(path: Path) -> ModuleType:
    """It runs once for each content, and leaves no bytecode beside the file."""
    source = path.read_bytes()
    name = f"rlalgos_algorithm_{sha256(source).hexdigest()[:16]}"
    if name not in sys.modules:
        sys.modules[name] = module = ModuleType(name)
        module.__file__ = str(path.absolute())
        try:
            exec(compile(source, module.__file__, "exec", dont_inherit=True), vars(module))
        except BaseException:
            del sys.modules[name]
            raise
    return sys.modules[name]
