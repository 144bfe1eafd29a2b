"""The flow that runs a stored experiment again, and checks the result against the original."""

from dataclasses import replace
from zipfile import BadZipFile

from prefect import flow

from flows.experiment import attempt, checked
from flows.job import Job
from rlalgos.evaluation.verdict import Outcome, Verdict, verdict
from rlalgos.experiments.experiment import Experiment
from rlalgos.experiments.resolve import set_up
from rlalgos.problems.control import Control
from tasks import artifacts
from tasks.provenance import conditions
from tasks.report import Report
from tasks.store import StoreError
from tasks.tracking import tags
from tasks.tracking.client import client_of
from tasks.tracking.stored import StoredRun, load_run


@flow(name="rerun", flow_run_name="{experiment.title} again", persist_result=False)
def rerun(original_id: str, experiment: Experiment, job: Job, varied: bool) -> list[Report]:
    """A variation, or a rerun of a run that never finished, has no verdict."""
    original = load_run(original_id, job.store)
    report = attempt(experiment, job.model_copy(update={"tags": {tags.RERUN_OF: original.id}}))
    if report.run_id and report.seeds and not varied:
        if not original.complete:
            return checked(
                [replace(report, notes=[*report.notes, "The original never finished, so there is nothing to compare."])]
            )
        found = _judge(original, load_run(report.run_id, job.store), experiment)
        client_of(original.store).set_tag(report.run_id, tags.VERDICT, found.word)
        failure = "it differs from the original" if found.word == "different" else report.failure
        report = replace(report, verdict=found.word, reason=found.reason, failure=failure)
    return checked([report])


def _judge(original: StoredRun, again: StoredRun, experiment: Experiment) -> Verdict:
    whole = original.whole
    try:
        sealed = artifacts.seal(whole.file("tables.npz"), whole.file("scores.json")) == whole.tags[tags.SEAL]
        outcome = Outcome(whole.seeds, whole.tables, whole.scores.seeds)
    except (StoreError, ValueError, KeyError, TypeError, BadZipFile) as error:
        return Verdict("different", f"The original's tables or scores cannot be read: {error}.")
    changes = whole.changes_since(conditions())
    if tags.RESTARTED in whole.tags:
        changes.append("the original resumed with new episodes")
    found = verdict(outcome, Outcome(again.seeds, again.tables, again.scores.seeds), changes if sealed else [])
    if not sealed and found.word == "different":
        return Verdict("different", f"The original's files were changed after its run. {found.reason}")
    if found.word == "identical":
        return found
    if isinstance(problem := set_up(experiment).problem, Control) and problem.ignores_seed():
        return Verdict("different", f"{problem.source} ignores its seed, so no run on it repeats. {found.reason}")
    if experiment.imports_code:
        return replace(found, reason=f"{found.reason} The module that it imports is not stored, and may have changed.")
    return found
