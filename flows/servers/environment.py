"""Settings for Prefect and MLflow that have to be there before they are imported. The user's own win."""

import os

_NOTHING_CALLS_HOME = {
    "DO_NOT_TRACK": "1",
    "MLFLOW_DISABLE_TELEMETRY": "true",
    "MLFLOW_MODEL_CATALOG_URI": "",
    "MLFLOW_SKIP_PIP_REQUIREMENTS_CHECK": "true",
    "PREFECT_SERVER_ANALYTICS_ENABLED": "false",
    "PREFECT_CLOUD_ENABLE_ORCHESTRATION_TELEMETRY": "false",
    "PREFECT_SERVER_UI_SHOW_PROMOTIONAL_CONTENT": "false",
    "PREFECT_TELEMETRY_ENABLE_RESOURCE_METRICS": "false",
}
_NO_CHATTER = {
    "MLFLOW_DISABLE_AGENT_HINT": "1",
    "MLFLOW_ENABLE_ARTIFACTS_PROGRESS_BAR": "false",
    "MLFLOW_LOGGING_LEVEL": "CRITICAL",
    "MLFLOW_SUPPRESS_PRINTING_URL_TO_STDOUT": "true",
    "PREFECT_LOGGING_HANDLERS_CONSOLE_LEVEL": "CRITICAL",
}
_NO_LONG_WAITS = {  # the tasks do the retrying, and a later command tells Prefect what it missed
    "MLFLOW_HTTP_REQUEST_MAX_RETRIES": "1",
    "MLFLOW_HTTP_REQUEST_TIMEOUT": "30",
    "PREFECT_CLIENT_MAX_RETRIES": "3",
}


def set_defaults() -> None:
    for name, value in (_NOTHING_CALLS_HOME | _NO_CHATTER | _NO_LONG_WAITS).items():
        os.environ.setdefault(name, value)
    _keep_proxies_from_this_machine()


def _keep_proxies_from_this_machine() -> None:
    """A proxy cannot reach the store's servers, and would be sent their login. Libraries read either spelling."""
    hosts = os.environ.get("no_proxy", os.environ.get("NO_PROXY", ""))
    if hosts != "*" and "127.0.0.1" not in hosts.split(","):
        hosts = f"{hosts},127.0.0.1".lstrip(",")
    os.environ.update(no_proxy=hosts, NO_PROXY=hosts)
