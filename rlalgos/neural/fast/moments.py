"""Running statistics of each seed's observations and returns, and the scales that follow from them."""

import math

import numpy as np

from rlalgos.arrays import Array
from rlalgos.compiled.kernel import inline, kernel
from rlalgos.compiled.lanes import WIDTH, load, store
from rlalgos.neural.fast.records import LAST, LIVE, REWARD, SEEN, Rollout

COUNT, SUM, SQUARES, LEAST, MOST = range(5)
FARTHEST = 5.0
"""Nothing seen so far is scaled beyond this. By its standard deviation alone, a rare event would be huge."""
ROUNDING = 5e-7
"""A feature whose range is within this share of its size varies by float32's rounding alone."""
RETURN_SIZE = 5.0
"""At a size of 1, a step's reward would be lost in the jitter that Adam gives a critic's outputs."""


def no_moments(*shape: int) -> Array:
    return np.tile([0, 0, 0, np.inf, -np.inf], (*shape, 1))


def pool(moments: Array) -> None:
    """Give each of some features the moments of them all."""
    moments[:] = [*moments[:, :LEAST].mean(axis=0), moments[:, LEAST].min(), moments[:, MOST].max()]


@inline
def _add(moments: Array, value: float) -> None:
    moments[COUNT] += 1
    moments[SUM] += value
    moments[SQUARES] += value * value
    moments[LEAST], moments[MOST] = min(moments[LEAST], value), max(moments[MOST], value)


@kernel
def take_in(rollout: Rollout, discount: float, returns: Array, of_returns: Array, of_features: Array) -> None:
    """`returns` holds each environment's discounted sum of the rewards so far in its episode."""
    for seed in range(len(returns)):
        for environment in range(returns.shape[1]):
            pack, lane = divmod(environment, WIDTH)
            records, earned = rollout.records[seed, pack], returns[seed, environment]
            for time in range(rollout.lengths[seed, pack]):
                live = records[time, LIVE, lane]
                earned = (discount * earned + records[time, REWARD, lane]) * live
                if live:
                    _add(of_returns[seed], earned)
                    for feature in range(of_features.shape[1]):
                        _add(of_features[seed, feature], np.float64(records[time, SEEN + feature, lane]))
                earned *= 1 - records[time, LAST, lane]
            returns[seed, environment] = earned


@inline
def _spread(moments: Array, centre: float) -> float:
    """The root mean square of the distance from `centre`, or 0 if there is next to none."""
    square = (moments[SQUARES] - 2 * centre * moments[SUM]) / moments[COUNT] + centre * centre
    farthest = max(moments[MOST] - centre, centre - moments[LEAST])
    return max(math.sqrt(max(square, 0.0)), farthest / FARTHEST) if farthest > 1e-30 else 0.0


@kernel
def set_scales(of_returns: Array, of_features: Array, reward_unit: Array, scale: Array, shift: Array) -> None:
    """A feature that has never varied counts for nothing. Rewards are not shifted, which would change the problem."""
    for seed in range(len(scale)):
        if not of_returns[seed, COUNT]:
            continue
        reward_unit[seed] = _spread(of_returns[seed], 0.0) / RETURN_SIZE or 1.0
        for feature in range(scale.shape[1]):
            moments = of_features[seed, feature]
            mean = moments[SUM] / moments[COUNT]
            spread = _spread(moments, mean) if moments[MOST] - moments[LEAST] > ROUNDING * abs(mean) else 0.0
            scale[seed, feature], shift[seed, feature] = (1 / spread, -mean / spread) if spread else (0.0, 0.0)


@kernel
def rescale(observations: Array, scale: Array, shift: Array) -> None:
    """`(seed, feature, sample)`, in place."""
    for seed in range(len(scale)):
        for feature in range(scale.shape[1]):
            row = observations[seed, feature]
            for vector in range(len(row) // WIDTH):
                store(row, vector, load(row, vector) * scale[seed, feature] + shift[seed, feature])
