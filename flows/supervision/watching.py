"""Noticing that a flow run was paused, cancelled or deleted. Prefect leaves that to a worker, and ours have none."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Event, Thread
from uuid import UUID

from prefect.client.orchestration import SyncPrefectClient
from prefect.client.schemas.objects import StateType
from prefect.exceptions import ObjectNotFound

from flows.supervision.endings import is_waiting
from flows.supervision.signals import interrupt_main_thread
from tasks.runtime.interrupts import REQUESTS, Requests

POLL_SECONDS = 1


@contextmanager
def watched(client: SyncPrefectClient, flow_run_id: UUID) -> Iterator[None]:
    requests, done = Requests(), Event()

    def watch() -> None:
        while not done.wait(POLL_SECONDS):
            with suppress(Exception):  # training goes on through an outage
                asked = requested(client, flow_run_id)
                requests.pause, requests.stop = asked.pause, requests.stop or asked.stop
            if requests.stop and not done.is_set():
                interrupt_main_thread()

    token = REQUESTS.set((*REQUESTS.get(), requests))
    Thread(target=watch, daemon=True).start()
    try:
        yield
    finally:
        REQUESTS.reset(token)
        done.set()


def requested(client: SyncPrefectClient, flow_run_id: UUID) -> Requests:
    try:
        run = client.read_flow_run(flow_run_id)
    except ObjectNotFound:
        return Requests(stop="its flow run was deleted in Prefect")
    if run.state_type in (StateType.CANCELLING, StateType.CANCELLED):
        return Requests(stop="it was cancelled in Prefect")
    if is_waiting(run) or (run.state and run.state.is_final()):
        return Requests(stop=f"it was set to {run.state_name} in Prefect")
    return Requests(pause=run.state_type == StateType.PAUSED)
