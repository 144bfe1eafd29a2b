"""The addresses of MLflow's and Prefect's pages. MLflow's are relative, so that they hold on any port."""

from collections.abc import Mapping
from urllib.parse import quote, urlencode

from tasks.tracking import tags


def page(route: str, **query: str) -> str:
    # Without the last part, MLflow opens its view for generative models, which shows no runs.
    return f"#/{route}?{urlencode(query | {'workflowType': 'machine_learning'}, quote_via=quote)}"


def run_page(experiment_id: str | None, run_id: str, artifact: str | None = None) -> str:
    """Without the experiment's id, MLflow looks it up."""
    route = f"experiments/{experiment_id}/runs/{run_id}" if experiment_id else f"runs/{run_id}"
    return page(f"{route}/artifacts/{artifact}" if artifact else route)


def flow_run_page(labels: Mapping[str, str]) -> str:
    """Of the flow run that made the run with these tags."""
    pages = labels.get(tags.PREFECT_PAGES) or labels[tags.PREFECT_SERVER].rstrip("/").removesuffix("/api")
    return f"{pages.rstrip('/')}/runs/flow-run/{labels[tags.FLOW_RUN]}"
