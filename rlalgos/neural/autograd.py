"""The network in PyTorch, for its gradients. PyTorch is imported when training starts, not before.

Samples come in blocks shaped `(block, row, sample)`, each block of one seed. The rows are the network's
inputs, a row of ones for the first layer's bias, and whatever the loss needs. No shape, alignment or order
of summation depends on the other seeds, so a seed's gradient is the same bits in any batch.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import TYPE_CHECKING

import numpy as np

from rlalgos.arrays import Array
from rlalgos.neural.network import Network

if TYPE_CHECKING:
    from torch import Tensor

SAMPLES_MULTIPLE = 32
"""PyTorch rounds differently in the scalar tail of a vector loop. Blocks are padded so that there is none."""
_CACHED_NUMBERS = 2**19  # the widest layer's outputs for one pass, so that they stay in the cache
_ALIGNMENT = 16  # float32 values in a cache line


# Once glibc has freed a block this large, it keeps smaller ones for reuse. Else each tensor faults in new pages.
np.empty(2**24, np.uint8)


def aligned(*shape: int) -> Array:
    """An empty float32 array that starts on a cache line."""
    raw = np.empty(math.prod(shape) + _ALIGNMENT, np.float32)
    offset = -raw.__array_interface__["data"][0] // 4 % _ALIGNMENT
    return raw[offset : offset + len(raw) - _ALIGNMENT].reshape(shape)


def blocks_of(inputs: Array, *rows: Array) -> Array:
    """One block for each seed, from inputs `(seed, feature, sample)` and rows `(seed, sample)`."""
    seeds, features, samples = inputs.shape
    blocks = aligned(seeds, features + 1 + len(rows), -(-samples // SAMPLES_MULTIPLE) * SAMPLES_MULTIPLE)
    blocks[:, :, samples:] = 0
    blocks[:, :features, :samples], blocks[:, features] = inputs, 1
    for index, row in enumerate(rows, features + 1):
        blocks[:, index, :samples] = row
    return blocks


def evaluate(
    network: Network, weights: Array, blocks: Array, then: Callable[..., Tensor] = lambda outputs: outputs
) -> Array:
    """The network's outputs `(block, output, sample)`, or `then(outputs, *rows)`. `weights` has a row per block."""
    layers = _layers(network, weights)
    return then(*_forward(network, layers, blocks)).numpy()


def gradient(network: Network, weights: Array, blocks: Array, loss: Callable[..., Tensor]) -> Array:
    """For each block, the gradient of `loss(outputs, *rows)` summed with the weights in the block's last row."""
    gradients = np.empty_like(weights)
    step = max(1, _CACHED_NUMBERS // (max(network.sizes[1:]) * blocks.shape[2]))
    for first in range(0, len(blocks), step):
        part = slice(first, first + step)
        layers = [layer.requires_grad_() for layer in _layers(network, weights[part])]
        *arguments, sample_weights = _forward(network, layers, blocks[part])
        loss(*arguments).backward(sample_weights)
        for layer, slopes in zip(layers, network.layers(gradients[part]), strict=True):
            slopes[:] = layer.grad.numpy()  # type: ignore[union-attr]
    return gradients


def cross_entropy(logits: Tensor, actions: Tensor) -> Tensor:
    """−log π(action), from a policy network's outputs."""
    from torch.nn import functional

    if logits.shape[1] == 1:
        return functional.binary_cross_entropy_with_logits(logits.squeeze(1), 1 - actions, reduction="none")
    return -chosen(logits.log_softmax(dim=1), actions)


def entropy(logits: Tensor) -> Tensor:
    import torch

    if logits.shape[1] == 1:
        logits = torch.cat([logits, torch.zeros_like(logits)], dim=1)
    logs = logits.log_softmax(dim=1)
    return -(logs.exp() * logs).sum(dim=1)


def chosen(outputs: Tensor, actions: Tensor) -> Tensor:
    """The output of each sample's action."""
    return outputs.gather(1, actions.long().unsqueeze(1)).squeeze(1)


def _layers(network: Network, weights: Array) -> list[Tensor]:
    import torch

    # Seeds run on threads of their own, and a sum that PyTorch split over threads would round differently.
    if torch.get_num_threads() > 1:
        torch.set_num_threads(1)
    padded = aligned(len(weights), -(-network.size // _ALIGNMENT) * _ALIGNMENT)[:, : network.size]
    padded[:] = weights
    return [torch.from_numpy(layer) for layer in network.layers(padded)]


def _forward(network: Network, layers: list[Tensor], blocks: Array) -> list[Tensor]:
    """The outputs, then the rows that follow the inputs."""
    import torch

    activate = {"elu": torch.nn.functional.elu_, "relu": torch.relu_, "tanh": torch.tanh_}[network.activation]
    inputs = network.sizes[0] + 1
    units = layers[0].bmm(torch.from_numpy(blocks[:, :inputs]))
    for layer in layers[1:]:
        weight, bias = layer.split_with_sizes([layer.shape[2] - 1, 1], dim=2)
        units = bias.baddbmm(weight, activate(units))
    return [units, *(torch.from_numpy(blocks[:, row]) for row in range(inputs, blocks.shape[1]))]
