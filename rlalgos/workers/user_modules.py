"""The data in a user's modules, so that a worker has what `my_module.SIZE = 5` has set."""

import os
import random
import site
import sys
import sysconfig
from collections.abc import Collection, Iterator
from contextlib import suppress
from enum import Enum
from pathlib import Path
from types import ModuleType
from typing import Any

import cloudpickle
import numpy as np

Values = dict[tuple[str, str], dict[str, bytes]]
"""By module and class, where the module itself has no class name, and then by name."""

_OURS = [str(Path(__file__).parents[2] / name) + os.sep for name in ("rlalgos", "tasks", "flows")]
_INSTALLED = (*_OURS, sysconfig.get_path("stdlib"), *site.getsitepackages(), site.getusersitepackages())
_NOT_DATA = ModuleType | random.Random | np.random.Generator | np.random.RandomState


def users_modules() -> dict[str, ModuleType]:
    """Those that are imported from a file, and not installed."""
    return {
        name: module
        for name, module in list(sys.modules.items())
        if type(module) is ModuleType
        and isinstance(file := vars(module).get("__file__"), str)
        and not file.startswith(_INSTALLED)
        and name not in ("__main__", "__mp_main__")
    }


def values_in(modules: Collection[str]) -> Values:
    return {place: _pickled(owner) for place, owner in _owners() if place[0] in modules}


def assign(values: Values) -> None:
    """A collection is changed in place, since a default argument may hold it too."""
    for place, owner in _owners():
        own = _pickled(owner)
        for name, pickled in values.get(place, {}).items():
            if own.get(name) != pickled:
                old, new = vars(owner).get(name), cloudpickle.loads(pickled)
                if isinstance(old, dict | set | list) and type(old) is type(new):
                    old.clear()
                    old.extend(new) if isinstance(old, list) else old.update(new)
                else:
                    setattr(owner, name, new)
    random.seed()  # if a module seeds these, each worker's environments would get the same noise
    np.random.seed()


def _owners() -> Iterator[tuple[tuple[str, str], Any]]:
    for name, module in users_modules().items():
        yield (name, ""), module
        for key, each in list(vars(module).items()):
            if isinstance(each, type) and each.__module__ == name and not issubclass(each, Enum):
                yield (name, key), each


def _pickled(owner: Any) -> dict[str, bytes]:
    found = {}
    for name, value in list(vars(owner).items()):
        if not (
            name.startswith("__") or callable(value) or hasattr(type(value), "__get__") or isinstance(value, _NOT_DATA)
        ):
            with suppress(Exception):
                found[name] = cloudpickle.dumps(value)
    return found
