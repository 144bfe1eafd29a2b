"""The order of a sweep's points. Scores on different problems say nothing about each other."""

import math
from collections.abc import Sequence
from dataclasses import replace

from rlalgos.evaluation.metrics import goodness, shared_headline
from tasks.reporting.report import Report


def ranked(reports: Sequence[Report], metric: str | None) -> list[Report]:
    """Problem by problem, best first. The problems come in order of the share of seeds that solved them."""
    groups = [_within(group, metric) for group in by_problem(reports).values()]
    groups.sort(key=lambda group: -max(report.metrics.get("solved", 0) for report in group))
    return [report for group in groups for report in group]


def by_problem(reports: Sequence[Report]) -> dict[str | None, list[Report]]:
    groups: dict[str | None, list[Report]] = {}
    for report in reports:
        groups.setdefault(report.problem, []).append(report)
    return groups


def merit(report: Report, metric: str) -> float:
    """Settings that make a seed diverge are never the best, however well the other seeds do."""
    known = metric in report.metrics and "diverged" not in report.metrics
    return goodness(metric, report.metrics[metric], report.metrics) if known else -math.inf


def _within(group: list[Report], metric: str | None) -> list[Report]:
    """Of points that score the same, the one that earned more while it learned comes first."""
    metric = metric or shared_headline([report.metrics for report in group])
    order = sorted(group, key=lambda report: (-merit(report, metric), -merit(report, "training_return")))
    return [replace(report, rank=rank) for rank, report in enumerate(order, 1)]
