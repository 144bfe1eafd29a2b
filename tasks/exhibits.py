"""The parts of a run that are slow to make: its pictures and its model. A sweep makes them for its best point."""

from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from rlalgos.evaluation.metrics import shared_headline
from rlalgos.evaluation.scores import Scores
from rlalgos.experiments.experiment import Experiment
from rlalgos.experiments.resolve import Setup, set_up
from rlalgos.formats.named_tables import write_csv
from rlalgos.problems.control import Control
from rlalgos.training import Learned
from tasks.report import Report
from tasks.store import Store
from tasks.tracking.client import client_of
from tasks.tracking.model import log_model
from tasks.tracking.run import TrackedRun
from tasks.tracking.stored import load_run

CURVES_SHOWN, RANKS_SHOWN = 6, 50


def exhibit(store: Store, experiment_id: str, run_id: str, setup: Setup, learned: Learned, scores: Scores) -> None:
    from rlalgos.plots.gallery import draw_result

    if scores.best is None:
        return
    with TemporaryDirectory() as folder:
        draw_result(setup, learned, scores.best, Path(folder))
        client_of(store).log_artifacts(run_id, folder, "pictures")
    if isinstance(setup.problem, Control):
        tables = {name: table[scores.best] for name, table in learned.tables.items()}
        log_model(store, experiment_id, run_id, setup.problem, tables)


def exhibit_sweep(
    run: TrackedRun,
    name: str,
    points: Sequence[Experiment],
    reports: Sequence[Report],
    metric: str | None,
    picture: Path,
) -> None:
    """The table and the pictures of a sweep, whose reports come best first. `picture` gets their curves."""
    from rlalgos.plots.curves import learning_curves, ranking
    from rlalgos.plots.style import styled

    folder, finished = run.folder("results"), [report for report in reports if report.seeds]
    columns = list(dict.fromkeys(key for report in reports for key in report.metrics))
    rows = ([report.name, report.run_id, *map(report.metrics.get, columns)] for report in reports)
    write_csv(folder / "ranking.csv", [["point", "run_id", *columns], *rows])
    metric = metric or shared_headline(report.metrics for report in reports)
    stored = {report.name: load_run(report.run_id or "", run.store.folder) for report in finished[:CURVES_SHOWN]}
    ranks = {
        report.name: [report.metrics.get(metric + end, np.nan) for end in ("", "_low", "_high")]
        for report in reports[:RANKS_SHOWN]
    }
    with styled():
        ranking(ranks, metric, name).savefig(folder / "ranking.png")
        title = name + (f": the best {CURVES_SHOWN}" if len(finished) > CURVES_SHOWN else "")
        figure = learning_curves({label: each.curves for label, each in stored.items()}, title)
        for path in folder / "curves.png", picture:
            figure.savefig(path)
    run.upload(folder)
    if finished and not (best := stored[finished[0].name]).has("pictures"):
        setup = set_up(next(point for point in points if point.name == finished[0].name))
        exhibit(run.store, best.experiment_id, best.id, setup, best.learned, best.scores)
