"""Gymnasium environments: a network is scored on fresh episodes."""

import json
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Self

import numpy as np

from rlalgos.arrays import Array, PerSeed
from rlalgos.curves import Curves
from rlalgos.errors import InputError
from rlalgos.evaluation.diagnosis import diagnosis
from rlalgos.evaluation.episodes import Judging, demonstration
from rlalgos.evaluation.metrics import Metrics
from rlalgos.evaluation.monitoring import greedy_return
from rlalgos.kinds.kind import Exported, Kind, Show
from rlalgos.neural.network import network_of
from rlalgos.neural.policy import NetworkPolicy
from rlalgos.neural.settings import GradientSettings, NetworkSettings
from rlalgos.problems.control import LONGEST_EPISODE, Control
from rlalgos.problems.environments import gives_masks, history, ignores_seed
from rlalgos.problems.observations import described, mask_features, shape_of
from rlalgos.settings import Model
from rlalgos.training.learned import Learned, rows_of
from rlalgos.workers.pool import Job, shares, spread, spread_with_progress, workers_for
from rlalgos.workers.worker import Worker


class EnvironmentKind(Kind[Control, NetworkPolicy]):
    def __init__(self, problem: Control, settings: NetworkSettings | None = None) -> None:
        self._settings = settings = settings or NetworkSettings()
        own_file = settings.network if isinstance(settings, GradientSettings) else None
        # The compiled dynamics have the dense network inside their loop.
        dynamics = None if own_file else problem.dynamics
        problem = replace(problem, masked=problem.masked and settings.masks, dynamics=dynamics)
        super().__init__(problem)
        self._judging = Judging(problem, own_file, settings.evaluation_episodes)

    def with_settings(self, settings: Model) -> Self:
        return type(self)(self.problem, settings if isinstance(settings, NetworkSettings) else None)

    def check(self) -> None:
        if isinstance(self._settings, GradientSettings):
            network_of(self.problem, self._settings, self.problem.actions)

    def policy(self, tables: PerSeed, row: int) -> NetworkPolicy:
        return self._judging.policy(rows_of(tables, [row]))

    def along_the_way(self, tables: Callable[[], PerSeed], seeds: Sequence[int], steps: Array) -> PerSeed:
        if not isinstance(self._settings, GradientSettings):
            return {}
        found = tables()
        returns = [
            greedy_return(self.problem, self.policy(found, row), seed, steps[row]) for row, seed in enumerate(seeds)
        ]
        return {"greedy_return": np.array(returns)}

    def score(self, learned: Learned, rows: Sequence[int], stream: int, show: Show) -> list[Metrics]:
        def job(own: Sequence[int]) -> partial[Job[list[Metrics]]]:
            seeds, steps = [learned.seeds[row] for row in own], [learned.seed_steps[row] for row in own]
            return partial(self._judging.scores, rows_of(learned.tables, own), seeds, steps, stream)

        with self.workers(len(rows)) as workers:
            jobs = [job(rows[part]) for part in shares(len(rows), len(workers))]
            return [metrics for part in spread_with_progress(workers, jobs, show) for metrics in part]

    def draw(self, learned: Learned, row: int, title: str, folder: Path) -> None:
        from rlalgos.plots import robots
        from rlalgos.plots.style import save_gif

        if self.problem.dynamics == "cartpole":
            observations = demonstration(self.problem, self.policy(learned.tables, row), learned.seeds[row])
            save_gif(robots.pole(observations), folder / "pole.gif", 20 * robots.POLE_STRIDE)

    @property
    def has_video(self) -> bool:
        """The pole has a drawing of its own, which is quicker."""
        return self.problem.renders and self.problem.dynamics != "cartpole"

    def save_video(self, learned: Learned, row: int, path: Path) -> None:
        from rlalgos.plots.video import save_video

        if not self.problem.renders:
            raise InputError(f"{self.problem.source} has no rgb_array among its render_modes, so it has no video")
        job = partial(save_video, self._judging, rows_of(learned.tables, [row]), learned.seeds[row], path.absolute())
        with self.workers(1) as workers:
            spread(workers, [job])

    def workers(self, count: int, *needs: object) -> AbstractContextManager[Sequence[Worker]]:
        """PyTorch and Python environments hold the GIL, and an environment may crash or hang."""
        return workers_for(self.problem.source, partial(history, self.problem), count, (self.problem, *needs))

    def yardsticks(self) -> Metrics:
        return {} if self.problem.threshold is None else {"threshold": self.problem.threshold}

    def caveats(self, seeds: Sequence[Metrics]) -> list[str]:
        notes = list(self.problem.notes)
        if any("episodes_cut" in metrics for metrics in seeds):
            notes.append(f"Episodes were cut at {LONGEST_EPISODE:,} steps. problem.max_episode_steps sets that limit.")
        if counts := [int(metrics["scored_episodes"]) for metrics in seeds if "scored_episodes" in metrics]:
            notes.append(
                f"A seed's score rests on as few as {min(counts)} episode{'s' * (min(counts) > 1)}, "
                "since more would far outlast its training. evaluation_episodes sets their number."
            )
        return notes

    def advice(self, curves: Curves, seeds: Sequence[Metrics]) -> list[str]:
        return diagnosis(curves, seeds, self.problem.action_space)

    def labels(self) -> PerSeed:
        return {"actions": np.array(str(self.problem.action_space.space))}

    def exported(self, learned: Learned, row: int) -> Exported:
        problem, seen, actions = self.problem, self.problem.observation_space, self.problem.action_space
        spaces = {
            "observation": described(seen),
            "shape": shape_of(seen),
            "masked": problem.masked and gives_masks(problem),
            "mask_in_observation": mask_features(seen, problem.actions) if problem.masked else None,
            "choices": actions.choices,
            "action_shape": actions.space.shape,
            "action_dtype": str(actions.space.dtype),
        }
        arrays = {name: table[0] for name, table in self.policy(learned.tables, row).tables().items()}
        arrays |= {f"action_{name}": getattr(actions, name) for name in ("origin", "unit", "low", "high")}
        return Exported(arrays | {"spaces": np.array(json.dumps(spaces))}, self._judging.own_file)

    def why_unrepeatable(self) -> str | None:
        with self.workers(1) as workers:
            [ignores] = spread(workers, [partial(ignores_seed, self.problem)])
        return f"{self.problem.source} ignores its seed, so no run on it repeats." if ignores else None
