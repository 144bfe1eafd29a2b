"""The training protocol, and the table of algorithms."""

import importlib
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Protocol, cast

from rlalgos.arrays import PerSeed
from rlalgos.errors import InputError, exits_as_errors, unknown
from rlalgos.problems.names import is_code
from rlalgos.settings import AlgorithmSettings
from rlalgos.user_code import module_from_file

ALGORITHMS = {
    "q-iteration": ("planning.q_iteration", "Sweeps the Bellman equation over Q"),
    "value-iteration": ("planning.value_iteration", "Sweeps the Bellman equation over V"),
    "policy-iteration": ("planning.policy_iteration", "Evaluates a policy exactly, improves it, and repeats"),
    "random-walk": ("tabular.random_walk", "The uniform policy, as a baseline"),
    "softmax-pg": ("tabular.softmax_pg", "The classic policy gradient for small mazes"),
    "natural-pg": ("tabular.natural_pg", "A natural actor-critic, for any finite problem"),
    "td0": ("tabular.td", "Learns a given policy's values"),
    "q-learning": ("tabular.q_learning", "Off-policy temporal-difference control"),
    "sarsa": ("tabular.sarsa", "On-policy temporal-difference control"),
    "expected-sarsa": ("tabular.expected_sarsa", "SARSA, averaged over the next action"),
    "double-q-learning": ("tabular.double_q_learning", "Q-learning without the maximisation bias"),
    "dyna-q": ("tabular.dyna_q", "Q-learning that also replays what it remembers"),
    "simulation": ("tabular.simulation", "Walks a Markov chain"),
    "reinforce": ("neural.reinforce", "Policy gradient from whole episodes"),
    "ppo": ("neural.ppo", "Proximal policy optimisation"),
    "dqn": ("neural.dqn", "Deep Q-learning"),
    "sac": ("neural.sac", "Soft actor-critic, for continuous actions"),
    "td3": ("neural.td3", "Twin delayed deterministic policy gradient, for continuous actions"),
    "grid-search": ("search.grid", "Tries every robot on a grid"),
    "genetic-search": ("search.genetic", "Evolves a robot or a network"),
}


class Algorithm(Protocol):
    """What an algorithm's module holds.

    It may also hold `defaults(problem)`, the settings that suit a problem; `check(problem, settings)`, which
    raises an `InputError`; `ADVICE`, a sentence for when seeds stay unsolved; and `RANDOM = False`, if it draws
    no random numbers and so has just one seed.
    """

    PROBLEMS: tuple[type, ...]
    Settings: type[AlgorithmSettings]

    def start(self, problem: Any, settings: Any, seeds: Sequence[int]) -> PerSeed:
        """The first state. `steps` counts experience; `finished`, if there, lets a seed stop before its budget."""

    def advance(self, problem: Any, settings: Any, state: PerSeed, chunk: range) -> PerSeed:
        """Train through `chunk`, a part of the budget. Change `state` in place, and return metrics."""

    def learned(self, problem: Any, settings: Any, state: PerSeed) -> PerSeed:
        """The tables to store and score."""


def find_algorithm(name: str) -> Algorithm:
    """A built-in algorithm, or a user's own: a Python file, or an importable `package.module`."""
    if name in ALGORITHMS:
        return cast(Algorithm, importlib.import_module(f"rlalgos.{ALGORITHMS[name][0]}"))
    if "." not in name:
        raise unknown("algorithm", name, ALGORITHMS)
    try:
        with exits_as_errors():
            module = module_from_file(Path(name)) if is_code(name) else importlib.import_module(name)
    except (OSError, ImportError, SyntaxError, RuntimeError) as error:
        raise InputError(f"the algorithm {name} cannot be loaded: {error}") from None
    for part in "PROBLEMS", "Settings", "start", "advance", "learned":
        if not hasattr(module, part):
            raise InputError(f"the algorithm {name} has no `{part}`")
    return cast(Algorithm, module)
