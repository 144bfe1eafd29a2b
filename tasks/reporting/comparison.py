"""How tracked runs differ, and whether that is more than luck."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np

from rlalgos.errors import InputError
from rlalgos.evaluation.comparison import contrasts, interquartile_mean
from rlalgos.evaluation.metrics import SHARES, goodness, noise_scale, shared_headline
from rlalgos.experiments.differences import differences
from rlalgos.intervals import summary
from rlalgos.plots.curves import learning_curves
from rlalgos.plots.style import styled
from tasks.tracking import tags
from tasks.tracking.stored import StoredRun
from tasks.tracking.views import comparison_page

MOST_RUNS = 12


def comparison(runs: Sequence[StoredRun], metric: str | None) -> dict[str, Any]:
    if not 2 <= len(runs) <= MOST_RUNS:
        raise InputError(f"compare takes 2 to {MOST_RUNS} runs")
    seeds = [[run.scores.seeds[row] for row in run.rows] for run in runs]
    every = [metrics for run in seeds for metrics in run]
    known = {name for metrics in every for name in metrics}
    if not metric:
        metric = shared_headline(every)
        metric = metric if metric in known else "solved"
    scores = [np.array([_score(metrics, metric, known, every) for metrics in run]) for run in seeds]
    store, settings = runs[0].store, _settings(runs)
    discounted = metric.startswith(("value", "gap", "max_gap"))
    problems = {(run.whole.tags[tags.PROBLEM], run.parameters["discount"] if discounted else None) for run in runs}
    scale = noise_scale(metric, every)
    sign = goodness(metric, 1, known)
    pairs = contrasts([sign * run for run in scores], scale) if len(problems) == 1 else []
    page = comparison_page(store, {run.id: run.experiment_id for run in runs}, settings, metric)
    return {
        "metric": metric,
        "is_cost": "is_cost" in known,
        "same_problem": len(problems) == 1,
        "settings": settings,
        "runs": [_estimates(*each, metric, scale) for each in zip(runs, scores, seeds, strict=True)],
        "pairs": [asdict(pair) for pair in pairs],
        "link": f"{store.pages}/{page}",
    }


def _settings(runs: Sequence[StoredRun]) -> dict[str, list[str | None]]:
    """Those that differ. A problem that is a file goes by its name and its digest."""
    return differences([run.parameters | {"problem": run.whole.tags[tags.PROBLEM].split(" (")[0]} for run in runs])


def _score(metrics: Mapping[str, float], name: str, known: set[str], every: Sequence[Mapping[str, float]]) -> float:
    """A seed that failed to earn the score counts as the worst. One that is scored in another way has no place."""
    if name in metrics:
        return metrics[name]
    failed = any(metrics.get(fault) for fault in ("diverged", "never_ends", "never_arrives"))
    if failed and name in known:
        return goodness(name, -np.inf, known)
    if name == "value" and "value_sampled" in metrics:  # the random walk has just the one policy
        return metrics["value_sampled"]
    shared = [key for key in every[0] if all(key in others for others in every)]
    raise InputError(
        f"not all of these runs have the metric {name}. With --metric, pick one of: {', '.join(shared) or 'none'}"
    )


def _estimates(
    run: StoredRun, scores: np.ndarray, seeds: Sequence[Mapping[str, float]], metric: str, scale: float
) -> dict[str, Any]:
    """The mean and the intervals are those of `run`. No interval of the interquartile mean holds for a few seeds."""
    solved = np.array([metrics["solved"] for metrics in seeds if "solved" in metrics])
    return {
        "name": run.name,
        "run_id": run.id,
        "seeds": len(scores),
        "without_score": int(np.isinf(scores).sum()),
        "mean": _estimate(summary(scores, metric in SHARES, scale) if np.isfinite(scores).all() else {}),
        "interquartile_mean": _estimate({"": interquartile_mean(scores)}),
        "solved": _estimate(summary(solved, is_share=True) if len(solved) else {}),
    }


def _estimate(found: Mapping[str, float]) -> dict[str, float]:
    return dict.fromkeys(["value", "low", "high"], np.nan) | {key[1:] or "value": found[key] for key in found}


def save_curves(runs: Sequence[StoredRun], path: Path) -> None:
    keys = _settings(runs)
    labels = [
        " ".join([run.id[:8], run.name, *(f"{k}={run.parameters.get(k)}" for k in keys if len(keys) <= 2)])
        for run in runs
    ]
    costs = all("is_cost" in run.metrics for run in runs)
    with styled():
        curves = dict(zip(labels, (run.curves for run in runs), strict=True))
        learning_curves(curves, "Mean over seeds, with its 95% interval", costs).savefig(path)
