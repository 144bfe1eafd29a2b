"""Whether an MLflow or Prefect server is there."""

import httpx

from tasks.storage.store import redacted


def probe(url: object, timeout: float | httpx.Timeout) -> None:
    """Any answer will do. No login is sent and the answer is not used, so the certificate is not checked."""
    httpx.get(f"{redacted(url).rstrip('/')}/health", timeout=timeout, verify=False)
