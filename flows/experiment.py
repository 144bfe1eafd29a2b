"""The flow that every experiment goes through, and the flow for a suite of them."""

from collections.abc import Iterator
from contextlib import contextmanager

from prefect.utilities.annotations import quote

from flows.job import Job
from flows.supervision.faults import PrefectUnavailable
from flows.supervision.supervised import flow, reports_of
from rlalgos.experiments.experiment import Experiment
from tasks.interrupts import Cancelled
from tasks.reporting import flow_page
from tasks.reporting.progress import say
from tasks.reporting.report import Failed, Report, cause
from tasks.reporting.summary import suite_summary
from tasks.stages import evaluate, log, set_up, train
from tasks.storage.store import Store
from tasks.tracking.run import TrackedRun, tracked


@flow("experiment", "{experiment.title}")
def run_experiment(experiment: Experiment, job: Job | None = None) -> Report:
    """Train one experiment's seeds, score them, and record everything in MLflow."""
    job = job or Job()
    with tracked(Store.at(job.store), job.resume) as run, _reporting(experiment, run):
        setup = quote(set_up(quote(experiment), run, job.tags))
        learned = quote(train(setup, run))
        scores = quote(evaluate(setup, learned))
        report = log(setup, learned, scores, run, job.pictures)
    return checked([report])[0]


@flow("suite", "{name}")
def run_suite(name: str, experiments: list[Experiment], job: Job) -> list[Report]:
    """Run experiments one after another. One that fails does not stop the others."""
    return summarised(run_each(experiments, job), job)


def run_each(experiments: list[Experiment], job: Job) -> list[Report]:
    if job.dask:
        from flows.cluster import spread

        return spread(experiments, job)
    reports = []
    try:
        for experiment in experiments:
            reports.append(attempt(experiment, job))
    except PrefectUnavailable as error:
        reports += [Report(each.title, failure=f"not started, since {error}") for each in experiments[len(reports) :]]
    return reports


def attempt(experiment: Experiment, job: Job) -> Report:
    """Run an experiment, and report a failure rather than raise it."""
    try:
        return reports_of(Store.at(job.store), experiment.title, lambda: run_experiment(experiment, job))[0]
    except PrefectUnavailable:
        raise
    except Exception as error:
        return Report(experiment.title, failure=cause(error))


def summarised(reports: list[Report], job: Job) -> list[Report]:
    """As `checked`, for a flow that has no MLflow run of its own to show on its page."""
    flow_page.post(Store.at(job.store), suite_summary(reports))
    return checked(reports)


def checked(reports: list[Report]) -> list[Report]:
    """Fail the flow run, with the reasons, if any run failed."""
    if any(report.failure for report in reports):
        raise Failed(reports)
    return reports


@contextmanager
def _reporting(experiment: Experiment, run: TrackedRun) -> Iterator[None]:
    """Whatever stops a run, say which run it was and how to go on with it."""
    try:
        yield
    except BaseException as error:
        if run.id:
            say(f"{experiment.title} stopped. To go on: rlalgos resume {run.id}{run.store.flag}")
        if isinstance(error, Exception):
            fault = run.store.disk_fault() if isinstance(error, OSError) else None
            raise Failed(
                [Report(experiment.title, run.id or None, run.experiment_id or None, failure=fault or cause(error))]
            ) from error
        if isinstance(error, Cancelled):
            error.run_id = run.id or None
        raise
