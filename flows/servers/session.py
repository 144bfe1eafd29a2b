"""Running flows from a command: the servers come up before, and have everything after."""

import gc
import importlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from flows.servers.prefect_server import OwnServer
from flows.servers.team_server import TeamServer, team_server
from tasks.reporting.progress import say
from tasks.storage.store import Store, StoreError, redacted

RECORDING_SECONDS = 20

PrefectServer = OwnServer | TeamServer


@contextmanager
def session(store: Store, announce: bool = True) -> Iterator[PrefectServer]:
    """Import the flows inside this, so that the import overlaps the start of the store's server."""
    store.create()
    with ExitStack() as stack:
        server = team_server(store) or stack.enter_context(OwnServer(store))
        if isinstance(server, TeamServer):
            server.check()
            if announce:
                say(f"Using the Prefect server at {redacted(server.url)} ({server.source})")
        _import_flows(store)
        if isinstance(server, OwnServer):
            server.wait_until_ready()
            stack.enter_context(server.kept_up())
        stack.enter_context(_recorded(store))
        yield server


def _import_flows(store: Store) -> None:
    from tasks.tracking.client import client_of
    from tasks.tracking.leases import mark_killed

    client_of(store)
    mark_killed(store)
    importlib.import_module("flows.experiment")
    gc.freeze()
    gc.set_threshold(10_000)


@contextmanager
def _recorded(store: Store) -> Iterator[None]:
    """Leave Prefect with all that happened inside, and turn its errors into messages."""
    from flows.supervision.endings import settle, settle_unmarked
    from flows.supervision.faults import server_fault

    try:
        settle(store)
        settle_unmarked(store)
        yield
    except KeyboardInterrupt:
        _send_the_rest(seconds=0.5)
        raise
    except Exception as error:
        _send_the_rest(seconds=0.5)
        if fault := server_fault(store, error):
            raise StoreError(fault) from None
        raise
    _send_the_rest(RECORDING_SECONDS if settle(store) else 0.5)


def _send_the_rest(seconds: float) -> None:
    """Task runs and logs travel in the background."""
    from prefect.events.worker import EventsWorker
    from prefect.logging.handlers import APILogWorker

    for worker in EventsWorker, APILogWorker:
        with suppress(TimeoutError):
            worker.drain_all(timeout=seconds)
