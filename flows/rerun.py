"""The flow that runs a stored experiment again. Its `log` stage checks the result against the original."""

from flows.experiment import Job, attempt
from flows.suite import summarised
from flows.supervision.supervised import flow
from rlalgos.experiments.experiment import Experiment
from tasks.reporting.report import Report
from tasks.tracking import tags


@flow("rerun", "{experiment.title} again")
def rerun(original_id: str, experiment: Experiment, job: Job, varied: bool) -> list[Report]:
    labels = {tags.RERUN_OF: original_id} | ({tags.VARIATION: "true"} if varied else {})
    return summarised([attempt(experiment, job.model_copy(update={"tags": labels}))], job)
