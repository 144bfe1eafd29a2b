"""Errors of Prefect's server, as messages."""

import httpx
from prefect.settings import get_current_settings

from tasks.storage.store import Store, StoreError, redacted


class PrefectUnavailable(StoreError):
    """Prefect's server cannot start a flow run, so there is no use in trying the next."""


def server_fault(store: Store, error: BaseException) -> str | None:
    """The cause, if the error came from a request to Prefect's server."""
    failed = next((each for each in (error, error.__cause__) if isinstance(each, httpx.HTTPError)), None)
    if not failed:
        return None
    if isinstance(failed, httpx.HTTPStatusError):
        what = f"answers {failed.response.status_code} {failed.response.reason_phrase}"
    else:
        what = f"does not answer: {redacted(failed) or type(failed).__name__}"
    return store.disk_fault() or f"the Prefect server {redacted(get_current_settings().api.url)} {what}"
