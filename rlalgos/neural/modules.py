"""Networks as functions of tensors, which compose and can be trained."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

import numpy as np

from rlalgos.arrays import Array, PerSeed
from rlalgos.neural.batches import tensors
from rlalgos.neural.fast import adam

if TYPE_CHECKING:
    from torch import Tensor

Loss = tuple["Tensor", dict[str, "Tensor"]]
"""Each sample's loss, and diagnostics of the same shape, whose means become curves."""


def trainable(name: str, weights: Array) -> PerSeed:
    """The part of a training state that holds a network's weights and its optimiser."""
    moments = np.zeros((len(weights), 2, weights.shape[1]), np.float32)
    return {name: weights, f"{name}_moments": moments, f"{name}_updates": np.zeros(len(weights), np.int64)}


class Module:
    """A network with the weights that a training state holds under `name`.

    It takes `(seed, feature, sample)` to `(seed, output, sample)`. Several inputs are joined, feature after feature.
    """

    def __init__(self, network: Callable[[Tensor, Tensor], Tensor], state: PerSeed, name: str) -> None:
        self.network, self.weights, self._state, self._name = network, state[name], state, name
        self._constants, self.parameters = tensors(self.weights, self.weights)
        self.parameters.requires_grad_()

    def __call__(self, *inputs: Tensor) -> Tensor:
        return self.network(self.parameters, _joined(inputs))

    def frozen(self, *inputs: Tensor) -> Tensor:
        """With no gradient for the weights. One for the inputs still passes through."""
        return self.network(self._constants, _joined(inputs))

    @property
    def updates(self) -> int:
        return int(self._state[f"{self._name}_updates"][0])

    def descend(self, learning_rate: float, max_norm: float) -> None:
        assert self.parameters.grad is not None
        moments, updates = self._state[f"{self._name}_moments"], self._state[f"{self._name}_updates"]
        adam.descend(self.weights, moments, updates, self.parameters.grad.numpy(), learning_rate, max_norm)
        self.parameters.grad = None

    def approach(self, other: Module, share: float) -> None:
        """Move the weights by this share of the way to the other's."""
        adam.approach(self.weights, other.weights, share)


def minimise(
    losses: Tensor, weight: Tensor, modules: Sequence[Module], learning_rate: float, max_norm: float = math.inf
) -> None:
    """One step of Adam down each seed's weighted sum of losses. Each module's gradient is first cut to `max_norm`."""
    losses.backward(weight)
    for module in modules:
        module.descend(learning_rate, max_norm)


def _joined(inputs: tuple[Tensor, ...]) -> Tensor:
    import torch

    return inputs[0] if len(inputs) == 1 else torch.cat(inputs, dim=1)
