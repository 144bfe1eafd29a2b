"""Our kind of Prefect flow, and how to call one so that whatever happens ends in reports."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import replace
from functools import wraps
from typing import Any, ParamSpec, TypeVar

import httpx
from prefect import Flow
from prefect.client.orchestration import SyncPrefectClient
from prefect.client.schemas.objects import StateType
from prefect.context import FlowRunContext
from prefect.exceptions import Abort, ObjectNotFound, Pause, UnfinishedRun

from flows.supervision.endings import end, hold_marker, is_waiting, record, settle
from flows.supervision.faults import PrefectUnavailable, check_reachable, server_fault
from flows.supervision.watching import watched
from tasks.interrupts import REQUESTS, Cancelled, raise_if_cancelled
from tasks.report import Failed, Report
from tasks.store import Store, redacted

P = ParamSpec("P")
R = TypeVar("R", bound=Report | list[Report])

LARGEST_PARAMETER = 50_000

_OUTCOME = ContextVar[list[Report]]("outcome")
"""Where a flow leaves its reports, which Prefect drops if it cannot record the flow run's end."""


class _Flow(Flow[P, R]):
    def serialize_parameters(self, parameters: dict[str, Any]) -> dict[str, Any]:
        """The server refuses over 512 KB. This copy is only for its pages: the flow gets the objects themselves."""
        shown = super().serialize_parameters(parameters).items()
        return {key: "(too large to show)" if len(json.dumps(v)) > LARGEST_PARAMETER else v for key, v in shown}


class _Unrecorded(Abort):
    """The server is gone. Prefect's engine lets an `Abort` pass, where it would spend a minute on retries."""

    def __init__(self, interrupted: bool) -> None:
        super().__init__()
        self.interrupted = interrupted


def flow(name: str, run_name: str, **options: Any) -> Callable[[Callable[P, R]], Flow[P, R]]:
    """A flow that can be paused and cancelled wherever it runs, and whose end Prefect is sure to learn."""

    def decorate(body: Callable[P, R]) -> Flow[P, R]:
        @wraps(body)
        def supervised(*args: P.args, **kwargs: P.kwargs) -> R:
            context: Any = FlowRunContext.get()
            with _quick_in_an_outage(context.client), _supervision(context) as outcome:
                result = body(*args, **kwargs)
                outcome += _as_list(result)
            return result

        return _Flow(supervised, name=name, flow_run_name=run_name, persist_result=False, **options)

    return decorate


def reports_of(store: Store, name: str, call: Callable[[], Report | list[Report]]) -> list[Report]:
    """Call a flow. One that fails or is cancelled gives reports too."""
    raise_if_cancelled()
    token = _OUTCOME.set(outcome := list[Report]())
    try:
        return _as_list(call())
    except Failed as failed:
        return failed.reports
    except _Unrecorded as error:
        if error.interrupted:
            raise KeyboardInterrupt from None
        return _despite(server_fault(store, error), outcome)
    except (Abort, Pause, ObjectNotFound, UnfinishedRun):
        raise_if_cancelled()  # if it was the calling flow that was cancelled
        return outcome or [Report(name, failure="it was stopped in Prefect")]
    except Exception as error:
        if not (fault := server_fault(store, error)):
            raise
        return _despite(fault, outcome)
    finally:
        _OUTCOME.reset(token)


def _despite(fault: str | None, outcome: list[Report]) -> list[Report]:
    if not outcome:
        raise PrefectUnavailable(fault) from None
    first, note = outcome[0], f"A later command will tell Prefect how it ended, since {fault}."
    return [first if note in first.notes else replace(first, notes=[*first.notes, note]), *outcome[1:]]


@contextmanager
def _quick_in_an_outage(client: SyncPrefectClient) -> Iterator[None]:
    try:
        yield
    finally:
        if _OUTCOME.get(None) is not None and not isinstance(error := sys.exception(), Abort):
            try:
                check_reachable(client)
            except httpx.HTTPError as outage:
                raise _Unrecorded(interrupted=not isinstance(error, Exception | None)) from outage


@contextmanager
def _supervision(context: Any) -> Iterator[list[Report]]:
    run, client, outcome = context.flow_run, context.client, _OUTCOME.get([])
    store = Store.at(getattr(context.parameters.get("job"), "store", None))
    with hold_marker(store, run.id) as marker:
        try:
            if not REQUESTS.get():
                settle(store)
            with watched(client, run.id):
                yield outcome
        except Cancelled as cancelled:
            outcome.append(Report(run.name, cancelled.run_id, failure=str(cancelled)))
            record(marker, StateType.CANCELLED)
            with suppress(httpx.HTTPError, ObjectNotFound):
                if not is_waiting(client.read_flow_run(run.id)):
                    end(client, run.id, StateType.CANCELLED, "")
            raise Abort(str(cancelled)) from None  # after which Prefect's engine leaves the state alone
        except Exception as error:
            outcome += error.reports if isinstance(error, Failed) else []
            record(marker, StateType.FAILED, redacted(error))
            raise
        except BaseException:
            record(marker, StateType.CRASHED, "It was interrupted.")
            raise
        record(marker, StateType.COMPLETED)


def _as_list(result: Report | list[Report]) -> list[Report]:
    return result if isinstance(result, list) else [result]
