"""What a user asked of the running flows in Prefect's pages, and the points at which they obey."""

import time
from contextvars import ContextVar
from dataclasses import dataclass


class Cancelled(KeyboardInterrupt):
    """Stops a run as Ctrl-C does, so that it keeps its checkpoint."""

    run_id: str | None = None  # of the MLflow run that it stopped


@dataclass
class Requests:
    """For one flow run. A thread that watches Prefect's server keeps them up to date."""

    pause: bool = False
    stop: str | None = None  # the reason
    stopping: bool = False


REQUESTS = ContextVar[tuple[Requests, ...]]("requests", default=())
"""Those of the current flow run, and of the ones that it is part of."""


def raise_if_cancelled() -> None:
    if reason := next((requests.stop for requests in REQUESTS.get() if requests.stop), None):
        for requests in REQUESTS.get():  # so that no second signal breaks into the end of an inner flow
            requests.stopping |= bool(requests.stop) or requests is REQUESTS.get()[-1]
        raise Cancelled(reason)


def obey() -> None:
    """Wait for as long as the user has paused the run, and stop if they have cancelled it."""
    raise_if_cancelled()
    while any(requests.pause for requests in REQUESTS.get()):
        time.sleep(0.1)
        raise_if_cancelled()
