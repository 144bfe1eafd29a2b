"""What a program has set up before it trains, and a new process would lack."""

import importlib
import os
import sys
import warnings
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import cloudpickle
import gymnasium

OWN_VARIABLES = {"RLALGOS_WORKERS": "0"} | {f"{each}_NUM_THREADS": "1" for each in ("OMP", "OPENBLAS", "MKL")}
"""A worker has one core. A sum that PyTorch split over threads would also round differently."""


class Surroundings(NamedTuple):
    folder: str
    path: list[str]
    variables: dict[str, str]
    modules: list[str]  # that define the environment
    registry: dict[str, bytes]  # Gymnasium's. Each entry is pickled by itself, since others' may not be
    main: dict[str, Any]  # what it names in a script or a notebook, as in `__main__:MyEnv`

    @classmethod
    def here(cls, source: str) -> "Surroundings":
        """Raises an error if the environment `source` cannot be sent."""
        registry = {}
        for name, spec in gymnasium.registry.items():
            with suppress(Exception):
                registry[name] = cloudpickle.dumps(spec)
        own = gymnasium.registry.get(source.rpartition(":")[2])
        cloudpickle.dumps(own)
        named = [text for text in (source, own and own.entry_point) if isinstance(text, str) and ":" in text]
        modules = [text.partition(":")[0] for text in named]
        return cls(str(Path.cwd()), sys.path, dict(os.environ), modules, registry, dict(_named_in_main()))

    def adopt(self) -> None:
        os.chdir(self.folder)
        sys.path[:] = self.path
        os.environ.clear()
        os.environ.update(self.variables | OWN_VARIABLES)
        vars(sys.modules["__main__"]).update(self.main)
        importlib.invalidate_caches()
        with warnings.catch_warnings(action="ignore"):  # about ids that are registered again
            for module in self.modules:
                importlib.import_module(module)
            for name, pickled in self.registry.items():
                with suppress(Exception):
                    gymnasium.registry[name] = cloudpickle.loads(pickled)


def _named_in_main() -> Iterator[tuple[str, Any]]:
    for spec in gymnasium.registry.values():
        for entry in spec.entry_point, *(wrapper.entry_point for wrapper in spec.additional_wrappers):
            if isinstance(entry, str) and entry.startswith("__main__:"):
                with suppress(AttributeError):
                    yield (name := entry.partition(":")[2]), getattr(sys.modules["__main__"], name)
