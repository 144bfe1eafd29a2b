"""An experiment's scores and pictures, whatever the kind of its problem."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from rlalgos.compiled.random import EVALUATION, SELECTION
from rlalgos.evaluation.metrics import Metrics, shared_headline
from rlalgos.evaluation.scores import Scores, best_of, diverged, over_seeds, training_metrics
from rlalgos.experiments.resolve import Setup
from rlalgos.kinds.kind import Show
from rlalgos.training.learned import Learned


def score(setup: Setup, learned: Learned, show: Show = lambda seeds: None) -> Scores:
    kind = setup.kind
    healthy = np.flatnonzero(~diverged(learned.tables, kind.true_infinities)).tolist()
    seeds: list[Metrics] = [{"diverged": 1.0} for _ in learned.seeds]
    for row, metrics in zip(healthy, kind.score(learned, healthy, EVALUATION, show) if healthy else [], strict=True):
        seeds[row] = metrics | training_metrics(learned, row)
    if any("solved" in metrics for metrics in seeds):
        seeds = [{"solved": 0.0} | metrics for metrics in seeds]

    effort = {"total_steps": float(learned.steps), "train_seconds": learned.seconds}
    metrics = over_seeds(seeds) | effort | kind.yardsticks()
    if (best := best_of(seeds, healthy)) is not None:
        metrics["best_seed"] = learned.seeds[best]
        if not kind.is_exact:  # the best of several noisy scores is too high
            name = shared_headline(seeds)
            [again] = kind.score(learned, [best], SELECTION, lambda part: show(len(seeds) + part))
            metrics[f"best_{name}"] = again[name]
    notes = _notes(setup, learned, seeds) + kind.advice(learned.curves, seeds) + kind.caveats(seeds)
    return Scores(metrics, seeds, best, notes)


def draw_curves(setup: Setup, learned: Learned, folder: Path, most_panels: int = 9) -> None:
    from rlalgos.plots.curves import learning_curves
    from rlalgos.plots.style import styled

    name, seeds = setup.experiment.name, len(learned.seeds)
    heading = f"{name}: mean of {seeds} seeds, with its 95% interval" if seeds > 1 else name
    with styled():
        figure = learning_curves({name: learned.curves}, heading, setup.kind.has_costs, most_panels)
        figure.savefig(folder / "curves.png")


def draw_result(setup: Setup, learned: Learned, row: int, folder: Path) -> None:
    """Save the curves of all seeds, and the pictures of the seed in `row`."""
    from rlalgos.plots.style import styled

    draw_curves(setup, learned, folder)
    name = setup.experiment.name
    with styled():
        setup.kind.draw(learned, row, f"{name}, seed {learned.seeds[row]}" if len(learned.seeds) > 1 else name, folder)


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
    return notes
