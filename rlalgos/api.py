"""The library's front door. Nothing here starts a server, tracks a run or prints."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import gymnasium
from numpy.typing import ArrayLike

from rlalgos.errors import InputError, exits_as_errors
from rlalgos.evaluation.exact import Assessment, Judge, Metrics
from rlalgos.evaluation.scores import Scores, score
from rlalgos.experiments.experiment import Changes, Experiment
from rlalgos.experiments.resolve import Setup, plan, set_up
from rlalgos.formats.mdp_arrays import arrays_file, start_name
from rlalgos.formats.model import MdpOptions
from rlalgos.formats.policy_file import named_policy, read_policy
from rlalgos.planning.solve import Solution, solve_mdp
from rlalgos.problems import catalog, toy_text
from rlalgos.problems.mdp import Mdp
from rlalgos.training import Learned, Training

FiniteProblem = str | Path | Mdp | gymnasium.Env[Any, Any]


@dataclass(frozen=True)
class Result:
    setup: Setup
    learned: Learned
    scores: Scores

    @property
    def metrics(self) -> Metrics:
        return self.scores.metrics

    def __repr__(self) -> str:
        return f"Result({self.setup.experiment.name}, {self.metrics})"


@exits_as_errors()
def train(
    experiment: str | Path | Experiment,
    *,
    seeds: int | Sequence[int] | None = None,
    preset: str | None = None,
    **settings: Any,
) -> Result:
    """Train and score an experiment, with the same numbers as a tracked run. Keywords act like `--set`.

    >>> train("maze-pg", seeds=3).metrics["path_length"]
    4.0
    """
    changes = Changes.checked({"seeds": seeds, "preset": preset, "settings": settings})
    resolved = plan([experiment if isinstance(experiment, Experiment) else str(experiment)], changes)
    if len(resolved) > 1:
        raise InputError(f"{experiment} is a suite, and train takes one experiment")
    setup = set_up(resolved[0])
    training = Training(setup.algorithm, setup.problem, setup.settings, setup.experiment.seed_list)
    for _ in training.rounds():
        pass
    learned = training.result()
    return Result(setup, learned, score(setup, learned))


def load(problem: FiniteProblem, discount: float | None = None, **options: Any) -> Mdp:
    """The model of a built-in problem, a file, a Gymnasium id or an environment. Keywords are its options."""
    if isinstance(problem, str | Path):
        return catalog.load_mdp(str(problem), options, discount)
    if options:
        raise InputError(f"{', '.join(options)}: options go with a name or a file")
    mdp = problem if isinstance(problem, Mdp) else toy_text.from_environment(problem)
    return mdp if discount is None else replace(mdp, discount=float(discount))


def from_arrays(
    transitions: ArrayLike,
    rewards: ArrayLike,
    discount: float,
    *,
    start: int | str | None = None,
    actions_first: bool = False,
    states: Iterable[object] | None = None,
    actions: Iterable[object] | None = None,
    rescale: float | None = None,
) -> Mdp:
    """A model from `(state, action, next state)` probabilities. A row of NaN or a reward of −inf forbids an action.

    `states` and `actions` are their names. `start` is a state's name or else its place, by default the first.
    """
    file = arrays_file(transitions, rewards, actions_first, states, actions)
    options = {"start": None if start is None else start_name(file, start), "rescale": rescale}
    return file.mdp(MdpOptions.checked(options), discount)


def solve(
    problem: FiniteProblem, discount: float | None = None, tolerance: float | None = None, **options: Any
) -> Solution:
    """The optimal values and policy.

    >>> solve("three-state", discount=0.9).policy
    {'s0': 'a0', 's1': 'a0', 's2': 'a1'}
    """
    return solve_mdp(load(problem, discount, **options), tolerance)


def evaluate(
    problem: FiniteProblem,
    policy: str | Path | Mapping[str, str | Mapping[str, float]],
    discount: float | None = None,
    **options: Any,
) -> Assessment:
    """The exact value and gap of a policy: a file, or each state's action or its actions' probabilities.

    >>> round(evaluate("three-state", {"s0": "a0", "s1": "a0"}).metrics["gap"], 4)
    1.0037
    """
    mdp = load(problem, discount, **options)
    read = named_policy(policy, mdp) if isinstance(policy, Mapping) else read_policy(Path(policy), mdp)
    return replace(Judge(mdp).assess(read.pi), notes=(*mdp.notes, *read.notes))
