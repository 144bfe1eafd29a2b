"""Samples of experience, as tensors shaped `(seed, feature, sample)`. A reward, say, has one feature.

Each batch has a `weight`: a sample's share in its seed's mean loss. It is 0 for padding and for a step between two
episodes. PyTorch is imported on first use, since a command needs just an algorithm's settings.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

import numpy as np

from rlalgos.arrays import Array, PerSeed
from rlalgos.compiled.random import normals, uniforms
from rlalgos.neural.fast import samples

if TYPE_CHECKING:
    from torch import Tensor

Batch = TypeVar("Batch", bound=tuple[Any, ...])


class Transitions(NamedTuple):
    observation: Tensor
    mask: Tensor  # 1 for each allowed action. It has no rows where there can be no mask
    next_observation: Tensor
    next_mask: Tensor
    action: Tensor
    reward: Tensor
    discount: Tensor  # what the next observation's value counts for: 0 after an ending, but not after a time limit
    weight: Tensor


class Episodes(NamedTuple):
    """The steps of whole episodes, one episode after another."""

    observation: Tensor
    mask: Tensor
    action: Tensor
    reward: Tensor
    discount: Tensor  # 0 at an episode's last step
    weight: Tensor
    time: Tensor  # the steps before it in its episode


def padded(count: int, block: int = 32) -> int:
    """PyTorch rounds differently in the scalar tail of a vector loop. With no tail, a seed is the same in any batch."""
    return -(-count // block) * block


def tensors(*arrays: Array) -> list[Tensor]:
    import torch

    return [torch.from_numpy(array) for array in arrays]


def discounted_sums(terms: Tensor, discounts: Tensor, stride: int = 1) -> Tensor:
    """G(t) = term(t) + discount(t) · G(t + 1), where the next step is `stride` samples on."""
    sums = terms.new_empty(terms.shape)
    samples.sum_backwards(_numbers(terms), _numbers(discounts), stride, _numbers(sums))
    return sums


def mean_of_others(values: Tensor, episodes: Episodes, count: int) -> Tensor:
    """For each sample, the mean of what the rest of `count` episodes have at its time. One that is over has 0."""
    time, exact = episodes.time.long(), values.double()  # so that equal values have just that mean
    sums = exact.new_zeros(exact.shape).scatter_add(2, time, exact).gather(2, time)
    return ((sums - exact) / max(1, count - 1)).float()


def standardised(values: Tensor, weight: Tensor) -> Tensor:
    """With a mean of 0 and a standard deviation of 1 for each seed. Values that are all equal become 0."""
    results = values.new_empty(values.shape)
    samples.standardise(_numbers(values), _numbers(weight), _numbers(results))
    return results


def means(diagnostics: Mapping[str, Tensor], weight: Tensor) -> PerSeed:
    found = {name: np.empty(len(weight)) for name in diagnostics}
    for name, values in diagnostics.items():
        samples.average(_numbers(values), _numbers(weight), found[name])
    return found


def variances(values: Tensor, weight: Tensor) -> Array:
    [centre] = tensors(means({"": values}, weight)[""].astype(np.float32))
    return means({"": (values - centre[:, None, None]).square()}, weight)[""]


def normal_noise(like: Tensor, rngs: Array) -> Tensor:
    return tensors(normals(rngs, *like.shape[1:]))[0]


def minibatches(batch: Batch, size: int, count: int, rngs: Array) -> list[Batch]:
    """The first `size` samples, shuffled and dealt into `count` batches. Its last field is the weight."""
    if count == 1:
        return [batch]
    parts = np.array_split(uniforms(rngs, size).argsort(axis=1), count, axis=1)
    places = np.zeros((count, len(rngs), 1, padded(parts[0].shape[1])), np.int64)
    scales = np.zeros((count, 1, 1, places.shape[3]), np.float32)
    for index, part in enumerate(parts):
        places[index, :, 0, : part.shape[1]], scales[index, ..., : part.shape[1]] = part, size / part.shape[1]
    order, scale = tensors(places, scales)

    def dealt(field: Tensor) -> Tensor:
        return field.expand(count, -1, -1, -1).gather(3, order.expand(-1, -1, field.shape[1], -1))

    *fields, weight = map(dealt, batch)
    return [type(batch)(*part) for part in zip(*fields, weight * scale, strict=True)]


def _numbers(tensor: Tensor) -> Array:
    """`(seed, sample)`."""
    return np.ascontiguousarray(tensor.numpy(force=True)[:, 0])
