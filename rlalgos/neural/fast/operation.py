"""The dense network as one PyTorch operation."""

import threading
from typing import Any

import numpy as np
import torch
from torch import Tensor

from rlalgos.arrays import Array
from rlalgos.compiled.lanes import WIDE, WIDTH, aligned
from rlalgos.neural.fast.dense import BLOCK, gradients_of, outputs_of
from rlalgos.neural.fast.products import OVERHANG

MOST_KEPT = 2**20
"""Of the units' values between the two passes. More would leave the cache, and are quicker to work out again."""
_THREAD = threading.local()

# Once glibc has freed a block this large, it keeps smaller ones for reuse. Else each tensor faults in new pages.
np.empty(2**25 - 2**13, np.uint8)


def dense(sizes: Array, activation: int, weights: Tensor, inputs: Tensor) -> Tensor:
    """Outputs `(seed, output, sample)` from flat weights `(seed, weight)` and inputs `(seed, feature, sample)`."""
    if padding := -inputs.shape[2] % WIDTH:
        return dense(sizes, activation, weights, torch.nn.functional.pad(inputs, (0, padding)))[..., :-padding]
    if (weights.requires_grad or inputs.requires_grad) and torch.is_grad_enabled():
        outputs: Tensor = _apply(weights, inputs, sizes, activation)
        return outputs
    return _run(sizes, activation, _array(weights), _array(inputs), keep=False)[0]


class _Dense(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, weights: Tensor, inputs: Tensor, sizes: Array, activation: int) -> Tensor:
        arguments = sizes, activation, _array(weights), _array(inputs)
        outputs, kept = _run(*arguments, keep=True)
        context.arguments = *arguments, kept
        return outputs

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[Tensor | None, ...]:
        sizes, activation, weights, inputs, kept = context.arguments
        for_weights, for_inputs, _, _ = context.needs_input_grad
        seeds, size = len(weights), weights.shape[1] if for_weights else 0
        of_weights = np.ndarray((seeds, size), np.float32, np.zeros(seeds * size + OVERHANG, np.float32))
        of_inputs = np.zeros(inputs.shape if for_inputs else (seeds, 0, 0), np.float32)
        room = _room(2, BLOCK // WIDE, kept.shape[1], WIDE)
        gradients_of(sizes, activation, weights, inputs, kept, room, _array(gradients[0]), of_weights, of_inputs)
        return (
            torch.from_numpy(of_weights) if for_weights else None,
            torch.from_numpy(of_inputs) if for_inputs else None,
            None,
            None,
        )


_apply: Any = _Dense.apply


def _run(sizes: Array, activation: int, weights: Array, inputs: Array, keep: bool) -> tuple[Tensor, Array]:
    (seeds, _, samples), widths = inputs.shape, sizes.tolist()
    rows, units = seeds * -(-samples // WIDE), sum(widths) | 1  # odd, so that rows fall into other sets of the cache
    keep = keep and rows * units * WIDE <= MOST_KEPT
    kept = aligned(rows, units, WIDE) if keep else _room(1, units, WIDE)
    outputs = np.empty((seeds, widths[-1], samples), np.float32)
    outputs_of(sizes, activation, weights, inputs, kept, outputs)
    return torch.from_numpy(outputs), kept


def _array(tensor: Tensor) -> Array:
    return np.ascontiguousarray(tensor.numpy(force=True), np.float32)


def _room(*shape: int) -> Array:
    """Scratch space, which each thread keeps."""
    rooms: dict[tuple[int, ...], Array] = vars(_THREAD).setdefault("rooms", {})
    if shape not in rooms:
        rooms[shape] = aligned(*shape)
    return rooms[shape]
