"""The vacuum robot: its two numbers are scored by the dust that it collects in fresh episodes."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from rlalgos.arrays import PerSeed
from rlalgos.compiled.random import EVALUATION, generators
from rlalgos.evaluation.metrics import Metrics, finite
from rlalgos.kinds.kind import Kind, Show
from rlalgos.problems.vacuum import Vacuum
from rlalgos.training.learned import Learned

EPISODES = 1000


class Robot(NamedTuple):
    forward: float  # p, the chance of moving forward
    turn: float  # r, the largest turn


class VacuumKind(Kind[Vacuum, Robot]):
    def policy(self, tables: PerSeed, row: int) -> Robot:
        return Robot(*tables["robot"][row].tolist())

    def score(self, learned: Learned, rows: Sequence[int], stream: int, show: Show) -> list[Metrics]:
        policies, seeds = [self.policy(learned.tables, row) for row in rows], [learned.seeds[row] for row in rows]
        dust = self.problem.dust(np.array([[robot] for robot in policies]), EPISODES, generators(seeds, stream))[:, 0]
        return [finite({"dust": each} | robot._asdict()) for each, robot in zip(dust, policies, strict=True)]

    def draw(self, learned: Learned, row: int, title: str, folder: Path) -> None:
        from rlalgos.plots import robots

        robot = self.policy(learned.tables, row)
        places = self.problem.trail(np.array(robot), generators([learned.seeds[row]], EVALUATION)[0])
        heading = f"{title}: p = {robot.forward:.2f}, r = {robot.turn:.2f}"
        robots.trail(self.problem, places, heading).savefig(folder / "trail.png")
        if "grid" in learned.tables:
            robots.heat_map(learned.tables["grid"][row], np.array(robot), title).savefig(folder / "heat_map.png")
