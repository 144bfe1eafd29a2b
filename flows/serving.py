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
from prefect import State, get_client
from prefect.client.orchestration import SyncPrefectClient
from prefect.client.schemas.responses import FlowRunResponse
from prefect.exceptions import ObjectNotFound
from prefect.states import Cancelled, Crashed, Pending

from flows.locks import lock
from flows.schedules import Schedules
from tasks.progress import say
from tasks.store import Store, redacted

POLL_SECONDS = 2


def serve(store: Store, schedules: Schedules) -> None:
    """Until Ctrl-C."""
    schedules.add_form()
    with get_client(sync_client=True) as client:
        while True:
            try:
                # The run's process inherits the lock, so a run that outlives a killed `serve` is waited for.
                with lock(store.folder / "scheduled-run.lock") as turn:
                    if run := _next_due(client, schedules):
                        _execute(client, store, run, turn)
                        continue
            except (httpx.HTTPError, ObjectNotFound) as error:
                say(f"Prefect's server did not answer, and will be asked again: {redacted(error)}")
            time.sleep(POLL_SECONDS)


def _next_due(client: SyncPrefectClient, schedules: Schedules) -> FlowRunResponse | None:
    """The run that has waited longest. Of the firings that a schedule missed, only the newest is kept."""
    due: list[FlowRunResponse] = []
    for deployment in schedules.deployments():
        runs = client.get_scheduled_flow_runs_for_deployments([deployment.id], scheduled_before=datetime.now(UTC))
        fired = sorted((run for run in runs if run.auto_scheduled), key=_expected)
        for missed in fired[:-1]:
            client.delete_flow_run(missed.id)
        due += [*fired[-1:], *(run for run in runs if not run.auto_scheduled)]
    return min(due, key=_expected, default=None)


def _expected(run: FlowRunResponse) -> datetime:
    return run.expected_start_time or datetime.now(UTC)


def _execute(client: SyncPrefectClient, store: Store, run: FlowRunResponse, turn: IO[bytes]) -> None:
    if client.set_flow_run_state(run.id, Pending()).status.value != "ACCEPT":
        time.sleep(POLL_SECONDS)
        return
    command = [sys.executable, "-P", "-m", "flows.served_process", str(run.id)]
    environment = os.environ | {"RLALGOS_STORE": str(store.folder)}
    process = subprocess.Popen(command, env=environment, pass_fds=[turn.fileno()], start_new_session=True)
    cancelled = False
    try:
        while process.poll() is None and not cancelled:
            with suppress(subprocess.TimeoutExpired):
                process.wait(POLL_SECONDS)
            with suppress(httpx.HTTPError, ObjectNotFound):
                cancelled = client.read_flow_run(run.id).state_name == "Cancelling"
    finally:
        process.terminate()
        process.wait()
    if (state := client.read_flow_run(run.id).state) and (cancelled or not state.is_final()):
        ending: State[None] = (
            Cancelled() if cancelled else Crashed(message=f"Its process ended with status {process.returncode}.")
        )
        client.set_flow_run_state(run.id, ending, force=True)
