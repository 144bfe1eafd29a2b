"""Policies as parameter vectors: a robot's (p, r), or a network's weights. A population is `(seed, policy, ·)`."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from rlalgos.arrays import Array, PerSeed
from rlalgos.compiled.random import generators, uniforms
from rlalgos.neural import rollouts
from rlalgos.neural.acting import GREEDY, policy_of
from rlalgos.neural.network import Network
from rlalgos.neural.records import Course
from rlalgos.neural.settings import NetworkSettings
from rlalgos.problems.control import Control
from rlalgos.problems.vacuum import HIGH, LOW, Vacuum


@dataclass(frozen=True)
class Robots:
    vacuum: Vacuum
    episodes: int

    def start(self, seeds: Sequence[int]) -> PerSeed:
        return {"rng": generators(seeds), "steps": np.zeros(len(seeds), np.int64)}

    def random(self, rngs: Array, count: int) -> Array:
        return np.asarray(LOW + (HIGH - LOW) * uniforms(rngs, count, len(LOW)))

    def mutated(self, parents: Array, noise: Array) -> Array:
        return np.asarray(np.clip(parents + (HIGH - LOW) * noise, LOW, HIGH))

    def score(self, population: Array, state: PerSeed) -> Array:
        state["steps"] += population.shape[1] * self.episodes * self.vacuum.seconds
        return self.vacuum.dust(population, self.episodes, state["rng"])

    def tables(self, winners: Array) -> PerSeed:
        return {"robot": winners}


@dataclass(frozen=True)
class Networks:
    problem: Control
    network: Network
    episodes: int

    def start(self, seeds: Sequence[int]) -> PerSeed:
        return rollouts.start(self.problem, seeds, self.episodes)

    def random(self, rngs: Array, count: int) -> Array:
        return self.network.initial(rngs, count)

    def mutated(self, parents: Array, noise: Array) -> Array:
        return np.asarray(parents + noise)

    def score(self, population: Array, state: PerSeed) -> Array:
        problem, scores = self.problem, []
        course = Course(self.episodes, problem.time_limit, problem.time_limit, restart=False)
        for weights in population.swapaxes(0, 1):
            rollouts.play(problem, policy_of(self.network, problem.actions, GREEDY, weights.copy()), course, state)
            scores.append(rollouts.tally(state)["episode_return"])
        return np.stack(scores, axis=1)

    def tables(self, winners: Array) -> PerSeed:
        return self.network.tables(winners, stochastic=False)


def space_of(problem: Vacuum | Control, settings: NetworkSettings, episodes: int) -> Robots | Networks:
    if isinstance(problem, Vacuum):
        return Robots(problem, episodes)
    return Networks(problem, Network.policy(problem, settings), episodes)
