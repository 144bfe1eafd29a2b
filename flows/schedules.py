"""Schedules, as Prefect deployments."""

import platform
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from prefect import flow, get_client
from prefect.client.schemas.filters import DeploymentFilter, DeploymentFilterTags
from prefect.client.schemas.responses import DeploymentResponse
from prefect.schedules import Cron, Interval
from prefect.types.entrypoint import EntrypointType

from flows.experiment import checked, run_each, run_experiment
from flows.job import Job
from flows.servers import PrefectServer
from flows.timing import Timing
from rlalgos.errors import InputError, unknown
from rlalgos.experiments.experiment import Changes
from rlalgos.experiments.resolve import plan
from tasks.descriptions import flow_labels
from tasks.report import Report
from tasks.store import Store
from tasks.tracking import tags
from tasks.tracking.run import tracked

FORM = "any experiment"
"""The deployment whose form in Prefect's pages shows an experiment's fields."""


@flow(name="schedule", flow_run_name="{name}", persist_result=False)
def run_schedule(
    name: str, experiments: list[str], changes: Changes, folder: str, dask: str | None = None
) -> list[Report]:
    """Read the experiments and their files anew, and run them. Paths are relative to `folder`."""
    sys.path.append(folder)  # for the user's own environments; last, so that it cannot replace our packages
    try:
        planned = plan(experiments, changes, Path(folder))
    except InputError as error:  # tracked too, or a broken check would look like one that never fails
        with tracked(Store.at()) as run:
            run.open(
                name,
                "schedules that could not start",
                {},
                {tags.KIND: "experiment", tags.SCHEDULE: name} | flow_labels(),
            )
            run.failure = str(error)
        return checked([Report(name, run.id, run.experiment_id, failure=run.failure)])
    return checked(run_each(planned, Job(tags={tags.SCHEDULE: name}, dask=dask)))


@dataclass(frozen=True)
class Schedules:
    """One store's deployments. On a team's server, a tag keeps them apart from those of other machines."""

    tag: str

    @classmethod
    def of(cls, store: Store, server: PrefectServer) -> "Schedules":
        return cls("rlalgos" if server.log else f"rlalgos {platform.node()} {store.port}")

    def add(self, name: str, timing: Timing, parameters: dict[str, Any]) -> None:
        """A schedule of the same name is replaced."""
        when = Cron(timing.cron, timezone=timing.timezone) if timing.cron else Interval(timing.seconds)
        self._deploy(
            run_schedule, name, schedule=when, parameters={"name": name, **parameters}, description=str(timing)
        )

    def add_form(self) -> None:
        self._deploy(run_experiment, FORM, description="Start a custom run to train any experiment.")

    def deployments(self) -> list[DeploymentResponse]:
        with get_client(sync_client=True) as client:
            return client.read_deployments(
                deployment_filter=DeploymentFilter(tags=DeploymentFilterTags(all_=[self.tag]))
            )

    def scheduled(self) -> dict[str, DeploymentResponse]:
        return {deployment.name: deployment for deployment in self.deployments() if deployment.name != FORM}

    def remove(self, name: str) -> None:
        if name not in (known := self.scheduled()):
            raise unknown("schedule", name, known)
        with get_client(sync_client=True) as client:
            client.delete_deployment(known[name].id)

    def _deploy(self, deployed: Any, name: str, **options: Any) -> None:
        deployed.to_deployment(name, tags=[self.tag], entrypoint_type=EntrypointType.MODULE_PATH, **options).apply()
