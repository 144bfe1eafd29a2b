"""An algorithm of your own: the cross-entropy method, which refits a normal distribution to its best networks.

rlalgos run --problem CartPole-v1 --algorithm examples/cross_entropy.py
"""

from collections.abc import Sequence

import numpy as np

from rlalgos.arrays import PerSeed
from rlalgos.compiled.random import numpy_generator
from rlalgos.neural.settings import NetworkSettings
from rlalgos.problems.control import Control
from rlalgos.search.spaces import space_of
from rlalgos.settings import AlgorithmSettings, Count

PROBLEMS = (Control,)


class Settings(AlgorithmSettings, NetworkSettings):
    generations: Count = 20
    """The rounds of sampling and refitting."""
    population: Count = 50
    """The networks sampled in each."""
    elite: Count = 10
    """The best of them, to which the distribution is refitted."""
    episodes: Count = 8
    """The episodes on which each network is scored."""

    def budget(self) -> tuple[int, str]:
        return self.generations, "generations"


def start(problem: Control, settings: Settings, seeds: Sequence[int]) -> PerSeed:
    """Each array has a row for each seed. All that changes is in here, so a checkpoint needs nothing else."""
    space = space_of(problem, settings, settings.episodes)
    state = space.start(seeds)
    mean = space.random(state["rng"], 1)
    return state | {"mean": mean, "spread": np.ones_like(mean)}


def advance(problem: Control, settings: Settings, state: PerSeed, chunk: range) -> PerSeed:
    space, shape = space_of(problem, settings, settings.episodes), (settings.population, state["mean"].shape[2])
    for _ in chunk:
        noise = np.array([numpy_generator(rng).standard_normal(shape, np.float32) for rng in state["rng"]])
        population = state["mean"] + state["spread"] * noise
        scores = space.score(population, state)
        best = np.argsort(-scores, axis=1, kind="stable")[:, : settings.elite, None]
        elite = np.take_along_axis(population, best, axis=1)
        state["mean"], state["spread"] = elite.mean(axis=1, keepdims=True), elite.std(axis=1, keepdims=True) + 0.05
    return {"episode_return": scores.mean(axis=1)}


def learned(problem: Control, settings: Settings, state: PerSeed) -> PerSeed:
    return space_of(problem, settings, settings.episodes).tables(state["mean"][:, 0])
