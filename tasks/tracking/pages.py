"""MLflow's web application."""

import json
import os
import re
from pathlib import Path
from string import Template
from typing import Any

from starlette.responses import HTMLResponse, PlainTextResponse, RedirectResponse

from tasks.storage.store import Store
from tasks.tracking import database
from tasks.tracking.leases import mark_killed
from tasks.tracking.views import list_view, runs_page

RUNS = "/runs"
"""Leads to the runs on all the problems that there are by then."""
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

    index = HTMLResponse(_index(), headers={"Cache-Control": "no-cache"})

    def answer(path: str) -> Any:
        if _RISKY.search(path):
            return PlainTextResponse("These pages do not offer that.", 403)
        if path == RUNS:
            mark_killed(store)
            return RedirectResponse(f"/{runs_page(store)}", 303)
        return index if path == "/" else app

    async def routed(scope: Any, receive: Any, send: Any) -> None:
        await answer(scope.get("path", ""))(scope, receive, send)

    return routed


def _index() -> str:
    """MLflow's one page, with our defaults."""
    from mlflow import server

    ours = Template(Path(__file__).with_name("pages.html").read_text("utf-8")).safe_substitute(
        view=json.dumps(list_view())
    )
    theirs = Path(server.__file__).parent / server.REL_STATIC_DIR / "index.html"
    return theirs.read_text("utf-8").replace("</head>", f"{ours}</head>")
