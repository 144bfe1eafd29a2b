"""The flow that a schedule fires. Stored schedules name it by its module path, and hold its parameters."""

import sys
from pathlib import Path

from flows.experiment import Job
from flows.suite import run_each, summarised
from flows.supervision.supervised import flow
from rlalgos.errors import exits_as_errors
from rlalgos.experiments.assignments import settings
from rlalgos.experiments.experiment import Changes
from rlalgos.experiments.resolve import plan
from tasks.reporting.descriptions import flow_labels
from tasks.reporting.report import Failed, Report, cause
from tasks.storage.store import Store
from tasks.tracking import tags
from tasks.tracking.run import tracked


@flow("schedule", "{name}")
def run_schedule(
    name: str,
    folder: str,
    experiments: tuple[str, ...] = (),
    changes: Changes | None = None,
    dask: str | None = None,
    assignments: tuple[str, ...] = (),
    folder_from_store: str | None = None,
) -> list[Report]:
    """Read the experiments and their files anew, and run them.

    Prefect's form leaves out whatever is empty, so all that can be has a default.

    Args:
        folder: Where relative paths start.
        assignments: KEY=VALUE, as for --set. They stay text, since JSON has no infinity and no numbers as keys.
        folder_from_store: The same folder, for when it has moved along with the store.
    """
    store, start = Store.at(), Path(folder)
    if folder_from_store and not start.exists():
        start = (store.folder / folder_from_store).resolve()
    sys.path.append(str(start))  # for the user's own environments; last, so that it cannot replace our packages
    try:
        with exits_as_errors():
            changes = changes or Changes()
            changes = changes.model_copy(update={"settings": changes.settings | settings(assignments)})
            planned = plan([each.strip() for each in experiments], changes, start)
    except Exception as error:  # tracked too, or a broken check would look like one that never fails
        with tracked(store) as run:
            labels = {tags.KIND: "experiment", tags.SCHEDULE: name} | flow_labels()
            run.open(name, "schedules that could not start", {}, labels)
            raise Failed([Report(name, run.id, run.experiment_id, failure=cause(error))]) from None
    job = Job(tags={tags.SCHEDULE: name}, dask=dask)
    return summarised(run_each(planned, job), job)
