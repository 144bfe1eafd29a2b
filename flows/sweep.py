"""The flows that try many settings: every point of a grid, or Optuna's choice of them."""

import math
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from flows.experiment import Job, attempt, checked
from flows.suite import run_each
from flows.supervision.supervised import flow
from rlalgos.evaluation.metrics import shared_headline
from rlalgos.experiments.differences import differences
from rlalgos.experiments.experiment import Changes, Experiment
from rlalgos.experiments.resolve import set_up
from rlalgos.experiments.search_space import Range, at_point, budgets_of, problems_of
from tasks.reporting import descriptions
from tasks.reporting.document import as_text
from tasks.reporting.pictures import log_sweep_pictures
from tasks.reporting.ranking import merit, ranked
from tasks.reporting.report import Report
from tasks.reporting.summary import sweep_summary
from tasks.storage.store import Store, StoreError
from tasks.tracking import tags
from tasks.tracking.run import TrackedRun, tracked
from tasks.tracking.stored import runs_with_key
from tasks.tracking.views import comparison_page


@flow("sweep", "{name}")
def sweep(name: str, points: list[Experiment], metric: str | None, picture: Path, job: Job) -> list[Report]:
    """Run the points that have not been run before, and report all of them, best first within each problem."""
    with _group(name, points[0], job) as (run, job):
        earlier = [_earlier(run.store, point) for point in points]
        new = iter(run_each([point for point, report in zip(points, earlier, strict=True) if not report], job))
        named = zip(earlier, problems_of(points), strict=True)
        reports = [replace(report or next(new), problem=problem) for report, problem in named]
        reports = ranked(reports, metric, budgets_of(points))
        log_sweep_pictures(run, name, points, reports, metric, picture)
        return _concluded(run, points, reports, metric)


@flow("tune", "{name}")
def tune(
    name: str, base: Experiment, ranges: dict[str, Range], trials: int, metric: str | None, picture: Path, job: Job
) -> list[Report]:
    """Report the winner on fresh seeds, since its own score won partly by luck, and then the trials, best first."""
    import optuna

    optuna.logging.set_verbosity(optuna.logging.ERROR)
    study = optuna.create_study(direction="maximize", sampler=optuna.samplers.TPESampler(seed=0))
    unchecked, tried = base.model_copy(update={"require": ()}), list[tuple[Experiment, Report]]()
    with _group(name, base, job) as (run, job):
        for _ in range(trials):
            trial = study.ask()
            point = at_point(unchecked, Changes(), {key: _suggest(trial, key, span) for key, span in ranges.items()})
            tried.append((point, report := _earlier(run.store, point) or attempt(point, job)))
            study.tell(trial, merit(report, metric or shared_headline([each.metrics for _, each in tried])))
        points = [point for point, _ in tried]
        reports = ranked([report for _, report in tried], metric, budgets_of(points))
        log_sweep_pictures(run, name, points, reports, metric, picture)
        winner = next(point for point, report in tried if report.run_id == reports[0].run_id)
        fresh = tuple(range(max(base.seed_list) + 1, max(base.seed_list) + 1 + len(base.seed_list)))
        update = {"seeds": fresh, "name": f"{winner.name[:180]} on fresh seeds", "require": base.require}
        confirmation = attempt(winner.model_copy(update=update), job.model_copy(update={"pictures": True}))
        return _concluded(run, points, [confirmation, *reports], metric)


@contextmanager
def _group(name: str, first: Experiment, job: Job) -> Iterator[tuple[TrackedRun, Job]]:
    """A run for the points to be nested in, and the job that nests them."""
    with tracked(Store.at(job.store)) as run:
        run.open(name, set_up(first).problem_label, {}, {tags.KIND: "sweep"} | descriptions.flow_labels())
        yield (run, job.model_copy(update={"pictures": False, "tags": {tags.SWEEP: run.id, tags.PARENT: run.id}}))


def _concluded(run: TrackedRun, points: list[Experiment], reports: list[Report], metric: str | None) -> list[Report]:
    runs = {each.run_id: each.experiment_id for each in reports if each.run_id and each.experiment_id}
    settings = differences([descriptions.parameters(point) for point in points])
    score = metric or shared_headline(report.metrics for report in reports)
    comparison = comparison_page(run.store, runs or {run.id: run.experiment_id}, settings, score)
    summary = sweep_summary(Report("", run.id, run.experiment_id), run.labels, reports, metric, comparison)
    run.tag({tags.OUTCOME: "\n".join(map(as_text, summary.lines))})
    run.describe(summary)
    return checked([replace(report, sweep_id=run.id) for report in reports])


def _earlier(store: Store, point: Experiment) -> Report | None:
    """The report of a complete run with the same settings, inputs and code, held to this point's requirements."""
    if point.imports_code:  # which may have changed
        return None
    for run in runs_with_key(store, descriptions.result_key(point)):
        with suppress(StoreError):  # its files are in someone else's store
            if run.complete and run.results_intact:
                failure = descriptions.failure(point, run.scores)
                return replace(run.report(), name=point.name, failure=failure, verdict=None, reason=None, reused=True)
    return None


def _suggest(trial: Any, key: str, span: Range) -> float:
    if span.whole:
        return int(trial.suggest_int(key, int(span.low), int(span.high), log=span.log))
    value = trial.suggest_float(key, span.low, span.high, log=span.log)
    digits = 3 - math.floor(math.log10(min(abs(value), span.high - span.low) or 1))  # enough, and short to print
    return float(min(max(round(value, digits), span.low), span.high))
