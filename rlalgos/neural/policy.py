"""A network with each seed's weights, as something that acts and can be stored."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import count, takewhile
from typing import NamedTuple, Self

import numpy as np

from rlalgos.arrays import Array, PerSeed
from rlalgos.neural.fast.acting import Actor, choose_for, scratch
from rlalgos.neural.network import Network


class Behaviour(NamedTuple):
    """Sample from the softmax of the outputs, or else take the largest but for a share `epsilon` of steps."""

    sample: bool
    epsilon: float = 0.0
    held: Array | None = None  # (seed,): an action to take in place of the largest, or −1


GREEDY, SAMPLED = Behaviour(sample=False), Behaviour(sample=True)


@dataclass(frozen=True, eq=False)
class NetworkPolicy:
    network: Network
    weights: Array  # (seed, weight)
    stochastic: bool = False  # whether its outputs are logits that it learned to sample from

    def acting(self, actions: int, behaviour: Behaviour, rngs: Array) -> Callable[[Array], Array]:
        """A function from flat observations `(seed, episode, feature)` to one of so many actions for each."""
        units = scratch(actor := self.actor(actions, behaviour))

        def act(observations: Array) -> Array:
            chosen = np.empty(observations.shape[:2], np.int64)
            choose_for(actor, units, 0, rngs, np.ascontiguousarray(observations, np.float32), chosen)
            return chosen

        return act

    def actor(self, actions: int, behaviour: Behaviour) -> Actor:
        network, (sample, epsilon, held) = self.network, behaviour
        held = np.full(len(self.weights), -1) if held is None else held
        return Actor(*network.layout, network.scale, network.shift, self.weights, actions, sample, epsilon, held)

    def __getitem__(self, rows: slice) -> Self:
        return type(self)(self.network, self.weights[rows], self.stochastic)

    def tables(self) -> PerSeed:
        """As it is stored: a plain network of raw observations, with the rescaling folded in."""
        network, seeds = self.network, len(self.weights)
        layers = network.layers(self.weights.copy())
        layers[0][..., -1] += (layers[0][..., :-1] * network.shift).sum(axis=-1)
        layers[0][..., :-1] *= network.scale
        tables = {"activation": np.full(seeds, network.activation), "stochastic": np.full(seeds, self.stochastic)}
        for index, layer in enumerate(layers):
            tables |= {f"weight_{index}": layer[..., :-1].copy(), f"bias_{index}": layer[..., -1].copy()}
        return tables

    @classmethod
    def from_tables(cls, tables: PerSeed) -> Self:
        indices = takewhile(lambda index: f"weight_{index}" in tables, count())
        layers = [np.concatenate([tables[f"weight_{i}"], tables[f"bias_{i}"][..., None]], axis=2) for i in indices]
        features = layers[0].shape[2] - 1
        sizes = (features, *(layer.shape[1] for layer in layers))
        network = Network(sizes, tables["activation"][0].item(), np.ones(features, "f"), np.zeros(features, "f"))
        weights = np.concatenate([layer.reshape(len(layer), -1) for layer in layers], axis=1, dtype=np.float32)
        return cls(network, weights, bool(tables["stochastic"].any()))
