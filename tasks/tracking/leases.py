"""Telling a live run from one whose process was killed: the process holds a file lock, which dies with it."""

import shutil
from pathlib import Path
from uuid import uuid4

from filelock import FileLock, Timeout
from mlflow.entities import Run

from tasks.store import Store
from tasks.tracking import tags
from tasks.tracking.client import client_of
from tasks.tracking.lookup import search


class Lease:
    """A lock, and a scratch folder that goes when the run's status is safely stored."""

    def __init__(self, store: Store, token: str | None = None) -> None:
        self.token = token or uuid4().hex
        self.folder = store.own("running") / self.token
        self._lock = FileLock(self.folder.with_suffix(".lock"), thread_local=False)

    def acquire(self) -> bool:
        try:
            self._lock.acquire(blocking=False)
        except Timeout:
            return False
        self.folder.mkdir(exist_ok=True)
        return True

    def release(self, settled: bool) -> None:
        """Unless it is `settled`, the next command finds the folder and marks the run."""
        if settled:
            shutil.rmtree(self.folder)
            Path(self._lock.lock_file).unlink(missing_ok=True)
        self._lock.release()


def mark_killed(store: Store) -> None:
    """Mark the runs that this machine started and no process is running any more."""
    for folder in list(store.own("running").iterdir()):
        if folder.is_dir() and (lease := Lease(store, folder.name)).acquire():
            settled = False
            try:
                for run in search(store, f"tags.`{tags.LEASE}` = '{lease.token}' AND attributes.status = 'RUNNING'"):
                    _mark(store, run, lease)
                settled = True
            finally:
                lease.release(settled)


def _mark(store: Store, run: Run, lease: Lease) -> None:
    client, run_id = client_of(store), run.info.run_id
    if run.data.tags[tags.KIND] == "experiment" and (lease.folder / "given" / "experiment.yaml").exists():
        client.log_artifacts(run_id, str(lease.folder / "given"))  # the kill may have come before they were stored
    client.set_terminated(run_id, "KILLED")
    if flow_run := run.data.tags.get(tags.FLOW_RUN):
        (store.own("crashed") / flow_run).touch()  # for the next command that has Prefect's server up
