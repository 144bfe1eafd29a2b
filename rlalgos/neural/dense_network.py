"""The shape of a dense network, which all seeds share.

All of a seed's weights are one flat float32 vector. Each layer takes `(outputs, inputs + 1)` of it, with the
bias in the last column.
"""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, count, pairwise, takewhile
from typing import TYPE_CHECKING, ClassVar, Self

import numpy as np

from rlalgos.arrays import Array, PerSeed
from rlalgos.compiled.random import numpy_generator
from rlalgos.neural.fast.dense import ACTIVATIONS
from rlalgos.neural.scaling import Scaling
from rlalgos.neural.settings import Activation

if TYPE_CHECKING:
    from torch import Tensor


@dataclass(frozen=True, eq=False)
class DenseNetwork:
    sizes: tuple[int, ...]
    activation: Activation

    block: ClassVar[int] = 64
    pooled: ClassVar[tuple[slice, ...]] = ()

    def __call__(self, weights: Tensor, inputs: Tensor) -> Tensor:
        from rlalgos.neural.fast.operation import dense

        return dense(*self.layout, weights, inputs)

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

    def tables(self, weights: Array, scaling: Scaling, output_unit: Array) -> PerSeed:
        """A plain network of raw observations, with all units folded in."""
        layers = self.layers(weights.copy())
        layers[0][..., -1] += (layers[0][..., :-1] * scaling.shift[:, None]).sum(axis=-1)
        layers[0][..., :-1] *= scaling.scale[:, None]
        layers[-1] *= output_unit[:, None, None]
        tables = {"activation": np.full(len(weights), self.activation)}
        for index, layer in enumerate(layers):
            tables |= {f"weight_{index}": layer[..., :-1].copy(), f"bias_{index}": layer[..., -1].copy()}
        return tables

    @classmethod
    def from_tables(cls, tables: PerSeed) -> tuple[Self, Array, Scaling]:
        indices = takewhile(lambda index: f"weight_{index}" in tables, count())
        layers = [np.concatenate([tables[f"weight_{i}"], tables[f"bias_{i}"][..., None]], axis=2) for i in indices]
        sizes = (layers[0].shape[2] - 1, *(layer.shape[1] for layer in layers))
        weights = np.concatenate([layer.reshape(len(layer), -1) for layer in layers], axis=1, dtype=np.float32)
        return cls(sizes, tables["activation"][0].item()), weights, Scaling.none(len(weights), sizes[0])
