"""A genetic search over any parameter vector: keep the best policies, and give each some mutated children."""

from collections.abc import Sequence
from typing import Annotated, Any

import numpy as np
from pydantic import Field

from rlalgos.arrays import PerSeed
from rlalgos.compiled.random import numpy_generator
from rlalgos.neural.settings import NetworkSettings
from rlalgos.problems.control import Control
from rlalgos.problems.vacuum import Vacuum
from rlalgos.search.spaces import space_of
from rlalgos.settings import AlgorithmSettings, Count, Positive

PROBLEMS = (Vacuum, Control)


class Settings(AlgorithmSettings, NetworkSettings):
    generations: Count = 20
    """The rounds of scoring and breeding."""
    survivors: Annotated[int, Field(ge=1, le=1000)] = 20
    """The best policies that live on."""
    children: Annotated[int, Field(ge=1, le=100)] = 4
    """The mutated copies of each survivor."""
    mutation: Positive = 0.05
    """A mutation's standard deviation: a share of the range for a robot, and absolute for a network."""
    episodes: Annotated[int, Field(ge=1, le=1000)] = 8
    """The episodes on which each policy is scored in each generation."""

    def budget(self) -> tuple[int, str]:
        return self.generations, "generations"

    def chunk(self) -> int:
        return 1


def defaults(problem: Vacuum | Control) -> dict[str, Any]:
    return {"mutation": 0.2, "episodes": 16} if isinstance(problem, Control) else {}


def start(problem: Vacuum | Control, settings: Settings, seeds: Sequence[int]) -> PerSeed:
    space = space_of(problem, settings, settings.episodes)
    state = space.start(seeds)
    population = space.random(state["rng"], settings.survivors * (1 + settings.children))
    return state | {"population": population}


def advance(problem: Vacuum | Control, settings: Settings, state: PerSeed, chunk: range) -> PerSeed:
    space, population = space_of(problem, settings, settings.episodes), state["population"]
    scores = space.score(population, state)
    survivors = np.take_along_axis(population, _ranking(scores)[:, : settings.survivors, None], axis=1)
    if chunk.stop == settings.generations:
        # The best of many noisy scores is mostly luck, so the finalists play on before one is picked.
        final = sum(space.score(survivors, state) for _ in range(4 * (1 + settings.children)))
        survivors = np.take_along_axis(survivors, _ranking(final)[..., None], axis=1)
    parents = survivors.repeat(settings.children, axis=1)
    noise = np.array([numpy_generator(rng).standard_normal(parents.shape[1:]) for rng in state["rng"]])
    population[:] = np.concatenate([survivors, space.mutated(parents, settings.mutation * noise)], axis=1)
    return {"best_score": scores.max(axis=1), "mean_score": scores.mean(axis=1)}


def learned(problem: Vacuum | Control, settings: Settings, state: PerSeed) -> PerSeed:
    return space_of(problem, settings, settings.episodes).tables(state["population"][:, 0])


def _ranking(scores: Any) -> Any:
    return np.argsort(-scores, axis=1, kind="stable")
