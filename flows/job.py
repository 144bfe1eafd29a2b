"""How an experiment is run, as opposed to what it is."""

from rlalgos.settings import Model


class Job(Model):
    store: str | None = None
    """The store's folder. By default RLALGOS_STORE, or ./mlruns."""
    resume: str | None = None
    """The id of an interrupted run to finish."""
    tags: dict[str, str] = {}
    """More tags for the MLflow run."""
    pictures: bool = True
    """Draw more pictures than the learning curves, and log the model."""
    dask: str | None = None
    """The address of a Dask scheduler over which to spread a suite."""
