"""MLflow's web application."""

import os
import re
from typing import Any

from starlette.responses import PlainTextResponse

from tasks.storage.store import Store
from tasks.tracking import database

_RISKY = re.compile(r"/mlflow/+(assistant|experiments/+create)")
"""The assistant runs commands, and a new experiment can point at any folder to read it."""


def application(store: Store) -> Any:
    """As `mlflow server` sets it up, in one process. It refuses foreign hosts and origins by itself."""
    from mlflow.server import constants

    os.environ[constants.BACKEND_STORE_URI_ENV_VAR] = database.prepared(store)
    os.environ[constants.ARTIFACT_ROOT_ENV_VAR] = store.artifacts.as_uri()
    os.environ["MLFLOW_SERVER_ENABLE_JOB_EXECUTION"] = "false"
    os.environ["MLFLOW_ENABLE_AI_GATEWAY"] = "false"
    from mlflow.server.fastapi_app import app

    async def guarded(scope: Any, receive: Any, send: Any) -> None:
        refused = _RISKY.search(scope.get("path", ""))
        await (PlainTextResponse("These pages do not offer that.", 403) if refused else app)(scope, receive, send)

    return guarded
