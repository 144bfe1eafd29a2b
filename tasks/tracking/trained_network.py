"""A stored run's network, set to play on an environment that may have other options than it trained with."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

from rlalgos import catalog
from rlalgos.compiled.random import EVALUATION
from rlalgos.errors import InputError, located
from rlalgos.evaluation.metrics import Metrics
from rlalgos.experiments.files import experiment_as_written
from rlalgos.formats.yaml_text import value_text
from rlalgos.kinds.environment import EnvironmentKind
from rlalgos.kinds.kind import Show
from rlalgos.neural.settings import GradientSettings
from rlalgos.problems.control import Control
from rlalgos.training.learned import Learned, rows_of
from tasks.tracking.stored import StoredRun

SETTINGS = {"evaluation_episodes": 100, "masks": False}
"""Those that can be changed, with the values of a run of format 1."""


def has_network(run: StoredRun) -> bool:
    return "stochastic" in run.best_tables


@dataclass(frozen=True)
class TrainedNetwork:
    kind: EnvironmentKind
    learned: Learned  # of one seed
    notes: list[str]

    @classmethod
    def of(cls, run: StoredRun, source: str, given: Mapping[str, Any], trust_code: bool = False) -> Self:
        """The run's best seed, or the seed that it is. `given` has keys as for `--set`."""
        options, changes = catalog.split_settings(source, given, SETTINGS)
        problem = catalog.load(source, options, None, [Control]).problem
        if not isinstance(problem, Control):
            raise InputError(f"the run {run.id[:8]} has a network, which needs a Gymnasium environment, not {source}")

        then, whole, row = experiment_as_written(run.file("experiment.yaml")), run.whole, run.best_row
        settings = {key: then.settings.get(key, otherwise) for key, otherwise in SETTINGS.items()} | changes
        if "weight_0" not in whole.tables:
            settings["network"] = run.experiment(trust_code).settings["network"]
        kind = EnvironmentKind(problem, GradientSettings.checked(settings))
        steps = int(run.labels["steps"][row]) if "steps" in run.labels else 0
        learned = Learned((whole.seeds[row],), rows_of(whole.tables, [row]), run.curves, {}, [steps])
        with located(f"the network of run {run.id[:8]} does not fit {source}"):
            if (actions := run.labels.get("actions")) not in (None, kind.labels()["actions"]):
                raise InputError(f"it learned the actions {actions}, and these are {problem.action_space.space}")
            kind.policy(learned.tables, 0)

        unset = [
            f"problem.{key}={value_text(value)}" for key, value in then.problem.options.items() if key not in options
        ]
        notes = [f"The run trained with {', '.join(unset)}, which is not set here."] if unset else []
        return cls(kind, learned, notes)

    def scored(self, show: Show) -> tuple[Metrics, list[str]]:
        """With the run's own options, these are the episodes that the run scored the seed on."""
        [metrics] = self.kind.score(self.learned, [0], EVALUATION, show)
        return metrics | self.kind.yardsticks(), self.notes + self.kind.caveats([metrics])
