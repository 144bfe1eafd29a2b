"""The vacuum robot. Each second it moves forward with probability p, and otherwise turns by up to ±r."""

import math
from dataclasses import dataclass

import numpy as np

from rlalgos.arrays import Array
from rlalgos.compiled.kernel import inline, kernel
from rlalgos.compiled.random import uniform
from rlalgos.settings import Count, InputFile, Model

LOW, HIGH = np.array([0.0, 0.0]), np.array([1.0, math.pi])
"""The bounds of (p, r)."""


class VacuumOptions(Model):
    room: InputFile | None = None
    """A tile map: `#` for a wall or furniture, and `S` where the robot starts. By default, a small flat."""
    seconds: Count = 1800
    """How long the robot runs."""


@dataclass(frozen=True, eq=False)
class Vacuum:
    """Each floor tile holds one unit of dust, and is one second's move wide."""

    floor: Array  # (row, column), with a wall all round
    start: tuple[int, int]
    seconds: int
    discount: float = 1.0

    def dust(self, robots: Array, episodes: int, rngs: Array) -> Array:
        """The mean dust of each robot: from `(seed, robot, 2)` to `(seed, robot)`."""
        scores, untracked = np.zeros(robots.shape[:2]), np.empty((0, 2))
        _score(
            self.floor, self.start, self.seconds, robots, episodes, rngs, np.empty_like(self.floor), untracked, scores
        )
        return scores

    def trail(self, robot: Array, rng: Array) -> Array:
        """(second, 2): the row and column of one episode."""
        trail, dusty = np.empty((self.seconds, 2)), np.empty_like(self.floor)
        _score(self.floor, self.start, self.seconds, np.array([[robot]]), 1, rng[None], dusty, trail, np.zeros((1, 1)))
        return trail


@inline
def _episode(
    floor: Array, start: tuple[int, int], seconds: int, robot: Array, rng: Array, dusty: Array, trail: Array
) -> int:
    dusty[:] = True
    row, column, heading = start[0] + 0.5, start[1] + 0.5, math.tau * uniform(rng)
    down, right, turned, dust = 0.0, 0.0, True, 0
    for second in range(seconds):
        if uniform(rng) < robot[0]:
            if turned:
                down, right, turned = math.sin(heading), math.cos(heading), False
            ahead = int(row + down), int(column + right)
            # A diagonal move needs a way round the corner: two walls that touch there leave no gap.
            if floor[ahead] and (floor[ahead[0], int(column)] or floor[int(row), ahead[1]]):
                row, column = row + down, column + right
                dust += dusty[ahead]
                dusty[ahead] = False
        else:
            heading, turned = heading + robot[1] * (2 * uniform(rng) - 1), True
        if len(trail):
            trail[second, 0], trail[second, 1] = row, column
    return dust


@kernel
def _score(
    floor: Array,
    start: tuple[int, int],
    seconds: int,
    robots: Array,
    episodes: int,
    rngs: Array,
    dusty: Array,
    trail: Array,
    scores: Array,
) -> None:
    for seed in range(robots.shape[0]):
        for robot in range(robots.shape[1]):
            for _ in range(episodes):
                dust = _episode(floor, start, seconds, robots[seed, robot], rngs[seed], dusty, trail)
                scores[seed, robot] += dust / episodes
