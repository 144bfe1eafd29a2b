"""A rerun's verdict. It is part of the run, so that its status tells it and a resumed rerun gets one too."""

from dataclasses import replace
from zipfile import BadZipFile

from rlalgos.evaluation.verdict import Outcome, Verdict, verdict
from rlalgos.experiments.resolve import Setup
from tasks.reporting.report import Report
from tasks.storage.provenance import conditions
from tasks.storage.store import StoreError, Unreachable
from tasks.tracking import tags
from tasks.tracking.run import TrackedRun
from tasks.tracking.stored import StoredRun


def judged(report: Report, run: TrackedRun, setup: Setup, outcome: Outcome) -> Report:
    """The report with its verdict, if the run repeats one that finished."""
    if tags.RERUN_OF not in run.labels or tags.VARIATION in run.labels:
        return report
    original = StoredRun(run.store, run.client.get_run(run.labels[tags.RERUN_OF])).whole
    if not original.has_results:
        return replace(report, notes=[*report.notes, "The original never finished, so there is nothing to compare."])
    found = _verdict(original, outcome, setup)
    failure = "it differs from the original" if found.word == "different" else report.failure
    return replace(report, verdict=found.word, reason=found.reason, failure=failure)


def _verdict(original: StoredRun, again: Outcome, setup: Setup) -> Verdict:
    try:
        if not original.inputs_intact:
            return Verdict("different", "The stored experiment or input files are not those that the original ran on.")
        intact, outcome = original.results_intact, Outcome(original.seeds, original.tables, original.scores.seeds)
        changes = original.changes_since(conditions())
        if tags.RESTARTED in original.tags:
            changes.append("the original resumed with new episodes")
        found = verdict(outcome, again, changes if intact else [])
    except Unreachable:
        raise
    except (StoreError, ValueError, LookupError, TypeError, EOFError, BadZipFile) as error:
        return Verdict("different", f"The original's tables or scores cannot be read: {error}.")
    if not intact:
        difference = f" {found.reason}" if found.word == "different" else ""
        return Verdict("different", f"The original's files were changed after its run.{difference}")
    if found.word == "identical":
        return found
    if cause := setup.kind.why_unrepeatable():
        return Verdict("different", f"{cause} {found.reason}")
    if setup.experiment.imports_code:
        return replace(found, reason=f"{found.reason} The module that it imports is not stored, and may have changed.")
    return found
