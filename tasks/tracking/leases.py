"""Telling a live run from one whose process was killed: the process holds a file lock, which dies with it."""

import re
import shutil
from contextlib import suppress
from pathlib import Path
from typing import IO
from uuid import uuid4

from mlflow.entities import Run

from tasks.reporting.report import Report
from tasks.reporting.summary import run_summary
from tasks.storage.locks import is_free, try_lock
from tasks.storage.store import Store, StoreError
from tasks.tracking import tags
from tasks.tracking.client import client_of, translated
from tasks.tracking.locations import claim
from tasks.tracking.lookup import search
from tasks.tracking.notes import describe


class Lease:
    """A lock, and a scratch folder that goes when the run's status is safely stored."""

    def __init__(self, store: Store, token: str | None = None) -> None:
        # A token is read from a tag, which others may have edited, and becomes a path.
        self.token = token if token and re.fullmatch(r"[0-9a-f]{32}", token) else uuid4().hex
        self.folder = store.own("running", create=False) / self.token
        self._store, self._path = store, self.folder.with_suffix(".lock")
        self._lock: IO[bytes] | None = None

    @property
    def abandoned(self) -> bool:
        return self.folder.is_dir() and is_free(self._path, shared=True)

    def acquire(self) -> bool:
        self._store.own("running")
        self._lock = try_lock(self._path)
        if self._lock:
            self.folder.mkdir(exist_ok=True)
        return bool(self._lock)

    def release(self, settled: bool) -> None:
        """Unless it is `settled`, the next command finds the folder and marks the run."""
        assert self._lock
        with self._lock:
            if settled:
                shutil.rmtree(self.folder)
                self._path.unlink(missing_ok=True)


def mark_killed(store: Store) -> None:
    """Mark the runs that this machine started and no process is running any more.

    A store that is full or read-only can still be read, and a later command marks them.
    """
    for folder in list(store.own("running", create=False).glob("*/")) if store.writable else ():
        with suppress(StoreError, OSError):
            if (lease := Lease(store, folder.name)).abandoned and lease.acquire():
                settled, condition = False, f"tags.`{tags.LEASE}` = '{lease.token}' AND attributes.status = 'RUNNING'"
                try:
                    for run in list(search(store, condition)):
                        _mark(store, run, lease.folder / "given")
                    settled = True
                finally:
                    lease.release(settled)


def _mark(store: Store, run: Run, given: Path) -> None:
    client, run_id = client_of(store), run.info.run_id
    if run.data.tags[tags.KIND] == "experiment" and (given / "experiment.yaml").exists():
        with translated(store):  # the kill may have come before these two steps
            claim(store, "runs", run_id, run.info.artifact_uri)
        client.log_artifacts(run_id, str(given))
    if run.data.tags[tags.KIND] != "seed":
        report = Report(run.info.run_name, run_id, run.info.experiment_id, failure="its process was killed")
        describe(store, run_id, run_summary(report, run.data.tags, "KILLED", store.flag))
    client.set_terminated(run_id, "KILLED")
