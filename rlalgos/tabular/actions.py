"""A state's actions. Tables have an entry for each pair, and a state's pairs begin at `first_pair[state]`."""

import math

import numpy as np

from rlalgos.arrays import Array
from rlalgos.compiled.kernel import inline
from rlalgos.compiled.random import uniform


@inline
def pairs(first_pair: Array, state: int) -> range:
    return range(np.int64(first_pair[state]), np.int64(first_pair[state + 1]))


@inline
def any_pair(first_pair: Array, state: int, draw: float) -> int:
    """The pair that a draw from [0, 1) picks when all are equally likely."""
    first = int(np.int64(first_pair[state]))
    return first + int(draw * (first_pair[state + 1] - first))


@inline
def draw_pair(first_pair: Array, state: int, pi: Array, rng: Array) -> int:
    """Sample an action from probabilities over the pairs."""
    chosen, left = int(np.int64(first_pair[state])), uniform(rng)
    for pair in range(chosen, first_pair[state + 1] - 1):
        left -= pi[pair]
        chosen += left >= 0
    return chosen


@inline
def softmax(first_pair: Array, state: int, theta: Array, sharpness: float, pi: Array) -> None:
    """π(s) ← softmax(sharpness · θ(s)), over the allowed actions."""
    top, total = -np.inf, 0.0
    for pair in pairs(first_pair, state):
        top = max(top, theta[pair])
    for pair in pairs(first_pair, state):
        pi[pair] = 1.0 if theta[pair] == top else math.exp(sharpness * (theta[pair] - top))
        total += pi[pair]
    for pair in pairs(first_pair, state):
        pi[pair] /= total
