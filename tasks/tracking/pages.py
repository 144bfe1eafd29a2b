"""MLflow's web application."""

import os
from typing import Any

from tasks.store import Store


def application(store: Store) -> Any:
    """As `mlflow server` sets it up, in one process. It refuses foreign hosts and origins by itself."""
    from mlflow.server import constants

    os.environ[constants.BACKEND_STORE_URI_ENV_VAR] = store.tracking_uri
    os.environ[constants.ARTIFACT_ROOT_ENV_VAR] = store.artifacts.as_uri()
    os.environ["MLFLOW_SERVER_ENABLE_JOB_EXECUTION"] = "false"
    from mlflow.server.fastapi_app import app

    return app
