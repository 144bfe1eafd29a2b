"""Our kind of Prefect flow, and how to call one so that whatever happens ends in reports.

Prefect's engine records a flow that returns, raises or is interrupted. It leaves the state alone after an `Abort`,
so a flow raises that in two cases: it was cancelled and has set its own state, or the server is gone.
"""

import json
import logging
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass, field, replace
from functools import partial, wraps
from typing import Any, ParamSpec, TypeVar

import httpx
from prefect import Flow
from prefect.client.orchestration import SyncPrefectClient
from prefect.client.schemas.objects import StateType
from prefect.context import FlowRunContext
from prefect.exceptions import Abort, ObjectNotFound, Pause, UnfinishedRun
from prefect.runtime import flow_run

from flows.supervision.endings import end, hold_marker, needs_ending, record, settle
from flows.supervision.faults import PrefectUnavailable, server_fault
from flows.supervision.watching import watched
from tasks.reporting.flow_page import typed_name
from tasks.reporting.report import Failed, Report
from tasks.runtime.health import check_reachable
from tasks.runtime.interrupts import REQUESTS, Cancelled, raise_if_cancelled
from tasks.storage.store import Store, redacted

P = ParamSpec("P")
R = TypeVar("R", bound=Report | list[Report])

LARGEST_PARAMETER = 50_000


@dataclass
class _Call:
    """What a flow leaves for `reports_of`. The engine drops a flow's result if it cannot record its end."""

    reports: list[Report] = field(default_factory=list)
    interrupted: bool = False


_CALL = ContextVar[_Call | None]("call", default=None)


def _just_the_reason(entry: logging.LogRecord) -> bool:
    """A `Failed` is a verdict, so its traceback says nothing. A task that raised has logged its own."""
    if entry.exc_info and isinstance(failed := entry.exc_info[1], Failed):
        entry.msg, entry.args, entry.exc_info = "Failed: %s", (str(failed),), None
    return True


logging.getLogger("prefect.flow_runs").addFilter(_just_the_reason)


class _ServerGone(Abort):
    """Raised from the error of the request that showed it."""


class _Flow(Flow[P, R]):
    def serialize_parameters(self, parameters: dict[str, Any]) -> dict[str, Any]:
        """The server refuses over 512 KB. This copy is only for its pages: the flow gets the objects themselves."""
        shown = super().serialize_parameters(parameters).items()
        return {key: "(too large to show)" if len(json.dumps(v)) > LARGEST_PARAMETER else v for key, v in shown}


def flow(name: str, run_name: str, **options: Any) -> Callable[[Callable[P, R]], Flow[P, R]]:
    """A flow that can be cancelled wherever it runs, and whose end Prefect is sure to learn."""

    def decorate(body: Callable[P, R]) -> Flow[P, R]:
        @wraps(body)
        def supervised(*args: P.args, **kwargs: P.kwargs) -> R:
            return _run_supervised(partial(body, *args, **kwargs))  # Dask pickles this function, so it holds no state

        return _Flow(supervised, name=name, flow_run_name=partial(_run_name, run_name), persist_result=False, **options)

    return decorate


def _run_name(template: str) -> str:
    return typed_name() or template.format(**flow_run.parameters)


def reports_of(store: Store, name: str, start: Callable[[], Report | list[Report]]) -> list[Report]:
    """Call a flow. One that fails or is cancelled gives reports too, and so does one that outlives the server."""
    raise_if_cancelled()
    token = _CALL.set(call := _Call())
    try:
        return _as_list(start())
    except Failed as failed:
        return failed.reports
    except _ServerGone as error:
        if call.interrupted:
            raise KeyboardInterrupt from None
        return _unrecorded(call.reports, server_fault(store, error))
    except (Abort, Pause, ObjectNotFound, UnfinishedRun):
        raise_if_cancelled()  # if it was the calling flow that was cancelled
        return call.reports or [Report(name, failure="it was stopped in Prefect")]
    except Exception as error:
        if not (fault := server_fault(store, error)):
            raise
        return _unrecorded(call.reports, fault)
    finally:
        _CALL.reset(token)


def _unrecorded(reports: list[Report], fault: str | None) -> list[Report]:
    """The reports of a flow whose end Prefect could not record, with a note that says so."""
    if not reports:
        raise PrefectUnavailable(fault) from None
    first, note = reports[0], f"Prefect learns of its end later, since {fault}."
    return [first if note in first.notes else replace(first, notes=[*first.notes, note]), *reports[1:]]


def _run_supervised(body: Callable[[], R]) -> R:
    context: Any = FlowRunContext.get()
    call = _CALL.get() or _Call()
    with _aborted_if_server_gone(context.client), _supervision(context, call):
        result = body()
        call.reports = _as_list(result)
    return result


@contextmanager
def _supervision(context: Any, call: _Call) -> Iterator[None]:
    """Watch the flow run meanwhile, and write on its marker how it ended."""
    run, client = context.flow_run, context.client
    store = Store.at(getattr(context.parameters.get("job"), "store", None))
    with hold_marker(store, run.id) as marker:
        try:
            if not REQUESTS.get():  # it is not part of another flow
                settle(store)
            with watched(client, run.id):
                yield
        except Cancelled as cancelled:
            call.reports = [Report(run.name, cancelled.run_id, failure=str(cancelled))]
            record(marker, StateType.CANCELLED)
            with suppress(httpx.HTTPError, ObjectNotFound):
                if needs_ending(client.read_flow_run(run.id)):
                    end(client, run.id, StateType.CANCELLED)
            raise Abort(str(cancelled)) from None
        except Exception as error:
            call.reports = error.reports if isinstance(error, Failed) else []
            record(marker, StateType.FAILED, redacted(error))
            raise
        except BaseException:
            call.interrupted = True
            record(marker, StateType.CRASHED, "It was interrupted.")
            raise
        record(marker, StateType.COMPLETED)


@contextmanager
def _aborted_if_server_gone(client: SyncPrefectClient) -> Iterator[None]:
    """The engine would spend a minute on retries. Only `reports_of` knows what to make of the `Abort`."""
    try:
        yield
    finally:
        if _CALL.get() and not isinstance(sys.exception(), Abort):
            try:
                check_reachable(client.api_url)
            except httpx.HTTPError as outage:
                raise _ServerGone from outage


def _as_list(result: Report | list[Report]) -> list[Report]:
    return result if isinstance(result, list) else [result]
