"""Gymnasium environments: a network is scored on fresh episodes."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from functools import partial
from pathlib import Path

import numpy as np

from rlalgos.arrays import PerSeed
from rlalgos.evaluation.episodes import demonstration, score_networks
from rlalgos.evaluation.metrics import Metrics
from rlalgos.kinds.kind import Kind
from rlalgos.neural.policy import NetworkPolicy
from rlalgos.problems.control import Control
from rlalgos.problems.environments import history, ignores_seed
from rlalgos.training.learned import Learned, rows_of
from rlalgos.workers.pool import shares, spread, workers_for
from rlalgos.workers.worker import Worker


class EnvironmentKind(Kind[Control, NetworkPolicy]):
    def policy(self, tables: PerSeed, row: int) -> NetworkPolicy:
        return NetworkPolicy.from_tables(rows_of(tables, [row]))

    def score(self, policies: Sequence[NetworkPolicy], seeds: Sequence[int], stream: int) -> list[Metrics]:
        with self.workers(len(seeds)) as workers:
            parts = shares(len(seeds), len(workers))
            jobs = [partial(score_networks, self.problem, policies[rows], seeds[rows], stream) for rows in parts]
            return [metrics for part in spread(workers, jobs) for metrics in part]

    def draw(self, learned: Learned, row: int, title: str, folder: Path) -> None:
        from rlalgos.plots import robots
        from rlalgos.plots.style import save_gif

        if self.problem.dynamics == "cartpole":
            observations = demonstration(self.problem, self.policy(learned.tables, row), learned.seeds[row])
            save_gif(robots.pole(observations), folder / "pole.gif", 20 * robots.POLE_STRIDE)

    def workers(self, count: int, *needs: object) -> AbstractContextManager[Sequence[Worker]]:
        """PyTorch and Python environments hold the GIL, and an environment may crash or hang."""
        return workers_for(self.problem.source, partial(history, self.problem), count, needs)

    def yardsticks(self) -> Metrics:
        return {} if self.problem.threshold is None else {"threshold": self.problem.threshold}

    def exported(self, policy: NetworkPolicy) -> PerSeed:
        actions = {"actions": np.array(self.problem.actions), "first_action": np.array(self.problem.first_action)}
        return {name: table[0] for name, table in policy.tables().items()} | actions

    def why_unrepeatable(self) -> str | None:
        with self.workers(1) as workers:
            [ignores] = spread(workers, [partial(ignores_seed, self.problem)])
        return f"{self.problem.source} ignores its seed, so no run on it repeats." if ignores else None
