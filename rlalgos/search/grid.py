"""Grid search: try every (p, r) on a grid, and keep the robot that collects the most."""

from collections.abc import Sequence
from typing import Annotated

import numpy as np
from pydantic import Field

from rlalgos.arrays import Array, PerSeed
from rlalgos.compiled.random import generators
from rlalgos.problems.vacuum import HIGH, LOW, Vacuum
from rlalgos.settings import AlgorithmSettings

PROBLEMS = (Vacuum,)


class Settings(AlgorithmSettings):
    points: Annotated[int, Field(ge=2, le=1000)] = 15
    """The values of p, and of r, to try."""
    episodes: Annotated[int, Field(ge=1, le=10_000)] = 20
    """The episodes on which each robot is scored."""

    def budget(self) -> tuple[int, str]:
        return self.points**2, "robots"

    def chunk(self) -> int:
        return max(1, min(super().chunk(), 2000 // self.episodes))


def robots(settings: Settings, indices: Array) -> Array:
    """The robots at these places of the grid, which runs over r within p."""
    return np.asarray(
        LOW + (HIGH - LOW) * np.stack(np.divmod(indices, settings.points), axis=-1) / (settings.points - 1)
    )


def start(vacuum: Vacuum, settings: Settings, seeds: Sequence[int]) -> PerSeed:
    scores = np.zeros((len(seeds), settings.points**2))
    return {"rng": generators(seeds), "scores": scores, "steps": np.zeros(len(seeds), np.int64)}


def advance(vacuum: Vacuum, settings: Settings, state: PerSeed, chunk: range) -> PerSeed:
    candidates = np.tile(robots(settings, np.array(chunk)), (len(state["rng"]), 1, 1))
    state["scores"][:, chunk] = vacuum.dust(candidates, settings.episodes, state["rng"])
    state["steps"] += len(chunk) * settings.episodes * vacuum.seconds
    return {"best_score": state["scores"].max(axis=1)}


def learned(vacuum: Vacuum, settings: Settings, state: PerSeed) -> PerSeed:
    scores = state["scores"]
    return {"robot": robots(settings, scores.argmax(axis=1)), "grid": scores.reshape(-1, *[settings.points] * 2)}
