"""`runs`, `show` and `compare`."""

from __future__ import annotations

from dataclasses import asdict, replace
from itertools import islice
from typing import Annotated, Literal

from cyclopts import Parameter, validators

from flows.cli.flags import JsonFlag, MetricFlag, StoreFlag
from flows.cli.searching import PictureFlag, picture_path
from flows.cli.tables import show_json, show_table, to_look, write
from rlalgos.evaluation.metrics import SPREAD
from tasks.reporting.document import as_text
from tasks.reporting.links import flow_run_page, run_page
from tasks.reporting.report import Report, number, score_text, with_margin
from tasks.reporting.summary import run_summary
from tasks.storage.store import Store, StoreError

SHOWN_RUNS = 30


def runs(
    *,
    name: str = "",
    problem: str = "",
    status: Literal["running", "finished", "failed", "killed"] | None = None,
    metric: Annotated[tuple[str, ...], Parameter(show_default=False)] = (),
    limit: Annotated[int | None, Parameter(validator=validators.Number(gte=1))] = None,
    store: StoreFlag = None,
    json: JsonFlag = False,
) -> None:
    """List the tracked runs, newest first.

    Parameters
    ----------
    name
        Only runs whose name contains this.
    problem
        Only runs whose problem contains this.
    status
        Only runs with this status.
    metric
        Only runs that pass this check, such as "solved<1". Repeatable.
    limit
        At most this many. By default 30, or all with --json.
    """
    from rlalgos.experiments.experiment import Choices
    from tasks.tracking import tags
    from tasks.tracking.stored import listed_runs

    checks, opened = Choices.checked({"require": metric}), Store.at(store)
    checks.check_spelling()
    limit = limit or (None if json else SHOWN_RUNS)
    matching = (
        run
        for run in listed_runs(
            opened, status and status.upper(), page_size=100 if limit and not (name or problem or metric) else 2000
        )
        if name.lower() in run.name.lower()
        and problem.lower() in run.tags[tags.PROBLEM].lower()
        and not checks.missed(run.metrics)
    )
    found = list(islice(matching, limit and limit + 1))
    if json:
        show_json([run.summary() for run in found[:limit]])
    elif found:
        rows = (
            [
                run.id[:8],
                f"{run.started:%Y-%m-%d %H:%M}",
                run.name,
                run.status.lower(),
                number(run.metrics.get("solved")),
                score_text(run.metrics),
            ]
            for run in found[:limit]
        )
        show_table(["Run", "Started", "Name", "Status", "Solved", "Score"], rows)
        if limit and len(found) > limit:
            write("There are more. --limit shows them.")
    else:
        write(f"No such runs in {opened.name}.")


def show(run: str, /, *, store: StoreFlag = None, json: JsonFlag = False) -> None:
    """Show one run: its settings, scores, files and links.

    Parameters
    ----------
    run
        A run's id, or the start of it.
    """
    from tasks.tracking import tags
    from tasks.tracking.stored import load_run

    found = load_run(run, store)
    report = Report(found.name, found.id, failure=found.tags.get(tags.FAILURE))
    if found.tags[tags.KIND] != "sweep" and found.complete:
        try:
            report = found.report()
        except StoreError as error:  # such as a teammate's run, whose files are in their store
            report = replace(report, metrics=found.metrics, notes=[f"{error}."])
    if json:
        seeds = [asdict(seed) for seed in report.seeds]
        show_json(found.summary() | {"parameters": found.parameters, "tags": found.tags, "seeds": seeds})
        return
    write(f"{found.name}: {found.status.lower()}, started {found.started:%Y-%m-%d %H:%M}, run {found.id}")
    for line in run_summary(report, found.tags, found.status, found.store.flag).lines:
        write(as_text(line))
    write()
    show_table(["Parameter", "Value"], sorted(found.parameters.items()))
    if report.metrics:
        write()
        names = [name for name in report.metrics if not name.endswith(SPREAD)]
        show_table(["Metric", "Value"], ([name, with_margin(report.metrics, name)] for name in names))
    if report.seeds:
        write()
        rows = (
            [seed.seed, number(seed.metrics.get("solved")), score_text(seed.metrics), seed.run_id[:8]]
            for seed in report.seeds
        )
        show_table(["Seed", "Solved", "Score", "Run"], islice(rows, SHOWN_RUNS))
    write(f"\nFiles: {found.location}\n{to_look(found.store)}")
    write(f"  {found.store.pages}/{run_page(found.experiment_id, found.id)}")
    if tags.FLOW_RUN in found.tags:
        write(f"  {flow_run_page(found.tags)}")


def compare(
    *runs: str, metric: MetricFlag = None, output: PictureFlag = None, store: StoreFlag = None, json: JsonFlag = False
) -> None:
    """Compare runs, and say whether a difference is more than luck.

    Parameters
    ----------
    runs
        Two or more run ids, or the starts of them.
    """
    from flows.cli.comparing import show_comparison
    from tasks.reporting.comparison import comparison, save_curves
    from tasks.tracking.stored import load_run

    found = [load_run(run, store) for run in runs]
    result, picture = comparison(found, metric), picture_path(output, found[0].store, "compare")
    result["picture"] = str(picture)
    save_curves(found, picture)
    show_json(result) if json else show_comparison(result, found[0].store)
