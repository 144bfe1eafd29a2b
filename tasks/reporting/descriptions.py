"""How a run describes itself in MLflow: its parameters and tags."""

from hashlib import sha256

from prefect.runtime import flow_run
from prefect.settings import get_current_settings

from rlalgos.catalog import fingerprint
from rlalgos.evaluation.scores import Scores
from rlalgos.experiments.experiment import Experiment
from rlalgos.experiments.files import input_files
from rlalgos.formats.yaml_text import value_text
from tasks.storage.provenance import conditions, provenance
from tasks.storage.store import redacted
from tasks.tracking import tags


def parameters(experiment: Experiment) -> dict[str, str]:
    """A file goes by its name, since the run has its own copy. `seed` and `seeds` are the runs' own keys."""
    seeds, names = experiment.seed_list, {key: path.name for key, path in input_files(experiment).items()}
    shown = len(seeds) if seeds == tuple(range(len(seeds))) else list(seeds[:400])
    given = {key: value_text(value) for key, value in (experiment.parameters() | names).items()}
    renamed = {f"settings.{key}" if key in ("seed", "seeds") else key: value for key, value in given.items()}
    return renamed | {"seeds": value_text(shown)}


def result_key(experiment: Experiment) -> str:
    """The same for resolved experiments that must give the same result here."""
    inputs = {key: fingerprint(path) for key, path in input_files(experiment).items()}
    parameters = sorted((experiment.parameters() | inputs).items())
    return sha256(ascii([parameters, experiment.seed_list, conditions()]).encode()).hexdigest()


def labels(experiment: Experiment) -> dict[str, str]:
    versions = {tags.VERSION + name: version for name, version in provenance().items()}
    source = {"mlflow.source.name": "rlalgos", "mlflow.source.git.commit": provenance()["commit"]}
    return {tags.KIND: "experiment", tags.KEY: result_key(experiment)} | flow_labels() | versions | source


def flow_labels() -> dict[str, str]:
    settings = get_current_settings()
    servers = {tags.PREFECT_SERVER: redacted(settings.api.url), tags.PREFECT_PAGES: redacted(settings.ui_url)}
    return {tags.FLOW_RUN: str(flow_run.id)} | servers


def failure(experiment: Experiment, scores: Scores) -> str | None:
    missed = experiment.missed(scores.metrics)
    return "every seed diverged" if scores.best is None else f"missed {', '.join(missed)}" if missed else None
