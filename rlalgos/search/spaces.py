"""Policies as parameter vectors: a robot's (p, r), or a network's weights. A population is `(seed, policy, ·)`."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from rlalgos.arrays import Array, PerSeed
from rlalgos.compiled.random import generators, uniforms
from rlalgos.neural.collector import Collector
from rlalgos.neural.dense_network import DenseNetwork
from rlalgos.neural.network import fewest_outputs
from rlalgos.neural.policy import GREEDY, NetworkPolicy
from rlalgos.neural.scaling import Scaling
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
    settings: NetworkSettings
    network: DenseNetwork
    episodes: int

    def start(self, seeds: Sequence[int]) -> PerSeed:
        return Collector.start(self.problem, self.episodes, seeds)

    def random(self, rngs: Array, count: int) -> Array:
        return self.network.initial(rngs, count)

    def mutated(self, parents: Array, noise: Array) -> Array:
        return np.asarray(parents + noise)

    def score(self, population: Array, state: PerSeed) -> Array:
        scores, scaling = [], Scaling.fixed(self.problem, self.settings, len(population))
        for weights in population.swapaxes(0, 1):
            policy = NetworkPolicy(self.network, weights.astype(np.float32, order="C"), scaling)
            collector = Collector(self.problem, self.episodes, state)
            collector.play_episodes(policy, GREEDY, self.problem.time_limit)
            scores.append(collector.episode_return)
        return np.stack(scores, axis=1)

    def tables(self, winners: Array) -> PerSeed:
        return NetworkPolicy(self.network, winners, Scaling.fixed(self.problem, self.settings, len(winners))).tables()


def space_of(problem: Vacuum | Control, settings: NetworkSettings, episodes: int) -> Robots | Networks:
    if isinstance(problem, Vacuum):
        return Robots(problem, episodes)
    network = DenseNetwork((problem.features, *settings.hidden, fewest_outputs(problem)), settings.activation)
    return Networks(problem, settings, network, episodes)
