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
from flows.cli.tables import show_remarks, show_reports, show_summary_table, to_look, write
from rlalgos.errors import InputError, located
from rlalgos.evaluation.metrics import check_metric
from rlalgos.experiments import assignments
from tasks.reporting.links import run_page
from tasks.reporting.report import Report
from tasks.reporting.summary import ranking_tables, reuse
from tasks.storage.store import Store

if TYPE_CHECKING:
    from flows.experiment import Job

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
    if as_json:
        return show_reports(reports, store, as_json)
    for index, table in enumerate(ranking_tables(reports, metric)):
        if index:
            write()
        show_summary_table(table)
    show_remarks(reports)
    for line in reuse(reports):
        write(f"\n{line}")
    if picture.exists():
        write(f"\nPicture: {picture}")
    if reports[0].sweep_id:
        write(f"{to_look(store)}\n  {store.pages}/{run_page(None, reports[0].sweep_id)}")
    return int(any(report.failure for report in reports))
