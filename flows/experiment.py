"""The flow that every experiment goes through, and the flow for a suite of them."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from prefect import flow
from prefect.utilities.annotations import quote

from flows.job import Job
from rlalgos.errors import InputError
from rlalgos.experiments.experiment import Experiment
from tasks.progress import say
from tasks.report import Failed, Report
from tasks.stages import evaluate, log, set_up, train
from tasks.store import Store, StoreError, redacted
from tasks.tracking.run import TrackedRun, tracked


@flow(name="experiment", flow_run_name="{experiment.title}", persist_result=False)
def run_experiment(experiment: Experiment, job: Job | None = None) -> Report:
    """Train one experiment's seeds, score them, and record everything in MLflow."""
    job = job or Job()
    with tracked(Store.at(job.store), job.resume) as run, _reporting(experiment, run):
        setup = quote(set_up(quote(experiment), run, job.tags))
        learned = quote(train(setup, run))
        scores = quote(evaluate(setup, learned))
        report = log(setup, learned, scores, run, job.pictures)
    return checked([report])[0]


@flow(name="suite", flow_run_name="{name}", persist_result=False)
def run_suite(name: str, experiments: list[Experiment], job: Job) -> list[Report]:
    """Run experiments one after another. One that fails does not stop the others."""
    return checked(run_each(experiments, job))


def run_each(experiments: list[Experiment], job: Job) -> list[Report]:
    if job.dask:
        from flows.cluster import spread

        return spread(experiments, job)
    return [attempt(experiment, job) for experiment in experiments]


def attempt(experiment: Experiment, job: Job) -> Report:
    """Run an experiment, and report a failure rather than raise it."""
    try:
        return run_experiment(experiment, job)
    except Failed as failed:
        return failed.reports[0]
    except Exception as error:
        return Report(experiment.title, failure=_cause(error))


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
            raise Failed([Report(experiment.title, run.id or None, failure=_cause(error))]) from error
        raise


def _cause(error: Exception) -> str:
    """An unexpected error comes with its place, which is often in the user's own environment or algorithm."""
    if isinstance(error, InputError | StoreError):
        return redacted(error)
    frames = traceback.extract_tb(error.__traceback__)
    place = next((frame for frame in reversed(frames) if "site-packages" not in frame.filename), frames[-1])
    return redacted(f"{type(error).__name__}: {error} ({Path(place.filename).name}, line {place.lineno})")
