"""What a run tells its caller."""

import math
import traceback
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from rlalgos.errors import InputError, WorkerDied, listed
from rlalgos.evaluation.metrics import SHARES, SPREAD, headline, shown_as
from tasks.storage.store import StoreError, redacted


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
    problem: str | None = None  # within which a sweep ranks this point
    rank: int | None = None  # there, from 1
    sweep_id: str | None = None  # the run that holds the sweep's table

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


def by_problem(reports: Sequence[Report]) -> dict[str | None, list[Report]]:
    groups: dict[str | None, list[Report]] = {}
    for report in reports:
        groups.setdefault(report.problem, []).append(report)
    return groups


def cause(error: BaseException) -> str:
    """An unexpected error comes with its place, which is often in the user's own environment or algorithm."""
    if isinstance(error, InputError | StoreError | WorkerDied):
        return redacted(error)
    frames = traceback.extract_tb(error.__traceback__)
    place = next((frame for frame in reversed(frames) if "site-packages" not in frame.filename), frames[-1])
    return redacted(f"{type(error).__name__}: {error} ({Path(place.filename).name}, line {place.lineno})")


def number(value: float | None) -> str:
    return "–" if value is None or value != value else f"{value + 0:.5g}" if abs(value) < 1e5 else f"{value:,.0f}"


def with_margin(metrics: Mapping[str, float], name: str) -> str:
    """A metric with its 95% interval, or else with the seeds' range. Seeds that all agree have neither."""
    mean = number(metrics.get(name))
    low, high, least, most = (metrics.get(name + ending) for ending in SPREAD)
    if least is not None:
        return f"{mean} (seeds: {number(least)} to {number(most)})"
    if low is None or high is None or high - low <= 1e-9 * max(abs(high), 1):
        return mean
    if name in SHARES:  # its interval is lopsided
        return f"{mean} ({low:.2f} to {high:.2f})"
    margin = float(f"{(high - low) / 2:.2g}")
    if margin < 1e-3 * abs(metrics[name]):  # the mean needs the margin's digits, or its rounding moves the interval
        mean = f"{metrics[name]:,.{max(0, 1 - math.floor(math.log10(margin)))}f}"
    return f"{mean} ± {number(margin)}"


def score_text(metrics: Mapping[str, float]) -> str:
    if name := headline(metrics):
        return f"{shown_as(name, metrics)} {with_margin(metrics, name)}"
    return "diverged" if "diverged" in metrics else "never ends" if "never_ends" in metrics else "–"


def best_possible(metrics: Mapping[str, float]) -> str:
    """What to hold the score against."""
    if headline(metrics) == "value_error":
        return "0"
    if "threshold" in metrics:
        return f"≥ {number(metrics['threshold'])}"
    return number(metrics.get("optimal_value", metrics.get("exact_absorption_steps")))
