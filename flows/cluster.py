"""Experiments on the workers of a Dask cluster. Each brings its input files, so no disk has to be shared."""

import os
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from prefect import task
from prefect.cache_policies import NO_CACHE
from prefect_dask import DaskTaskRunner

from flows.experiment import Job, attempt
from flows.suite import summarised
from flows.supervision.supervised import flow, reports_of
from rlalgos.experiments.experiment import Experiment
from rlalgos.experiments.files import input_files
from tasks.reporting.report import Report
from tasks.storage.store import Store, redacted


@dataclass(frozen=True, repr=False)
class _Parcel:
    """It goes as a task's argument, which Prefect does not store: a tracking URI may hold a password."""

    experiment: Experiment
    inputs: dict[str, tuple[str, bytes]]
    job: Job
    tracking_uri: str | None


def spread(experiments: list[Experiment], job: Job) -> list[Report]:
    store = Store.at(job.store)
    # With a tracking server, a worker keeps its checkpoints in a store of its own.
    remote = job.model_copy(update={"dask": None, "store": None if store.serves_artifacts else str(store.folder)})

    @flow("cluster", redacted(job.dask), task_runner=DaskTaskRunner(address=job.dask))
    def on_cluster(job: Job) -> list[Report]:
        futures = [_run.submit(_Parcel(each, _inputs(each), remote, store.server)) for each in experiments]
        results = [future.result(raise_on_failure=False) for future in futures]
        reports = [
            result
            if isinstance(result, Report)
            else Report(each.title, failure=redacted(f"its worker failed: {result}"))
            for each, result in zip(experiments, results, strict=True)
        ]
        return summarised(reports, job)

    reports = reports_of(store, "cluster", lambda: on_cluster(job))
    if len(reports) < len(experiments):  # it was cancelled
        return [Report(each.title, failure=reports[0].failure) for each in experiments]
    return reports


def _inputs(experiment: Experiment) -> dict[str, tuple[str, bytes]]:
    return {key: (path.name, path.read_bytes()) for key, path in input_files(experiment).items()}


@task(name="on a worker", cache_policy=NO_CACHE, persist_result=False)
def _run(parcel: _Parcel) -> Report:
    os.environ["MLFLOW_TRACKING_URI"] = parcel.tracking_uri or ""
    with TemporaryDirectory() as folder:
        paths = {key: Path(folder, key, name) for key, (name, _) in parcel.inputs.items()}
        for key, path in paths.items():
            path.parent.mkdir()
            path.write_bytes(parcel.inputs[key][1])
        return attempt(parcel.experiment.with_parameters({key: str(path) for key, path in paths.items()}), parcel.job)
