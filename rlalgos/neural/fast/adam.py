"""Steps of the weights of a batch of seeds: Adam (Kingma and Ba), and Polyak averaging."""

import math

import numpy as np

from rlalgos.arrays import Array
from rlalgos.compiled.kernel import inline, kernel
from rlalgos.compiled.lanes import WIDTH, Lanes, absolute, first_lane, full, load, sqrt, store, total, where

MEAN_DECAY, SQUARE_DECAY, EPSILON = 0.9, 0.999, 1e-8


@kernel
def descend(weights: Array, moments: Array, updates: Array, gradients: Array, rate: float, max_norm: float) -> None:
    """`moments` is `(seed, 2, weight)`, and `updates` counts the steps. A gradient is first cut to `max_norm`."""
    whole = weights.shape[1] // WIDTH
    for seed in range(len(weights)):
        updates[seed] += 1
        own, mean, square, gradient = weights[seed], moments[seed, 0], moments[seed, 1], gradients[seed]
        shrink = min(1.0, max_norm / _norm(gradient))
        step, unbiasing = rate / (1 - MEAN_DECAY ** updates[seed]), 1 / (1 - SQUARE_DECAY ** updates[seed])
        for i in range(whole):
            first, second, change = _step(load(mean, i), load(square, i), load(gradient, i) * shrink, step, unbiasing)
            store(mean, i, first)
            store(square, i, second)
            store(own, i, load(own, i) - change)
        for i in range(whole * WIDTH, len(own)):
            first, second, change = _step(full(mean[i]), full(square[i]), full(gradient[i]) * shrink, step, unbiasing)
            mean[i], square[i], own[i] = first_lane(first), first_lane(second), own[i] - first_lane(change)


@kernel
def approach(weights: Array, others: Array, share: float) -> None:
    for seed in range(len(weights)):
        for i in range(weights.shape[1]):
            weights[seed, i] += np.float32(share) * (others[seed, i] - weights[seed, i])


@inline
def _step(mean: Lanes, square: Lanes, slope: Lanes, rate: float, unbiasing: float) -> tuple[Lanes, Lanes, Lanes]:
    mean, square = _moved(mean, slope, MEAN_DECAY), _moved(square, slope * slope, SQUARE_DECAY)
    return mean, square, rate * mean / (sqrt(square * unbiasing) + EPSILON)


@inline
def _moved(average: Lanes, value: Lanes, decay: float) -> Lanes:
    """A dead unit's average would decay into subnormal numbers, on which processors are slow."""
    moved = decay * average + (1 - decay) * value
    return where(full(1e-30) > absolute(moved), 0, moved)


@inline
def _norm(numbers: Array) -> float:
    squares = full(0)
    for vector in range(len(numbers) // WIDTH):
        squares = squares + load(numbers, vector) * load(numbers, vector)
    rest = 0.0
    for i in range(len(numbers) // WIDTH * WIDTH, len(numbers)):
        rest += numbers[i] * numbers[i]
    return math.sqrt(total(squares) + rest)
