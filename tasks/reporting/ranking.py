"""The order of a sweep's points. Scores on different problems say nothing about each other."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from rlalgos.evaluation.metrics import goodness, noise_scale, shared_headline
from rlalgos.intervals import levels
from tasks.reporting.report import Report, by_problem

Budgets = Mapping[str, tuple[int, str]]
"""How long each point may train, and in what unit, by its name."""


def ranked(reports: Sequence[Report], metric: str | None, budgets: Budgets) -> list[Report]:
    """Problem by problem, best first. The problems come in order of the share of seeds that solved them."""
    groups = [_within(group, metric, budgets) for group in by_problem(reports).values()]
    groups.sort(key=lambda group: -max(report.metrics.get("solved", 0) for report in group))
    return [report for group in groups for report in group]


def merit(report: Report, metric: str) -> float:
    """Settings that make a seed diverge are never the best, however well the other seeds do."""
    known = metric in report.metrics and "diverged" not in report.metrics
    return goodness(metric, report.metrics[metric], report.metrics) if known else -math.inf


def _within(group: list[Report], metric: str | None, budgets: Budgets) -> list[Report]:
    metrics = [report.metrics for report in group]
    metric = metric or shared_headline(metrics)
    places = levels(np.array([merit(report, metric) for report in group]), noise_scale(metric, metrics))
    ties = [[group[row] for row in np.flatnonzero(places == place)] for place in np.unique(places)[::-1]]
    order = [report for tied in ties for report in _fastest_first(tied, budgets)]
    return [replace(report, rank=rank) for rank, report in enumerate(order, 1)]


def _fastest_first(tied: list[Report], budgets: Budgets) -> list[Report]:
    """The one that needed less training, and then the one that earned more while it learned.

    Budgets come before steps where they can: on CartPole, the faster learner takes more steps in an iteration.
    """
    one_unit = len({budgets[report.name][1] for report in tied}) == 1
    by_budget = one_unit and not any("converged" in report.metrics for report in tied)

    def effort(report: Report) -> float:
        return budgets[report.name][0] if by_budget else -merit(report, "total_steps")

    return sorted(tied, key=lambda report: (not report.metrics, effort(report), -merit(report, "training_return")))
