"""Schedules, as Prefect deployments."""

import platform
from typing import Any

from prefect import get_client
from prefect.client.schemas.actions import DeploymentUpdate
from prefect.client.schemas.filters import DeploymentFilter, DeploymentFilterTags
from prefect.client.schemas.responses import DeploymentResponse
from prefect.schedules import Cron, Interval
from prefect.types.entrypoint import EntrypointType

from flows.experiment import run_experiment
from flows.scheduler.timing import Timing
from flows.schedules import run_schedule
from flows.servers.session import PrefectServer
from flows.servers.team_server import TeamServer
from flows.supervision.endings import paged
from rlalgos.errors import unknown
from tasks.storage.store import Store

FORM = "any experiment"
"""The deployment whose form in Prefect's pages shows an experiment's fields."""


class Schedules:
    """One store's deployments.

    On a team's server, their names and their tag end in the store's id, which keeps them apart from other people's.
    """

    def __init__(self, store: Store, server: PrefectServer) -> None:
        self._ending = f" {store.keyed('id')[:12]}" if isinstance(server, TeamServer) else ""
        self._tag = "rlalgos" + self._ending
        if self._ending:
            self._adopt(f"rlalgos {platform.node()} {store.port}")

    def add(self, name: str, timing: Timing, parameters: dict[str, Any]) -> None:
        """A schedule of the same name is replaced."""
        when = Cron(timing.cron, timezone=timing.timezone) if timing.cron else Interval(timing.seconds)
        self._deploy(
            run_schedule, name, schedule=when, parameters={"name": name, **parameters}, description=str(timing)
        )

    def renew_forms(self) -> None:
        """Those by which Prefect's pages start a run. A schedule has the form of the release that added it."""
        self._deploy(run_experiment, FORM, description="Start a custom run to train any experiment.")
        with get_client(sync_client=True) as client:
            for each in self.scheduled().values():
                client.update_deployment(
                    each.id, DeploymentUpdate(parameter_openapi_schema=run_schedule.parameters.model_dump_for_openapi())
                )

    def deployments(self) -> dict[str, DeploymentResponse]:
        return {each.name.removesuffix(self._ending): each for each in _tagged(self._tag)}

    def scheduled(self) -> dict[str, DeploymentResponse]:
        return {name: each for name, each in self.deployments().items() if name != FORM}

    def remove(self, name: str) -> None:
        if name not in (known := self.scheduled()):
            raise unknown("schedule", name, known)
        with get_client(sync_client=True) as client:
            client.delete_deployment(known[name].id)

    def _deploy(self, deployed: Any, name: str, **options: Any) -> None:
        earlier = self.deployments().get(name)
        name = earlier.name if earlier else name + self._ending
        deployed.to_deployment(name, tags=[self._tag], entrypoint_type=EntrypointType.MODULE_PATH, **options).apply()

    def _adopt(self, earlier_tag: str) -> None:
        """Release 0.1.0 tagged deployments by the machine and the store's path."""
        for deployment in _tagged(earlier_tag):
            tags = [self._tag if tag == earlier_tag else tag for tag in deployment.tags]
            with get_client(sync_client=True) as client:
                client.update_deployment(deployment.id, DeploymentUpdate(tags=tags))


def _tagged(tag: str) -> list[DeploymentResponse]:
    with get_client(sync_client=True) as client:
        return paged(client.read_deployments, deployment_filter=DeploymentFilter(tags=DeploymentFilterTags(all_=[tag])))
