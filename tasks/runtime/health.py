"""Whether an MLflow or Prefect server is there."""

from contextlib import suppress

import httpx

from tasks.storage.store import redacted


def probe(url: object, timeout: float | httpx.Timeout) -> None:
    """Any answer will do. No login is sent and the answer is not used, so the certificate is not checked."""
    httpx.get(f"{redacted(url).rstrip('/')}/health", timeout=timeout, verify=False)


def check_reachable(url: object) -> None:
    """Raises at once where Prefect's client would keep trying. A server that is slow, or starting, passes."""
    with suppress(httpx.ReadTimeout):
        probe(url, httpx.Timeout(0.1, connect=3))
