"""The library's front door. Nothing here starts a server, tracks a run or prints."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import gymnasium
from numpy.typing import ArrayLike

from rlalgos import catalog
from rlalgos.errors import InputError, exits_as_errors
from rlalgos.evaluation.exact import Assessment, Judge
from rlalgos.evaluation.metrics import Metrics
from rlalgos.evaluation.scores import Scores
from rlalgos.experiments.experiment import Changes, Experiment
from rlalgos.experiments.resolve import Setup, plan, set_up
from rlalgos.experiments.results import score
from rlalgos.formats.mdp_arrays import arrays_file, start_name
from rlalgos.formats.mdp_function import MOST_STATES, Actions, explored
from rlalgos.formats.model import MdpOptions
from rlalgos.formats.policy_file import named_policy, read_policy
from rlalgos.planning.solve import Solution, SolveSettings, solve_mdp
from rlalgos.problems import toy_text
from rlalgos.problems.mdp import Criterion, Mdp
from rlalgos.settings import FiniteOptions
from rlalgos.training.learned import Learned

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
    with closing(setup.training()) as training:
        for _ in training.rounds():
            pass
        learned = training.result()
    return Result(setup, learned, score(setup, learned))


def load(problem: FiniteProblem, discount: float | None = None, criterion: Criterion = "total", **options: Any) -> Mdp:
    """The model of a built-in problem, a file, a Gymnasium id or an environment. Keywords are its options."""
    average = SolveSettings.checked({"criterion": criterion}).criterion == "average"
    if isinstance(problem, str | Path):
        return catalog.load_mdp(str(problem), options, discount, criterion)
    horizon = FiniteOptions.checked({"horizon": options.pop("horizon", None)}).horizon
    if options:
        raise InputError(f"{', '.join(options)}: options go with a name or a file")
    mdp = problem if isinstance(problem, Mdp) else toy_text.from_environment(problem, horizon=horizon)
    if discount is None and (average or (horizon and mdp is not problem)):
        discount = 1.0
    if discount is None and not horizon:
        return mdp
    discount = mdp.discount if discount is None else float(discount)
    return replace(mdp, discount=discount, horizon=horizon or mdp.horizon, average=average or mdp.average)


def from_arrays(
    transitions: ArrayLike,
    rewards: ArrayLike | None = None,
    discount: float = 1,
    *,
    costs: ArrayLike | None = None,
    horizon: int | None = None,
    start: int | str | None = None,
    actions_first: bool = False,
    states: Iterable[object] | None = None,
    actions: Iterable[object] | None = None,
    rescale: float | None = None,
) -> Mdp:
    """A model from `(state, action, next state)` probabilities. A row of NaN or a reward of −inf forbids an action.

    `states` and `actions` are their names. `start` is a state's name or else its place, by default the first.
    """
    file = arrays_file(transitions, rewards, actions_first, states, actions, costs)
    options = {"start": None if start is None else start_name(file, start), "rescale": rescale, "horizon": horizon}
    return file.mdp(MdpOptions.checked(options), discount)


def from_function(
    start: Hashable,
    actions: Actions,
    discount: float = 1,
    *,
    costs: bool = False,
    horizon: int | None = None,
    rescale: float | None = None,
    most_states: int = MOST_STATES,
) -> Mdp:
    """A model of all the states that can be reached from `start`.

    `actions(state)` maps each allowed action to its outcomes, each (probability, next state, reward). A fourth entry,
    if true, ends the episode, and so does a state without actions. With `costs`, the third entry is a cost.

    >>> def walk(place):
    ...     return {"step": [(0.5, place + 1, 1), (0.5, place, 1)], "run": [(1, place + 1, 3)]} if place < 3 else {}
    >>> solve(from_function(0, walk, costs=True)).values
    {'0': 6.0, '1': 4.0, '2': 2.0, '3': 0.0}
    """
    options = MdpOptions.checked({"rescale": rescale, "horizon": horizon})
    return explored(start, actions, costs, most_states).mdp(options, discount)


def solve(
    problem: FiniteProblem,
    discount: float | None = None,
    tolerance: float | None = None,
    criterion: Criterion = "total",
    **options: Any,
) -> Solution:
    """The optimal values and policy.

    >>> solve("three-state", discount=0.9).policy
    {'s0': 'a0', 's1': 'a0', 's2': 'a1'}
    """
    return solve_mdp(load(problem, discount, criterion, **options), tolerance)


def evaluate(
    problem: FiniteProblem,
    policy: str | Path | Mapping[str, str | Mapping[str, float]],
    discount: float | None = None,
    criterion: Criterion = "total",
    **options: Any,
) -> Assessment:
    """The exact value and gap of a policy: a file, or each state's action or its actions' probabilities.

    >>> round(evaluate("three-state", {"s0": "a0", "s1": "a0"}).metrics["gap"], 4)
    1.0037
    """
    mdp = load(problem, discount, criterion, **options)
    read = named_policy(policy, mdp) if isinstance(policy, Mapping) else read_policy(Path(policy), mdp)
    return replace(Judge(mdp).assess(read.pi, read.by_steps_left), notes=(*mdp.notes, *read.notes))
