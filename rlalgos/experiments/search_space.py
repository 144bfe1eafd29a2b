"""The points of a sweep, and the ranges of a search for settings."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Self

from pydantic import model_validator

from rlalgos.algorithms import find_algorithm
from rlalgos.errors import InputError
from rlalgos.experiments.experiment import Changes, Experiment
from rlalgos.experiments.resolve import changes_problem, plan, set_up
from rlalgos.problems.mdp import Mdp
from rlalgos.settings import Model, combinations


class Range(Model):
    low: float
    high: float
    log: bool = False
    whole: bool = False

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.low >= self.high or (self.log and self.low <= 0):
            raise ValueError("LOW should be below HIGH, and above 0 on a log scale")
        return self


def at_point(experiment: str | Experiment, changes: Changes, point: Mapping[str, Any]) -> Experiment:
    """One experiment with some more flags. `algorithm` and `problem` may be among the keys."""
    switches = {key: str(value) for key, value in point.items() if key in ("algorithm", "problem")}
    settings = changes.settings | {key: value for key, value in point.items() if key not in switches}
    planned = plan([experiment] if experiment else [], changes.model_copy(update=switches | {"settings": settings}))
    if len(planned) > 1:
        raise InputError("name one experiment, or give --problem and --algorithm")
    label = " ".join(f"{key}={value}" for key, value in point.items())
    return planned[0].model_copy(update={"name": (label or planned[0].name)[:200]})


def grid_points(experiment: str, changes: Changes, grid: Mapping[str, Sequence[Any]]) -> list[Experiment]:
    return [at_point(experiment, changes, point) for point in combinations(grid)]


def checked_range(base: Experiment, key: str, text: str) -> Range:
    """`LOW:HIGH` or `LOW:HIGH:log`. It holds whole numbers if the setting takes no others."""
    parts = text.split(":")
    if len(parts) < 2 or parts[2:] not in ([], ["log"]):
        raise InputError(f"it should be LOW:HIGH or LOW:HIGH:log, and is {text!r}")
    span = Range.checked({"low": parts[0], "high": parts[1], "log": len(parts) == 3})
    for end in span.low, span.high:
        at_point(base, Changes(), {key: end})
    try:
        at_point(base, Changes(), {key: span.low + min(0.5, (span.high - span.low) / 2)})
    except InputError:
        return span.model_copy(update={"whole": True})
    return span


def problems_of(points: Sequence[Experiment]) -> list[str]:
    """What each point is scored on. An exact value depends on the discount, and the return of an episode does not."""
    keys, labels = [repr((point.problem, point.discount, point.algorithm)) for point in points], {}
    for key, point in dict(zip(keys, points, strict=True)).items():
        setup = set_up(point)
        labels[key] = setup.problem_label + (f", discount {point.discount}" if setup.kind.is_exact else "")
    return [labels[key] for key in keys]


def budgets_of(points: Sequence[Experiment]) -> dict[str, tuple[int, str]]:
    """How long each point may train, and in what unit."""
    return {point.name: find_algorithm(point.algorithm).Settings.checked(point.settings).budget() for point in points}


def fair_metric(point: Experiment, keys: Iterable[str]) -> str | None:
    """What to tune for, if not the usual score: exact values at different discounts or rewards are not comparable."""
    return "solved" if changes_problem(keys) and isinstance(set_up(point).problem, Mdp) else None
