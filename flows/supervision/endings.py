"""Telling Prefect how a flow run ended, when its own process could not.

While a flow runs, its process holds a lock on a marker in the store, and at the end it writes there how it went.
`settle` compares the markers that nobody holds with what Prefect knows.
"""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import IO, Any, TypeVar
from uuid import UUID

import httpx
from prefect import State, get_client
from prefect.client.orchestration import SyncPrefectClient
from prefect.client.schemas.filters import FlowRunFilter
from prefect.client.schemas.objects import FlowRun, StateType
from prefect.exceptions import ObjectNotFound

from tasks.runtime.health import check_reachable
from tasks.storage.locks import is_free, lock
from tasks.storage.store import Store

T = TypeVar("T")

PAGE = 200
"""The most that Prefect's server lists at once."""
START_SECONDS = 120
"""Far longer than a flow run takes from its creation to its start."""
KEEP_SECONDS = 30 * 86_400
"""For the marker of a flow run that the server does not know. It was deleted, or is on another server."""


def hold_marker(store: Store, flow_run_id: UUID) -> IO[bytes]:
    path = store.subfolder("flow-runs") / str(flow_run_id)
    marker = lock(draft := path.with_suffix(".draft"))  # under its own name it must never be seen unlocked
    draft.rename(path)
    return marker


def record(marker: IO[bytes], ending: StateType, message: str = "") -> None:
    with suppress(OSError):  # on a full disk it counts as crashed, unless Prefect knows better
        marker.write(f"{ending.value} {message}".encode(errors="replace"))


def settle(store: Store) -> bool:
    """Whether the server answered. If not, the markers stay for the next command."""
    markers = [path for path in store.folder.glob("flow-runs/*-*") if not path.suffix and is_free(path, shared=True)]
    if not markers:
        return True
    try:
        with get_client(sync_client=True) as client:
            check_reachable(client.api_url)
            for first in range(0, len(markers), PAGE):
                _settle(client, {UUID(path.name): path for path in markers[first : first + PAGE]})
    except httpx.HTTPError:
        return False
    return True


def settle_unmarked(store: Store) -> None:
    """End the store's flow runs whose process stopped in the moment between their creation and their marker."""
    long_ago = datetime.now(UTC) - timedelta(seconds=START_SECONDS)
    pending = FlowRunFilter(
        state={"type": {"any_": ["PENDING"]}},
        deployment_id={"is_null_": True},
        expected_start_time={"before_": long_ago},
    )
    with get_client(sync_client=True) as client:
        for run in paged(client.read_flow_runs, flow_run_filter=pending):
            if isinstance(job := run.parameters.get("job"), dict) and job.get("store") == str(store.folder):
                end(client, run.id, StateType.CRASHED, "Its process stopped before it began.")


def end(client: SyncPrefectClient, flow_run_id: UUID, ending: StateType, message: str = "") -> None:
    with suppress(ObjectNotFound):
        client.set_flow_run_state(flow_run_id, State[Any](type=ending, message=message or None), force=True)
        _end_parts(client, flow_run_id, ending, message)


def _end_parts(client: SyncPrefectClient, flow_run_id: UUID, ending: StateType, message: str) -> None:
    """The flow runs and the tasks inside one that has ended, which nothing else would end."""
    children = paged(client.read_flow_runs, flow_run_filter=FlowRunFilter(parent_flow_run_id={"any_": [flow_run_id]}))
    for child in filter(_unfinished, children):
        end(client, child.id, ending, message)
    tasks = paged(client.read_task_runs, flow_run_filter=FlowRunFilter(id={"any_": [flow_run_id]}))
    for task_run in filter(_unfinished, tasks):
        client.set_task_run_state(task_run.id, State[Any](type=ending, message=message or None), force=True)


def paged(read: Callable[..., Sequence[T]], **filters: Any) -> list[T]:
    found: list[T] = []
    while len(page := read(**filters, limit=PAGE, offset=len(found))) == PAGE:
        found += page
    return [*found, *page]


def is_waiting(run: FlowRun) -> bool:
    """Whether it is meant to have no process now: it is suspended, or due to be started again."""
    return run.state_name == "Suspended" or run.state_type == StateType.SCHEDULED


def needs_ending(run: FlowRun) -> bool:
    """Of a flow run that has no process."""
    return _unfinished(run) and not is_waiting(run)


def _settle(client: SyncPrefectClient, markers: dict[UUID, Path]) -> None:
    runs = client.read_flow_runs(flow_run_filter=FlowRunFilter(id={"any_": list(markers)}))
    for run in sorted(runs, key=lambda run: run.created or 0, reverse=True):  # a suite's experiments before it
        with suppress(FileNotFoundError, ObjectNotFound):  # another command has just settled it, or it is deleted
            if is_free(marker := markers.pop(run.id), shared=True):  # it is held if the run has started again
                _tell(client, run, marker.read_text(errors="replace"))
                marker.unlink()
    for marker in markers.values():
        with suppress(FileNotFoundError):
            if marker.stat().st_mtime < time.time() - KEEP_SECONDS:
                marker.unlink()


def _tell(client: SyncPrefectClient, run: FlowRun, recorded: str) -> None:
    name, _, message = recorded.partition(" ")
    if name not in StateType.__members__:
        cancelled = run.state_type == StateType.CANCELLING
        name, message = ("CANCELLED", "") if cancelled else ("CRASHED", "Its process was killed.")
    ending = StateType[name]
    ran_to_its_end = ending in (StateType.COMPLETED, StateType.FAILED)
    # After an outage, Prefect's engine reports a crash even of a flow that had finished.
    if needs_ending(run) or (ran_to_its_end and run.state_type == StateType.CRASHED):
        end(client, run.id, ending, message)
    elif not ran_to_its_end:
        _end_parts(client, run.id, ending, message)


def _unfinished(run: Any) -> bool:
    return bool(run.state and not run.state.is_final())
