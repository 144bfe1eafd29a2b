"""The MLflow run of one execution, from its first parameter to its final status."""

import json
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

from mlflow.entities import Metric, Param, RunInfo, RunTag

from rlalgos.curves import Curves
from rlalgos.errors import InputError
from rlalgos.evaluation.scores import Scores
from rlalgos.training.learned import Learned
from tasks.reporting import flow_page
from tasks.reporting.document import Link, Summary
from tasks.reporting.links import run_page
from tasks.reporting.report import Failed, Report, SeedReport
from tasks.reporting.summary import run_summary
from tasks.runtime.interrupts import Cancelled
from tasks.storage.store import Store, StoreError, redacted
from tasks.tracking import tags, views
from tasks.tracking.client import client_of, translated
from tasks.tracking.curves import SEED_POINTS, CurveLog, curve_keys, points
from tasks.tracking.keys import keys_for
from tasks.tracking.leases import Lease, mark_killed
from tasks.tracking.locations import claim
from tasks.tracking.lookup import seed_runs
from tasks.tracking.notes import describe, note


class TrackedRun:
    """It has a scratch folder from the start, and an id once it is opened."""

    id: str = ""
    experiment_id: str = ""
    curves: CurveLog
    labels: Mapping[str, str]  # the tags that it began with

    def __init__(self, store: Store, lease: Lease, resumed: str | None) -> None:
        self.store, self.client, self._lease, self._resumed = store, client_of(store), lease, resumed
        self.failed = False
        self.summary: Summary | None = None  # of how it ended
        self._name, self._parameters, self._has_seeds = "", list[Param](), bool(resumed)

    def folder(self, name: str) -> Path:
        path = self._lease.folder / name
        path.mkdir(parents=True, exist_ok=True)
        return path

    @property
    def checkpoint(self) -> Path:
        return self.store.own("checkpoints") / f"{self.id}.npz"

    @property
    def link(self) -> Link:
        return Link(f"the MLflow run {self.id[:8]}", run_page(self.experiment_id, self.id))

    def open(self, name: str, problem: str, parameters: Mapping[str, str], labels: Mapping[str, str]) -> None:
        self.labels = {tags.PROBLEM: problem, tags.LEASE: self._lease.token, **labels}
        if self._resumed:
            stopped = self.client.get_run(self._resumed)
            flow_run = {key: labels[key] for key in (tags.FLOW_RUN, tags.PREFECT_SERVER, tags.PREFECT_PAGES)}
            info, self.labels = stopped.info, stopped.data.tags | flow_run  # the versions stay those that it began with
            self.client.update_run(info.run_id, "RUNNING")
            self.id, self.experiment_id = info.run_id, info.experiment_id
            self.tag({tags.FAILURE: ""} | flow_run)
            describe(self.store, self.id, run_summary(Report(name), self.labels, "RUNNING"))
        else:
            info = self._create(self._experiment(problem), Report(name), self.labels, "RUNNING")
            self.id, self.experiment_id = info.run_id, info.experiment_id
        self._name, self.curves = name, CurveLog(self.client, self.id, fresh=not self._resumed)
        flow_page.log_link(self.store, self.link.address)
        self._parameters = [Param(key, parameters[given]) for given, key in keys_for(parameters).items()]
        self.client.log_batch(self.id, params=self._parameters)

    def tag(self, labels: Mapping[str, str]) -> None:
        self.client.log_batch(self.id, tags=[RunTag(key, value[:5000]) for key, value in labels.items()])

    def conclude(self, report: Report) -> None:
        """The last thing to be logged."""
        self.failed = bool(report.failure)
        labels = {tags.FAILURE: report.failure, tags.VERDICT: report.verdict, tags.REASON: report.reason}
        self.tag({key: value for key, value in labels.items() if value})
        self.describe(run_summary(report, self.labels, "FINISHED"))
        self.client.delete_tag(self.id, tags.PENDING)

    def describe(self, summary: Summary) -> None:
        self.summary = summary
        describe(self.store, self.id, summary)

    def upload(self, folder: Path) -> None:
        self.client.log_artifacts(self.id, str(folder))

    def log_metrics(self, metrics: Mapping[str, float]) -> None:
        self.client.log_batch(self.id, _metrics(metrics))

    def log_seeds(self, learned: Learned, scores: Scores) -> list[SeedReport]:
        """A nested run for each seed. Those that an earlier try finished are kept."""
        earlier = {}
        for run in seed_runs(self.store, self.id, self.experiment_id) if self._has_seeds else ():
            if run.info.status in ("FINISHED", "FAILED"):
                earlier[int(run.data.params["seed"])] = run.info.run_id
            else:
                self.client.set_terminated(run.info.run_id, "KILLED")
                self.client.delete_run(run.info.run_id)
        self._has_seeds, curves = True, learned.curves.binned(SEED_POINTS)
        curves = replace(curves, metrics={key: curves.metrics[name] for name, key in curve_keys(curves).items()})
        shared = {name: value for name, value in scores.metrics.items() if name == "threshold"}
        return [
            SeedReport(seed, earlier.get(seed) or self._log_seed(seed, row, curves, metrics, shared), metrics)
            for row, (seed, metrics) in enumerate(zip(learned.seeds, scores.seeds, strict=True))
        ]

    def _log_seed(self, seed: int, row: int, curves: Curves, scores: dict[str, float], shared: dict[str, float]) -> str:
        labels = {tags.KIND: "seed", tags.PARENT: self.id, tags.LEASE: self._lease.token}
        report = Report(f"{self._name} seed {seed}", experiment_id=self.experiment_id, metrics=shared | scores)
        run_id: str = self._create(self.experiment_id, report, labels, "FINISHED").run_id
        metrics = [
            point for key, curve in curves.metrics.items() for point in points(key, curves.positions, curve[row])
        ]
        parameters = [Param("seed", str(seed)), *(param for param in self._parameters if param.key != "seeds")]
        self.client.log_batch(run_id, metrics + _metrics(scores), parameters)
        self.client.set_terminated(run_id, "FAILED" if "diverged" in scores else "FINISHED")
        return run_id

    def _create(self, experiment_id: str, report: Report, labels: Mapping[str, str], status: str) -> RunInfo:
        described = {**labels, tags.DESCRIPTION: note(run_summary(report, labels, status))}
        info = self.client.create_run(experiment_id, tags=described, run_name=report.name).info
        with translated(self.store):
            claim(self.store, "runs", info.run_id, info.artifact_uri)
        return info

    def _experiment(self, problem: str) -> str:
        """One for each problem. A deleted one keeps its name, so its successor is numbered."""
        for attempt in range(1, 1000):
            name = problem[:400] + (f" ({attempt})" if attempt > 1 else "")
            if not (found := self.client.get_experiment_by_name(name)):
                own = (self.store.artifacts / sha256(name.encode()).hexdigest()[:12]).as_uri()
                try:
                    labels = tags.EXPERIMENT_KIND | {tags.VIEW + views.LIST: json.dumps(views.list_view())}
                    return self.client.create_experiment(name, None if self.store.serves_artifacts else own, labels)
                except StoreError:  # another process may just have made it
                    if not (found := self.client.get_experiment_by_name(name)):
                        raise
            if found.lifecycle_stage == "active":
                return str(found.experiment_id)
        raise StoreError(f"a thousand experiments named {problem} are deleted. Clear them with `mlflow gc`")


@contextmanager
def tracked(store: Store, resume: str | None = None) -> Iterator[TrackedRun]:
    """Whatever happens inside, the run ends with an honest status: now, or by the next command."""
    store.create()
    client = client_of(store)
    mark_killed(store)
    lease = Lease(store, client.get_run(resume).data.tags[tags.LEASE] if resume else None)
    if not lease.acquire():
        raise InputError(f"the run {resume} is still running")
    run, settled = TrackedRun(store, lease, resume), False
    try:
        yield run
        client.set_terminated(run.id, "FAILED" if run.failed else "FINISHED")
        run.checkpoint.unlink(missing_ok=True)
        settled = True
    except BaseException as error:
        with suppress(StoreError, OSError):
            if run.id:
                _end_early(run, error)
                settled = True
        raise
    finally:
        lease.release(settled)
        if run.summary:
            flow_page.post(store, replace(run.summary, links=[Link("Its run in MLflow", run.link.address)]))


def _end_early(run: TrackedRun, error: BaseException) -> None:
    """Store what the run has so far, and why it stopped."""
    status = "FAILED" if isinstance(error, Exception) else "KILLED"
    reason = str(error) if isinstance(error, Exception | Cancelled) else "interrupted"
    if isinstance(error, Failed) and error.reports[0].run_id == run.id:
        reason = error.reports[0].failure or reason
    if not (run.summary and run.summary.tables):  # a sweep's table says which points failed
        report = Report("", run.id, run.experiment_id, failure=redacted(reason))
        run.summary = run_summary(report, run.labels, status, run.store.flag)
    for seed in seed_runs(run.store, run.id, run.experiment_id):
        if seed.info.status == "RUNNING":
            run.client.set_terminated(seed.info.run_id, "KILLED")
    run.upload(run.folder("given"))
    if isinstance(error, Exception):
        with suppress(StoreError):  # it may be just what was refused
            run.upload(run.folder("results"))
    run.tag({tags.FAILURE: redacted(reason)})
    run.describe(run.summary)
    run.client.set_terminated(run.id, status)


def _metrics(values: Mapping[str, float]) -> list[Metric]:
    now = int(time.time() * 1000)
    return [Metric(name, float(value), now, 0) for name, value in values.items()]
