"""The units in which a network sees observations and rewards. They are part of each seed's training state."""

from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np

from rlalgos.arrays import Array, PerSeed
from rlalgos.neural.fast import moments
from rlalgos.neural.fast.records import Rollout
from rlalgos.neural.settings import GradientSettings, NetworkSettings
from rlalgos.problems.control import Control


class Scaling(NamedTuple):
    """A network sees observation × scale + shift."""

    scale: Array  # (seed, feature)
    shift: Array

    @classmethod
    def of(cls, state: PerSeed) -> Self:
        return cls(state["scale"], state["shift"])

    @classmethod
    def none(cls, seeds: int, features: int) -> Self:
        return cls(np.ones((seeds, features), np.float32), np.zeros((seeds, features), np.float32))

    @classmethod
    def fixed(cls, problem: Control, settings: NetworkSettings, seeds: int) -> Self:
        """From the declared bounds, or none at all."""
        bounded = settings.rescale & (problem.low > -1e6) & (problem.high < 1e6) & (problem.low < problem.high)
        low, high = np.where(bounded, problem.low, -1), np.where(bounded, problem.high, 1)
        return cls(np.tile(2 / (high - low), (seeds, 1)), np.tile((low + high) / (low - high), (seeds, 1)))

    def apply(self, observations: Array) -> Array:
        """To padded samples `(seed, feature, sample)`, in place."""
        moments.rescale(observations, *self)
        return observations


def start(problem: Control, settings: GradientSettings, seeds: int, environments: int) -> PerSeed:
    """With running statistics, the first rollout is blind: nothing is known of the units yet."""
    state = Scaling.fixed(problem, settings, seeds)._asdict() | {"reward_unit": np.ones(seeds, np.float32)}
    if settings.normalise:
        state["scale"][:] = state["shift"][:] = 0
        state["feature_moments"] = moments.no_moments(seeds, problem.features)
        state["return_moments"], state["returns"] = moments.no_moments(seeds), np.zeros((seeds, environments))
    return state


def update(problem: Control, state: PerSeed, rollout: Rollout, pooled: Sequence[slice]) -> None:
    """The features within each of `pooled` share their statistics."""
    if "feature_moments" not in state:
        return
    of_returns, of_features = state["return_moments"], state["feature_moments"]
    moments.take_in(rollout, problem.discount, state["returns"], of_returns, of_features)
    for features in pooled:
        for seed in of_features:
            moments.pool(seed[features])
    moments.set_scales(of_returns, of_features, state["reward_unit"], *Scaling.of(state))


def in_units(rewards: Array, state: PerSeed) -> Array:
    """`(seed, 1, sample)`, in place."""
    rewards /= state["reward_unit"][:, None, None]
    return rewards
