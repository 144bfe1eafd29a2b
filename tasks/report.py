"""What a run tells its caller."""

import traceback
from dataclasses import dataclass, field
from pathlib import Path

from rlalgos.errors import InputError, listed
from rlalgos.evaluation.metrics import SHARES, headline
from tasks.store import StoreError, redacted


@dataclass(frozen=True)
class SeedReport:
    seed: int
    run_id: str
    metrics: dict[str, float]


@dataclass(frozen=True)
class Report:
    name: str
    run_id: str | None = None  # none if it failed before there was a run
    experiment_id: str | None = None
    flow_run_id: str | None = None
    metrics: dict[str, float] = field(default_factory=dict)
    seeds: list[SeedReport] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    failure: str | None = None
    verdict: str | None = None  # of a rerun
    reason: str | None = None  # for the verdict
    reused: bool = False  # whether a sweep had this point from before

    def solved(self) -> str:
        if "solved" not in self.metrics:
            return "–"
        return f"{round(self.metrics['solved'] * len(self.seeds))}/{len(self.seeds)}"


class Failed(Exception):
    """Fails a flow run with the reasons, and carries the reports to its caller."""

    def __init__(self, reports: list[Report]) -> None:
        super().__init__(reports)
        self.reports = reports

    def __str__(self) -> str:
        return listed([f"{report.name}: {report.failure}" for report in self.reports if report.failure], most=10)


def cause(error: BaseException) -> str:
    """An unexpected error comes with its place, which is often in the user's own environment or algorithm."""
    if isinstance(error, InputError | StoreError):
        return redacted(error)
    frames = traceback.extract_tb(error.__traceback__)
    place = next((frame for frame in reversed(frames) if "site-packages" not in frame.filename), frames[-1])
    return redacted(f"{type(error).__name__}: {error} ({Path(place.filename).name}, line {place.lineno})")


def number(value: float | None) -> str:
    return "–" if value is None or value != value else f"{value + 0:.5g}" if abs(value) < 1e5 else f"{value:,.0f}"


def with_margin(metrics: dict[str, float], name: str) -> str:
    """A metric, with half the width of its 95% interval unless that is nothing."""
    if name in SHARES and f"{name}_low" in metrics:  # its interval is lopsided
        return f"{number(metrics[name])} ({metrics[f'{name}_low']:.2f} to {metrics[f'{name}_high']:.2f})"
    margin = (metrics.get(f"{name}_high", 0) - metrics.get(f"{name}_low", 0)) / 2
    return number(metrics.get(name)) + (f" ± {float(f'{margin:.2g}'):g}" if margin > 1e-9 else "")


def score_text(metrics: dict[str, float]) -> str:
    name = headline(metrics)
    return f"{name} {with_margin(metrics, name)}" if name else "never ends" if "never_ends" in metrics else "–"


def best_possible(metrics: dict[str, float]) -> str:
    """What to hold the score against."""
    if headline(metrics) == "value_error":
        return "0"
    if "threshold" in metrics:
        return f"≥ {number(metrics['threshold'])}"
    return number(metrics.get("optimal_value", metrics.get("exact_absorption_steps")))
