"""Running flows from a command: the servers come up before, and have everything after."""

import gc
import importlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from uuid import UUID

from flows.servers import PrefectServer, prefect_server
from tasks.store import Store

RECORDING_SECONDS = 20


@contextmanager
def session(store: Store) -> Iterator[PrefectServer]:
    """Import the flows inside this, since Prefect reads its settings when it is imported."""
    with prefect_server(store) as server:
        if not server.log:
            server.wait_until_ready()
        from tasks.tracking.client import client_of
        from tasks.tracking.leases import mark_killed

        client_of(store)
        mark_killed(store)
        importlib.import_module("flows.experiment")
        gc.freeze()
        gc.set_threshold(10_000)
        server.wait_until_ready()
        _mark_crashed(store)
        try:
            yield server
        except KeyboardInterrupt:
            _send_the_rest(seconds=0.5)
            raise
        _send_the_rest(RECORDING_SECONDS)


def _mark_crashed(store: Store) -> None:
    """Tell Prefect about the flow runs whose process was killed, and the suites that they were part of."""
    from prefect import State, get_client
    from prefect.client.schemas.filters import FlowRunFilter
    from prefect.exceptions import ObjectNotFound
    from prefect.states import Crashed

    for marker in list(store.own("crashed").iterdir()):
        with get_client(sync_client=True) as client, suppress(ObjectNotFound):
            crashed: State[None] = Crashed(message="Its process was killed.")
            run = client.read_flow_run(UUID(marker.name))
            parent = client.read_task_run(run.parent_task_run_id).flow_run_id if run.parent_task_run_id else None
            for each in [run, *([client.read_flow_run(parent)] if parent else [])]:
                if each.state and not each.state.is_final():
                    client.set_flow_run_state(each.id, crashed, force=True)
                    for task_run in client.read_task_runs(flow_run_filter=FlowRunFilter(id={"any_": [each.id]})):
                        if task_run.state and not task_run.state.is_final():
                            client.set_task_run_state(task_run.id, crashed, force=True)
        marker.unlink(missing_ok=True)


def _send_the_rest(seconds: float) -> None:
    """Task runs and logs travel in the background."""
    from prefect.events.worker import EventsWorker
    from prefect.logging.handlers import APILogWorker

    for worker in EventsWorker, APILogWorker:
        with suppress(TimeoutError):
            worker.drain_all(timeout=seconds)
