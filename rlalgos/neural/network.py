"""The shape of a dense network, which all seeds share.

All of a seed's weights are one flat float32 vector. Each layer takes `(outputs, inputs + 1)` of it, with the
bias in the last column.
"""

import math
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import accumulate, pairwise
from typing import Self

import numpy as np

from rlalgos.arrays import Array
from rlalgos.compiled.random import numpy_generator
from rlalgos.neural.fast.dense import ACTIVATIONS
from rlalgos.neural.settings import Activation, NetworkSettings
from rlalgos.problems.control import Control


@dataclass(frozen=True, eq=False)
class Network:
    sizes: tuple[int, ...]
    activation: Activation
    scale: Array  # (feature,): the first layer sees observation × scale + shift
    shift: Array

    @classmethod
    @lru_cache(maxsize=8)
    def of(cls, problem: Control, settings: NetworkSettings, outputs: int) -> Self:
        bounded = settings.rescale & (problem.low > -1e6) & (problem.high < 1e6) & (problem.low < problem.high)
        low, high = np.where(bounded, problem.low, -1), np.where(bounded, problem.high, 1)
        sizes = (problem.features, *settings.hidden, outputs)
        return cls(sizes, settings.activation, 2 / (high - low), (low + high) / (low - high))

    @classmethod
    def of_logits(cls, problem: Control, settings: NetworkSettings) -> Self:
        """For a policy. Two actions need one: the log-odds of the first."""
        return cls.of(problem, settings, 1 if problem.actions == 2 else problem.actions)

    @cached_property
    def layout(self) -> tuple[Array, int]:
        """The sizes and the activation, as kernels take them."""
        return np.array(self.sizes), ACTIVATIONS.index(self.activation)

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
