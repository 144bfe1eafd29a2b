"""How a run describes itself in MLflow: its parameters, tags and summary."""

import re
from hashlib import sha256
from typing import Any

from prefect.runtime import flow_run
from prefect.settings import get_current_settings

from rlalgos.evaluation.scores import Scores
from rlalgos.experiments.experiment import Experiment
from rlalgos.experiments.files import input_files
from rlalgos.experiments.resolve import Setup
from rlalgos.problems.catalog import fingerprint
from tasks.reporting.report import Report, best_possible, score_text
from tasks.storage.provenance import conditions, provenance
from tasks.storage.store import redacted
from tasks.tracking import tags
from tasks.tracking.lookup import flow_link


def parameters(experiment: Experiment) -> dict[str, Any]:
    """A file goes by its name, since the run has its own copy. `seed` and `seeds` are the runs' own keys."""
    seeds, names = experiment.seed_list, {key: path.name for key, path in input_files(experiment).items()}
    shown = len(seeds) if seeds == tuple(range(len(seeds))) else list(seeds[:400])
    given = (experiment.parameters() | names).items()
    return {f"settings.{key}" if key in ("seed", "seeds") else key: value for key, value in given} | {"seeds": shown}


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
    return {tags.FLOW_RUN: str(flow_run.id), tags.PREFECT_SERVER: redacted(get_current_settings().api.url)}


def failure(experiment: Experiment, scores: Scores) -> str | None:
    missed = experiment.missed(scores.metrics)
    return "every seed diverged" if scores.best is None else f"missed {', '.join(missed)}" if missed else None


def summary(setup: Setup, report: Report) -> str:
    """Markdown."""
    experiment, link = setup.experiment, flow_link(flow_labels()[tags.PREFECT_SERVER], report.flow_run_id)
    algorithm = parameters(experiment)["algorithm"]
    cells = report.solved(), score_text(report.metrics), best_possible(report.metrics)
    verdict = [f"Rerun: {report.verdict}. {report.reason}"] if report.verdict else []
    notes = [*report.notes, *verdict, *([f"Failed: {report.failure}."] if report.failure else [])]
    return "\n\n".join(
        [
            f"**{_plain(algorithm)}** on {_plain(setup.problem_label)}, discount {experiment.discount}.",
            f"| Seeds solved | Score | Optimum |\n|---|---|---|\n| {' | '.join(map(_plain, cells))} |",
            *map(_plain, notes),
            f"Run it again with `rlalgos rerun {report.run_id}`. [Its flow run in Prefect]({link}).",
        ]
    )


def _plain(text: str) -> str:
    """Text that Markdown shows as it is."""
    return re.sub(r"([\\`*_\[\]<>&#|~$!])", lambda match: f"&#{ord(match[0])};", " ".join(text.split()))
