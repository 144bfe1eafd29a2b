"""Running the flow runs that fall due, one at a time, each in a process of its own.

Prefect's own runner serves a fixed list of deployments, and after downtime fires every run that it missed.
"""

import os
import subprocess
import sys
import time
from contextlib import suppress
from datetime import UTC, datetime
from typing import IO

import httpx
from prefect import get_client
from prefect.client.orchestration import SyncPrefectClient
from prefect.client.schemas.filters import DeploymentFilter, FlowRunFilter
from prefect.client.schemas.objects import FlowRun
from prefect.exceptions import ObjectNotFound
from prefect.states import Pending

from flows.scheduler.deployments import Schedules
from flows.supervision.endings import hold_marker, paged, settle
from flows.supervision.faults import server_fault
from flows.supervision.watching import requested
from tasks.reporting.progress import say
from tasks.storage.locks import lock
from tasks.storage.store import Store

POLL_SECONDS = 2
STOP_SECONDS = 20
"""A process stops by itself when its flow run is cancelled. One that is still there after this long is killed."""


def serve(store: Store, schedules: Schedules) -> None:
    """Until Ctrl-C."""
    schedules.renew_forms()
    with get_client(sync_client=True) as client:
        while True:
            try:
                # The run's process inherits the lock, so a run that outlives a killed `serve` is waited for.
                with lock(store.folder / "scheduled-run.lock") as turn, suppress(ObjectNotFound):
                    settle(store)
                    if (run := _next_due(client, schedules)) and _execute(client, store, run, turn):
                        continue
            except httpx.HTTPError as error:
                say(f"Waiting, since {server_fault(store, error)}")
            time.sleep(POLL_SECONDS)


def _next_due(client: SyncPrefectClient, schedules: Schedules) -> FlowRun | None:
    """The run that has waited longest. Of the firings that a schedule missed, only the newest is kept."""
    ids, now = [deployment.id for deployment in schedules.deployments().values()], datetime.now(UTC)
    # This request also shows the deployments as ready in Prefect's pages. It gives just one page of runs.
    if not (ids and client.get_scheduled_flow_runs_for_deployments(ids, scheduled_before=now)):
        return None
    overdue = FlowRunFilter(state={"type": {"any_": ["SCHEDULED"]}}, next_scheduled_start_time={"before_": now})
    runs = paged(client.read_flow_runs, flow_run_filter=overdue, deployment_filter=DeploymentFilter(id={"any_": ids}))
    runs.sort(key=lambda run: run.expected_start_time or now)
    fired = [run for run in runs if run.auto_scheduled and not run.run_count]
    newest = {run.deployment_id: run.id for run in fired}
    missed = {run.id for run in fired if run.id != newest[run.deployment_id]}
    for run_id in missed:
        client.delete_flow_run(run_id)
    return next((run for run in runs if run.id not in missed), None)


def _execute(client: SyncPrefectClient, store: Store, run: FlowRun, turn: IO[bytes]) -> bool:
    """Whether Prefect let it start. If its process reports no end, `settle` does."""
    with hold_marker(store, run.id) as marker:
        if client.set_flow_run_state(run.id, Pending()).status.value != "ACCEPT":
            return False
        process = subprocess.Popen(
            [sys.executable, "-P", "-m", "flows.scheduler.served_process", str(run.id)],
            env=os.environ | {"RLALGOS_STORE": str(store.folder)},
            pass_fds=[turn.fileno(), marker.fileno()],
            start_new_session=True,
        )
        try:
            _wait(client, run, process)
        finally:
            process.terminate()
            process.wait()
    return True


def _wait(client: SyncPrefectClient, run: FlowRun, process: subprocess.Popen[bytes]) -> None:
    last_wanted = time.monotonic()
    while process.poll() is None:
        with suppress(subprocess.TimeoutExpired):
            process.wait(POLL_SECONDS)
        try:
            wanted = not requested(client, run.id).stop
        except httpx.HTTPError:
            wanted = True
        if wanted:
            last_wanted = time.monotonic()
        elif time.monotonic() > last_wanted + STOP_SECONDS:
            process.kill()
