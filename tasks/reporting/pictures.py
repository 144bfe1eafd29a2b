"""The parts of a run that are slow to make: its pictures and its model. A sweep makes them for its best points."""

from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from rlalgos.evaluation.metrics import SPREAD, shared_headline
from rlalgos.evaluation.scores import Scores
from rlalgos.experiments.experiment import Experiment
from rlalgos.experiments.resolve import Setup, set_up
from rlalgos.experiments.results import draw_curves, draw_result
from rlalgos.formats.named_tables import write_csv
from rlalgos.training.learned import Learned
from tasks.reporting.report import Report, by_problem, cause
from tasks.storage.store import Store
from tasks.tracking.client import client_of
from tasks.tracking.model import log_model
from tasks.tracking.run import TrackedRun
from tasks.tracking.stored import load_run

CURVES_SHOWN, PROBLEMS_SHOWN, RANKS_SHOWN = 6, 8, 50


def log_curves(store: Store, run_id: str, setup: Setup, learned: Learned) -> None:
    """Just the first curve, which is all that a sweep's point gets unless it wins."""
    with TemporaryDirectory() as folder:
        draw_curves(setup, learned, Path(folder), most_panels=1)
        client_of(store).log_artifacts(run_id, folder, "pictures")


def log_pictures(
    store: Store, experiment_id: str, run_id: str, setup: Setup, learned: Learned, scores: Scores
) -> list[str]:
    """Returns notes on what is missing."""
    if scores.best is None:
        return []
    with TemporaryDirectory() as folder:
        draw_result(setup, learned, scores.best, Path(folder))
        client_of(store).log_artifacts(run_id, folder, "pictures")
    if exported := setup.kind.exported(learned, scores.best):
        log_model(store, experiment_id, run_id, exported)
    return _log_video(store, run_id, setup, learned, scores.best) if setup.kind.has_video else []


def _log_video(store: Store, run_id: str, setup: Setup, learned: Learned, row: int) -> list[str]:
    with TemporaryDirectory() as folder:
        try:
            setup.kind.save_video(learned, row, Path(folder, "episode.gif"))
        except Exception as error:  # drawing is the environment's own code, and may need a graphics library
            return [f"There is no video, since the environment could not draw itself. {cause(error)}"]
        client_of(store).log_artifacts(run_id, folder, "pictures")
    return []


def log_sweep_pictures(
    run: TrackedRun,
    name: str,
    points: Sequence[Experiment],
    reports: Sequence[Report],
    metric: str | None,
    picture: Path,
) -> None:
    """The table and the pictures of a sweep, whose reports are ranked. `picture` gets their curves."""
    from rlalgos.plots.curves import learning_curves, ranking
    from rlalgos.plots.style import styled

    folder = run.folder("results")
    columns = list(dict.fromkeys(key for report in reports for key in report.metrics))
    rows = ([each.name, each.run_id, *map(each.metrics.get, columns), each.problem, each.rank] for each in reports)
    write_csv(folder / "ranking.csv", [["point", "run_id", *columns, "problem", "rank"], *rows])
    finished = sorted((report for report in reports if report.seeds), key=lambda report: report.rank or 0)
    stored = {report.name: load_run(report.run_id or "", run.store.folder) for report in finished[:CURVES_SHOWN]}
    costs = all("is_cost" in report.metrics for report in finished)
    with styled():
        ranking(_panels(reports, metric), f"{name}: means, with 95% intervals").savefig(folder / "ranking.png")
        title = name + (f": the best {CURVES_SHOWN}" if len(finished) > CURVES_SHOWN else "")
        figure = learning_curves({label: each.curves for label, each in stored.items()}, title, costs)
        for path in folder / "curves.png", picture:
            figure.savefig(path)
    run.upload(folder)
    for group in by_problem(finished[:CURVES_SHOWN]).values():
        if len((best := stored[group[0].name]).listing("pictures")) <= 1:  # just its curves
            setup = set_up(next(point for point in points if point.name == group[0].name))
            log_pictures(run.store, best.experiment_id, best.id, setup, best.learned, best.scores)


def _panels(reports: Sequence[Report], metric: str | None) -> dict[str, dict[str, list[float]]]:
    """A panel for each of the first problems. Points that are each another problem can only show what was solved."""
    groups = by_problem(reports)
    if len(groups) == len(reports) > 1 and all("solved" in report.metrics for report in reports):
        groups, metric = {None: list(reports)}, "solved"
    panels = {}
    for problem, group in islice(groups.items(), PROBLEMS_SHOWN):
        name = metric or shared_headline(report.metrics for report in group)
        label = name.replace("_", " ") + (f" on {problem}" if len(groups) > 1 else "")
        shown = group[: RANKS_SHOWN // min(len(groups), PROBLEMS_SHOWN)]
        panels[label] = {
            report.name: [report.metrics.get(name + end, np.nan) for end in ("", *SPREAD)] for report in shown
        }
    return panels
