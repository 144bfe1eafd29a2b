"""From each seed's scores to the experiment's."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from rlalgos.arrays import Array, PerSeed
from rlalgos.evaluation.metrics import SHARES, Metrics, finite, goodness, noise_scale, shared_headline
from rlalgos.intervals import summary
from rlalgos.training.learned import Learned


@dataclass(frozen=True)
class Scores:
    metrics: Metrics  # means over the seeds, with their intervals as `intervals.summary` names them
    seeds: list[Metrics]
    best: int | None  # the row of the best seed, unless all diverged
    notes: list[str]  # what a person should know before trusting the figures


def training_metrics(learned: Learned, row: int) -> Metrics:
    metrics = Metrics() if learned.converged is None else {"converged": float(learned.converged[row])}
    if "episode_return" in learned.curves.metrics:
        returns = learned.curves.metrics["episode_return"][row]
        if (known := np.isfinite(returns)).any():
            metrics["training_return"] = float(returns[known].mean())
    return metrics


def diverged(tables: PerSeed, allowed: Mapping[str, float]) -> Array:
    """(seed,): whether some entry is not finite, other than an infinity that its table is `allowed`."""
    floats = {name: table.reshape(len(table), -1) for name, table in tables.items() if table.dtype.kind == "f"}
    faults = [~np.isfinite(table) & (table != allowed.get(name, 0)) for name, table in floats.items()]
    return np.asarray(np.hstack([np.zeros((len(next(iter(tables.values()))), 1), bool), *faults]).any(axis=1))


def over_seeds(seeds: Sequence[Mapping[str, float]]) -> Metrics:
    """A metric that some seed lacks has no mean: one that diverged or never ends must not drop out of it."""
    healthy = [metrics for metrics in seeds if "diverged" not in metrics]
    means = Metrics() if len(healthy) == len(seeds) else {"diverged": 1 - len(healthy) / len(seeds)}
    for name, first in healthy[0].items() if healthy else ():
        if name.startswith(("optimal_", "shortest_", "exact_", "is_cost")):  # the problem's own, but for rounding
            means[name] = max(
                (metrics.get(name, first) for metrics in healthy), key=lambda x: goodness(name, x, healthy[0])
            )
        elif all(name in metrics for metrics in seeds):
            found = summary(np.array([metrics[name] for metrics in seeds]), name in SHARES, noise_scale(name, seeds))
            means |= {name + ending: value for ending, value in found.items()}
    return finite(means)


def best_of(seeds: Sequence[Metrics], rows: Sequence[int]) -> int | None:
    name = shared_headline(seeds)
    return max(
        rows,
        key=lambda row: goodness(name, seeds[row][name], seeds[row]) if name in seeds[row] else -np.inf,
        default=None,
    )
