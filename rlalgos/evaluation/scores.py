"""From learned tables to each seed's scores, and to the experiment's."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from rlalgos.arrays import Array, PerSeed
from rlalgos.compiled.random import EVALUATION, SELECTION, generators
from rlalgos.evaluation.episodes import score_networks
from rlalgos.evaluation.exact import Judge, Metrics, finite
from rlalgos.evaluation.intervals import summary
from rlalgos.evaluation.metrics import SHARES, goodness, noise_scale, shared_headline
from rlalgos.experiments.resolve import Setup
from rlalgos.problems.catalog import Problem
from rlalgos.problems.control import Control
from rlalgos.problems.mdp import Mdp
from rlalgos.training import Learned

VACUUM_EPISODES = 1000


@dataclass(frozen=True)
class Scores:
    metrics: Metrics  # means over the seeds, with their intervals as `intervals.summary` names them
    seeds: list[Metrics]
    best: int | None  # the row of the best seed, unless all diverged
    notes: list[str]  # what a person should know before trusting the figures


def score(setup: Setup, learned: Learned) -> Scores:
    healthy = np.flatnonzero(~_diverged(setup.problem, learned.tables)).tolist()
    seeds: list[Metrics] = [{"diverged": 1.0} for _ in learned.seeds]
    for row, metrics in zip(healthy, _score_rows(setup.problem, learned, healthy, EVALUATION), strict=True):
        seeds[row] = metrics | _training_metrics(learned, row)
    if any("solved" in metrics for metrics in seeds):
        seeds = [{"solved": 0.0} | metrics for metrics in seeds]

    metrics = _summary(seeds) | {"total_steps": float(learned.steps), "train_seconds": learned.seconds}
    if isinstance(setup.problem, Control) and setup.problem.threshold is not None:
        metrics["threshold"] = setup.problem.threshold
    name = shared_headline(seeds)
    best = max(
        healthy,
        key=lambda row: goodness(name, seeds[row][name], seeds[row]) if name in seeds[row] else -np.inf,
        default=None,
    )
    if best is not None:
        metrics["best_seed"] = learned.seeds[best]
        if not isinstance(setup.problem, Mdp):  # the best of several noisy scores is too high
            metrics[f"best_{name}"] = _score_rows(setup.problem, learned, [best], SELECTION)[0][name]
    return Scores(metrics, seeds, best, _notes(setup, learned, seeds))


def rows_of(tables: PerSeed, rows: Sequence[int]) -> PerSeed:
    return {name: table[list(rows)] for name, table in tables.items()}


def _score_rows(problem: Problem, learned: Learned, rows: list[int], stream: int) -> list[Metrics]:
    if not rows:
        return []
    tables, seeds = rows_of(learned.tables, rows), [learned.seeds[row] for row in rows]
    if isinstance(problem, Mdp):
        return Judge(problem).score(tables)
    if isinstance(problem, Control):
        return [finite(metrics) for metrics in score_networks(problem, tables, seeds, stream)]
    dust = problem.dust(tables["robot"][:, None].copy(), VACUUM_EPISODES, generators(seeds, stream))[:, 0]
    return [finite({"dust": d, "forward": p, "turn": r}) for d, (p, r) in zip(dust, tables["robot"], strict=True)]


def _training_metrics(learned: Learned, row: int) -> Metrics:
    metrics = Metrics() if learned.converged is None else {"converged": float(learned.converged[row])}
    if "episode_return" in learned.curves.metrics:
        returns = learned.curves.metrics["episode_return"][row]
        if (known := np.isfinite(returns)).any():
            metrics["training_return"] = float(returns[known].mean())
    return metrics


def _diverged(problem: Problem, tables: PerSeed) -> Array:
    """A dead end's true value is infinite, and an error bound may be. Any other such entry is a fault."""
    floats = {name: table.reshape(len(table), -1) for name, table in tables.items() if table.dtype.kind == "f"}
    dead = np.inf if isinstance(problem, Mdp) and problem.costs else -np.inf
    allowed = {"q": dead, "v": dead, "error_bound": np.inf}
    faults = [~np.isfinite(table) & (table != allowed.get(name, 0)) for name, table in floats.items()]
    return np.asarray(np.hstack([np.zeros((len(next(iter(tables.values()))), 1), bool), *faults]).any(axis=1))


def _summary(seeds: Sequence[Mapping[str, float]]) -> Metrics:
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


def _notes(setup: Setup, learned: Learned, seeds: Sequence[Metrics]) -> list[str]:
    def count(name: str, value: float = 1) -> str:
        hits = sum(metrics.get(name) == value for metrics in seeds)
        return "" if not hits else "It" if len(seeds) == 1 else f"{hits} of {len(seeds)} seeds"

    budget, unit = setup.settings.budget()
    notes = [
        f"{who} {what}."
        for who, what in [
            (count("diverged"), "diverged to NaN, so the run has no mean score. Try a lower learning_rate"),
            (count("converged", 0), f"stopped at the cap of {budget:,} {unit}, short of the tolerance"),
            (count("never_arrives"), "learned a policy that never reaches a goal"),
            ("" if count("never_arrives") else count("never_ends"), "learned a policy that may never end"),
        ]
        if who
    ]
    if count("solved", 0) and hasattr(setup.algorithm, "ADVICE"):
        notes.append(setup.algorithm.ADVICE)
    if any(metrics.get("walks_cut") for metrics in seeds):
        notes.append("Some walks were cut at max_steps, so the simulated absorption time is too short.")
    if learned.restarted:
        notes.append(
            "A Gymnasium environment's state cannot be saved, so it resumed from its weights with new episodes."
        )
    if not isinstance(mdp := setup.problem, Mdp):
        return notes
    notes += mdp.notes
    if not Judge(mdp).optimum.converged:
        notes.append("The solver could not prove the optimum closely, so the scores against it are missing or rough.")
    return notes
