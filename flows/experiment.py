"""The flow that every experiment goes through."""

from collections.abc import Iterator
from contextlib import contextmanager

from prefect.utilities.annotations import quote

from flows.supervision.faults import PrefectUnavailable
from flows.supervision.supervised import flow, reports_of
from rlalgos.experiments.experiment import Experiment
from rlalgos.settings import Model
from tasks.reporting.progress import say
from tasks.reporting.report import Failed, Report, cause
from tasks.runtime.interrupts import Cancelled
from tasks.stages import evaluate, log, set_up, train
from tasks.storage.store import Store
from tasks.tracking.run import TrackedRun, tracked


class Job(Model):
    """How an experiment is run, as opposed to what it is."""

    store: str | None = None
    """The store's folder. By default RLALGOS_STORE, or ./mlruns."""
    resume: str | None = None
    """The id of an interrupted run to finish."""
    tags: dict[str, str] = {}
    """More tags for the MLflow run."""
    pictures: bool = True
    """Draw more pictures than the learning curves, and log the model."""
    dask: str | None = None
    """The address of a Dask scheduler over which to spread a suite."""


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


def attempt(experiment: Experiment, job: Job) -> Report:
    """Run an experiment, and report a failure rather than raise it."""
    try:
        return reports_of(Store.at(job.store), experiment.title, lambda: run_experiment(experiment, job))[0]
    except PrefectUnavailable:
        raise
    except Exception as error:
        return Report(experiment.title, failure=cause(error))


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
