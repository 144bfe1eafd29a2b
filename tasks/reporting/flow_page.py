"""What a flow run's page in Prefect shows of its MLflow run. No result depends on it, so its faults are ignored."""

import base64
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event, Thread
from typing import Any

import httpx
from coolname.data import config as made_up_words
from prefect.client.schemas.actions import ArtifactCreate, ArtifactUpdate
from prefect.context import FlowRunContext
from prefect.logging import get_run_logger

from rlalgos.training.training import Training
from tasks.reporting.document import Link, Picture, Summary, as_markdown, line_markdown
from tasks.runtime.health import check_reachable
from tasks.storage.store import Store, StoreError
from tasks.tracking.client import client_of

PROGRESS_SECONDS = 2


def typed_name() -> str | None:
    """The name that someone gave this flow run when they started it. Prefect's own are like `brave-otter`."""
    if not ((context := FlowRunContext.get()) and (run := context.flow_run) and run.deployment_id):
        return None
    words: Any = made_up_words
    made_up = all(
        any(word in words[kind]["words"] for kind in words[part]["lists"])
        for word, part in zip(run.name.partition("-")[::2], words["an"]["lists"], strict=True)
    )
    return None if made_up or run.auto_scheduled else run.name.strip()


def post(store: Store, summary: Summary) -> None:
    """As an artifact of the current flow run."""
    if (context := FlowRunContext.get()) and context.flow_run:
        pages = f"{store.lasting_pages}/"
        text = as_markdown(summary, pages, partial(_inlined, store))
        first = line_markdown(list(map(str, summary.lines[0])), pages)
        with suppress(httpx.HTTPError):
            _create(context, "markdown", text, first)


def log_link(store: Store, address: str) -> None:
    if FlowRunContext.get():
        get_run_logger().info("In MLflow: %s/%s", store.lasting_pages, address)


@contextmanager
def showing_progress(store: Store, training: Training, run: Link) -> Iterator[None]:
    """From a thread, so that training never waits for Prefect's server."""
    context, done = FlowRunContext.get(), Event()

    def progress() -> tuple[float, str]:
        share = 1 if training.finished else training.position / training.budget
        text = f"{share:.0%} trained: {training.position:,} {training.unit} of "
        return round(100 * share, 1), line_markdown([text, run], f"{store.lasting_pages}/")

    def report(context: Any) -> None:
        artifact, last = None, False
        while not last:
            with suppress(Exception):
                last, (share, text) = done.is_set(), progress()
                if artifact:
                    context.client.update_artifact(artifact.id, ArtifactUpdate(data=share, description=text))
                else:
                    artifact = _create(context, "progress", share, text)
            done.wait(PROGRESS_SECONDS)

    (thread := Thread(target=report, args=[context], daemon=True)).start()
    try:
        yield
    finally:
        done.set()
        thread.join(PROGRESS_SECONDS)


def _create(context: Any, kind: str, data: object, description: str) -> Any:
    check_reachable(context.client.api_url)
    artifact = ArtifactCreate(type=kind, data=data, description=description, flow_run_id=context.flow_run.id)
    return context.client.create_artifact(artifact)


def _inlined(store: Store, picture: Picture) -> str | None:
    """MLflow's pages may be down when Prefect's are read."""
    with suppress(StoreError), TemporaryDirectory() as folder:
        path = Path(client_of(store).download_artifacts(picture.run_id, picture.path, folder))
        return f"data:image/png;base64,{base64.b64encode(path.read_bytes()).decode()}"
    return None
