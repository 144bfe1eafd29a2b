"""Adam (Kingma and Ba) for a batch of seeds."""

import math

import numpy as np

from rlalgos.arrays import Array
from rlalgos.compiled.kernel import kernel

MEAN_DECAY, SQUARE_DECAY, EPSILON = 0.9, 0.999, 1e-8


def moments(weights: Array) -> Array:
    """The optimiser's first state: `(seed, 2, weight)`."""
    return np.zeros((len(weights), 2, weights.shape[1]), np.float32)


@kernel
def descend(weights: Array, moments: Array, gradients: Array, step: int, rate: float, max_norm: float) -> None:
    """Take step number `step`, counted from 1. A gradient longer than `max_norm` is shortened first."""
    mean_bias, square_bias = 1 - MEAN_DECAY**step, 1 - SQUARE_DECAY**step
    for seed in range(len(weights)):
        mean, square, gradient = moments[seed, 0], moments[seed, 1], gradients[seed]
        norm = 0.0
        for i in range(len(gradient)):
            norm += gradient[i] * gradient[i]
        shrink = min(1.0, max_norm / math.sqrt(norm))
        for i in range(len(gradient)):
            slope = gradient[i] * shrink
            mean[i] = MEAN_DECAY * mean[i] + (1 - MEAN_DECAY) * slope
            square[i] = SQUARE_DECAY * square[i] + (1 - SQUARE_DECAY) * slope * slope
            weights[seed, i] -= rate / mean_bias * mean[i] / (math.sqrt(square[i] / square_bias) + EPSILON)
