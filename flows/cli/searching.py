"""`sweep` and `tune`."""

from __future__ import annotations

from pathlib import Path
from tempfile import mkdtemp
from typing import TYPE_CHECKING, Annotated
from uuid import uuid4

from cyclopts import Parameter

from flows.cli.flags import (
    NO_FLAGS,
    PICTURE_SUFFIXES,
    DaskFlag,
    JsonFlag,
    MetricFlag,
    RunFlags,
    StoreFlag,
    check_output,
)
from flows.cli.process import announce_compiling
from flows.cli.running import in_session
from flows.cli.tables import show_notes, show_reports, show_table, to_look, write
from rlalgos.errors import InputError, located
from rlalgos.evaluation.metrics import check_metric, shared_headline, shown_as
from rlalgos.experiments import assignments
from tasks.reporting.ranking import by_problem
from tasks.reporting.report import Report, number, with_margin
from tasks.storage.store import Store

if TYPE_CHECKING:
    from flows.job import Job

PictureFlag = Annotated[Path | None, Parameter(help="Where to save the picture. By default, in the store.")]


def sweep(
    experiment: str = "",
    /,
    *,
    grid: tuple[str, ...],
    flags: RunFlags = NO_FLAGS,
    metric: MetricFlag = None,
    output: PictureFlag = None,
    dask: DaskFlag = None,
    store: StoreFlag = None,
    json: JsonFlag = False,
) -> int:
    """Run every combination of some settings, and rank them within each problem. Earlier points are skipped.

    Parameters
    ----------
    experiment
        A built-in name or a YAML file.
    grid
        KEY=A,B,C, with a key that --set takes, or algorithm. Repeatable.
    """
    from rlalgos.experiments.search_space import grid_points

    announce_compiling()
    check_metric(metric)
    axes = assignments.axes(grid)
    points, opened = grid_points(experiment, flags.changes(), axes), Store.at(store)
    picture = picture_path(output, opened, "sweep")

    def start(job: Job) -> list[Report]:
        from flows.sweep import sweep

        return sweep(f"sweep {Path(experiment).stem} {', '.join(axes)}", points, metric, picture, job)

    return _show_ranking(in_session(opened, start, dask), metric, picture, opened, json)


def tune(
    experiment: str = "",
    /,
    *,
    ranges: Annotated[tuple[str, ...], Parameter(name="--range")],
    trials: int = 20,
    flags: RunFlags = NO_FLAGS,
    metric: MetricFlag = None,
    output: PictureFlag = None,
    store: StoreFlag = None,
    json: JsonFlag = False,
) -> int:
    """Search for the best settings with Optuna, and score the winner again on fresh seeds.

    Parameters
    ----------
    experiment
        A built-in name or a YAML file.
    ranges
        KEY=LOW:HIGH, or KEY=LOW:HIGH:log. Repeatable.
    trials
        How many settings to try, each on all seeds.
    """
    from rlalgos.experiments.resolve import loosened
    from rlalgos.experiments.search_space import at_point, checked_range, fair_metric
    from rlalgos.settings import MOST_POINTS

    announce_compiling()
    check_metric(metric)
    if not 1 <= trials <= MOST_POINTS:
        raise InputError(f"--trials cannot be {trials}: it should be from 1 to {MOST_POINTS:,}")
    base, spans, opened = at_point(experiment, flags.changes(), {}), {}, Store.at(store)
    for key, text in (assignments.split("--range", assignment, "KEY=LOW:HIGH[:log]") for assignment in ranges):
        with located(f"--range {key}"):
            spans[key] = checked_range(base, key, text)
    base, metric = loosened(base, spans), metric or fair_metric(base, spans)
    picture = picture_path(output, opened, "tune")

    def start(job: Job) -> list[Report]:
        from flows.sweep import tune

        return tune(f"tune {base.name} {', '.join(spans)}", base, spans, trials, metric, picture, job)

    return _show_ranking(in_session(opened, start), metric, picture, opened, json)


def picture_path(output: Path | None, store: Store, kind: str) -> Path:
    check_output(output, *PICTURE_SUFFIXES)
    if output:
        return output.absolute()
    folder = store.subfolder("pictures") if store.writable else Path(mkdtemp(prefix="rlalgos-"))
    return folder / f"{kind}-{uuid4().hex[:8]}.png"


def _show_ranking(reports: list[Report], metric: str | None, picture: Path, store: Store, as_json: bool) -> int:
    from tasks.tracking.lookup import compare_link

    if as_json:
        return show_reports(reports, store, as_json)
    groups = by_problem(reports)
    if len(groups) == len(reports) > 1:
        _show_points("Point", reports, metric)
        write("\nEach point is another problem, so their scores are not ranked.")
    else:
        for index, (problem, group) in enumerate(groups.items()):
            if len(groups) > 1:
                write(f"\nOn {problem}:" if index else f"On {problem}:")
            _show_points("Point, best first", group, metric)
    show_notes(reports)
    if reused := sum(report.reused for report in reports):
        write(f"\n{reused} of {len(reports)} points had been run before, and were skipped.")
    if picture.exists():
        write(f"\nPicture: {picture}")
    if stored := {r.run_id: r.experiment_id for r in reports[:100] if r.run_id and r.experiment_id}:
        write(f"{to_look(store)}\n  {compare_link(store, list(stored.values()), list(stored))}")
    return int(any(report.failure for report in reports))


def _show_points(title: str, reports: list[Report], metric: str | None) -> None:
    first = metric if metric and metric != "solved" else shared_headline([report.metrics for report in reports])
    metrics = [first]
    if first != "training_return" and any("training_return" in report.metrics for report in reports):
        metrics.append("training_return")
    rows = (
        [
            report.name,
            report.solved(),
            *(with_margin(report.metrics, name) for name in metrics),
            number(report.metrics.get("total_steps")),
            (report.run_id or "–")[:8],
        ]
        for report in reports
    )
    known = {name for report in reports for name in report.metrics}
    titles = [shown_as(name, known) for name in metrics]
    show_table([title, "Solved", *titles, "total_steps", "Run"], rows)
