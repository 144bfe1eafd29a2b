"""A small dense network for a batch of seeds: its layout, and its compiled forward pass.

All of a seed's weights are one flat float32 vector. Each layer takes `(outputs, inputs + 1)` of it, with the
bias in the last column.
"""

import math
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import accumulate, count, pairwise, takewhile
from typing import NamedTuple, Self, get_args

import numpy as np

from rlalgos.arrays import Array, PerSeed
from rlalgos.compiled.kernel import inline
from rlalgos.compiled.lanes import Lanes, exp, full, load, maximum, minimum, store
from rlalgos.compiled.random import numpy_generator
from rlalgos.neural.settings import Activation, NetworkSettings
from rlalgos.problems.control import Control


class Layout(NamedTuple):
    """A network as kernels take it."""

    sizes: Array
    activation: int
    scale: Array  # (feature,): the first layer sees observation × scale + shift
    shift: Array


@dataclass(frozen=True, eq=False)
class Network:
    sizes: tuple[int, ...]
    activation: Activation
    scale: Array
    shift: Array

    @classmethod
    @lru_cache(maxsize=8)
    def of(cls, problem: Control, settings: NetworkSettings, outputs: int) -> Self:
        bounded = settings.rescale & (problem.low > -1e6) & (problem.high < 1e6) & (problem.low < problem.high)
        low, high = np.where(bounded, problem.low, -1), np.where(bounded, problem.high, 1)
        sizes = (problem.features, *settings.hidden, outputs)
        return cls(sizes, settings.activation, 2 / (high - low), (low + high) / (low - high))

    @classmethod
    def policy(cls, problem: Control, settings: NetworkSettings) -> Self:
        """A network of logits. Two actions need one: the log-odds of the first."""
        return cls.of(problem, settings, 1 if problem.actions == 2 else problem.actions)

    @cached_property
    def layout(self) -> Layout:
        activation = get_args(Activation).index(self.activation)
        return Layout(np.array(self.sizes), activation, self.scale, self.shift)

    @cached_property
    def shapes(self) -> list[tuple[int, int]]:
        return [(outputs, inputs + 1) for inputs, outputs in pairwise(self.sizes)]

    @cached_property
    def size(self) -> int:
        return sum(map(math.prod, self.shapes))

    def layers(self, weights: Array) -> list[Array]:
        """Views of flat weights, each `(..., outputs, inputs + 1)`."""
        bounds = pairwise(accumulate(map(math.prod, self.shapes), initial=0))
        parts = zip(bounds, self.shapes, strict=True)
        return [weights[..., begin:end].reshape(*weights.shape[:-1], *shape) for (begin, end), shape in parts]

    def initial(self, rngs: Array, *shape: int, output_gain: float = 1.0) -> Array:
        """Normal weights of variance 2 / fan-in and zero biases, shaped `(seed, *shape, weight)`."""
        draws = [numpy_generator(rng).standard_normal((*shape, self.size), np.float32) for rng in rngs]
        weights = np.array(draws)
        layers = self.layers(weights)
        for layer in layers:
            layer *= (2 / (layer.shape[-1] - 1)) ** 0.5
            layer[..., -1] = 0
        layers[-1] *= output_gain
        return weights

    def tables(self, weights: Array, stochastic: bool) -> PerSeed:
        """Weights as they are stored: a plain network of raw observations, with the rescaling folded in."""
        layers = self.layers(weights.copy())
        layers[0][..., -1] += (layers[0][..., :-1] * self.shift).sum(axis=-1)
        layers[0][..., :-1] *= self.scale
        tables = {"activation": np.full(len(weights), self.activation), "stochastic": np.full(len(weights), stochastic)}
        for index, layer in enumerate(layers):
            tables |= {f"weight_{index}": layer[..., :-1].copy(), f"bias_{index}": layer[..., -1].copy()}
        return tables

    @classmethod
    def from_tables(cls, tables: PerSeed) -> tuple[Self, Array]:
        """The inverse of `tables`: a network, and each seed's flat weights."""
        indices = takewhile(lambda index: f"weight_{index}" in tables, count())
        layers = [np.concatenate([tables[f"weight_{i}"], tables[f"bias_{i}"][..., None]], axis=2) for i in indices]
        features = layers[0].shape[2] - 1
        sizes = (features, *(layer.shape[1] for layer in layers))
        network = cls(sizes, tables["activation"][0].item(), *np.outer([1, 0], np.ones(features)).astype(np.float32))
        return network, np.concatenate([layer.reshape(len(layer), -1) for layer in layers], axis=1)


@inline
def _activate(x: Lanes, activation: int) -> Lanes:
    if activation == 0:
        return maximum(x, 0) + (exp(minimum(x, 0)) - 1)
    if activation == 1:
        return maximum(x, 0)
    return 1 - 2 / (exp(2 * x) + 1)


@inline
def forward(layout: Layout, weights: Array, units: Array) -> int:
    """Run one seed's network on the first rows of `units`. Returns the row where its outputs begin."""
    sizes = layout.sizes
    source, weight = np.uint64(0), np.uint64(0)  # unsigned, so that Numba drops its test for negative indices
    for layer in range(1, len(sizes)):
        inputs = np.uint64(sizes[layer - 1])
        for unit in range(np.uint64(sizes[layer])):
            total = full(weights[weight + inputs])
            for i in range(inputs):
                total = total + weights[weight + i] * load(units, source + i)
            hidden = layer < len(sizes) - 1
            store(units, source + inputs + unit, _activate(total, layout.activation) if hidden else total)
            weight += inputs + np.uint64(1)
        source += inputs
    return int(np.int64(source))
