"""The flow for several experiments."""

from flows.experiment import Job, attempt, checked
from flows.supervision.faults import PrefectUnavailable
from flows.supervision.supervised import flow
from rlalgos.experiments.experiment import Experiment
from rlalgos.experiments.resolve import start_workers_for
from tasks.reporting import flow_page
from tasks.reporting.report import Report
from tasks.reporting.summary import suite_summary
from tasks.storage.store import Store


@flow("suite", "{name}")
def run_suite(name: str, experiments: list[Experiment], job: Job) -> list[Report]:
    """Run experiments one after another. One that fails does not stop the others."""
    return summarised(run_each(experiments, job), job)


def run_each(experiments: list[Experiment], job: Job) -> list[Report]:
    if job.dask:
        from flows.cluster import spread

        return spread(experiments, job)
    start_workers_for(experiments)
    reports = []
    try:
        for experiment in experiments:
            reports.append(attempt(experiment, job))
    except PrefectUnavailable as error:
        reports += [Report(each.title, failure=f"not started, since {error}") for each in experiments[len(reports) :]]
    return reports


def summarised(reports: list[Report], job: Job) -> list[Report]:
    """As `checked`, for a flow that has no MLflow run of its own to show on its page."""
    flow_page.post(Store.at(job.store), suite_summary(reports))
    return checked(reports)
