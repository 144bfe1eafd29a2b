"""Reinforcement learning with many seeds, scored against the exact optimum."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from rlalgos.errors import InputError

if TYPE_CHECKING:
    from rlalgos.api import evaluate, from_arrays, from_function, load, solve, train
    from rlalgos.experiments.experiment import Experiment
    from rlalgos.problems.mdp import Mdp

__all__ = ["Experiment", "InputError", "Mdp", "evaluate", "from_arrays", "from_function", "load", "solve", "train"]


def __getattr__(name: str) -> Any:
    """Import on first use, so that a command loads only the modules that it needs."""
    if name not in __all__:
        raise AttributeError(f"module 'rlalgos' has no attribute {name!r}")
    return getattr(import_module("rlalgos.api"), name)
