"""The network that an algorithm's settings ask for: a function of flat weights and inputs, which all seeds share."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from rlalgos.arrays import Array
from rlalgos.errors import InputError
from rlalgos.neural.dense_network import DenseNetwork
from rlalgos.neural.own_network import OwnNetwork
from rlalgos.neural.settings import GradientSettings
from rlalgos.problems.control import Control
from rlalgos.problems.observations import shape_of

if TYPE_CHECKING:
    from torch import Tensor

Network = DenseNetwork | OwnNetwork


@lru_cache(maxsize=8)
def network_of(problem: Control, settings: GradientSettings, outputs: int) -> Network:
    if settings.network:
        return OwnNetwork(Path(settings.network), shape_of(problem.observation_space), outputs)
    return DenseNetwork((problem.features, *settings.hidden, outputs), settings.activation)


def stochastic_network(problem: Control, settings: GradientSettings) -> Network:
    """Its outputs are logits, or else a mean for each part of an action and then a spread for each."""
    if problem.action_space.continuous:
        return network_of(problem, settings, 2 * problem.actions)
    return network_of(problem, settings, problem.actions if settings.network else fewest_outputs(problem))


def fewest_outputs(problem: Control) -> int:
    """Two actions need just one: the log-odds of the first."""
    return 1 if problem.action_space.choices == (2,) else problem.actions


@dataclass(frozen=True, eq=False)
class TwinCritics:
    """Two estimates of Q, as two outputs. Their inputs are an observation and then an action.

    A user's network turns the observation into features, which take its place.
    """

    encoder: Network | None
    dense: DenseNetwork
    features: int

    def __call__(self, weights: Tensor, inputs: Tensor) -> Tensor:
        import torch

        weights, inputs = weights.view(2 * len(weights), -1), inputs.repeat_interleave(2, dim=0)
        if self.encoder:
            own, weights = weights.split([self.encoder.size, self.dense.size], dim=1)
            inputs = torch.cat([self.encoder(own, inputs[:, : self.features]), inputs[:, self.features :]], dim=1)
        return self.dense(weights, inputs).view(-1, 2, inputs.shape[2])

    def initial(self, rngs: Array, output_gain: float) -> Array:
        parts = [self.encoder, self.dense] if self.encoder else [self.dense]
        return np.concatenate([part.initial(rngs, output_gain=output_gain) for part in 2 * parts], axis=1)


@lru_cache(maxsize=2)
def twin_critics(problem: Control, settings: GradientSettings) -> TwinCritics:
    features = max(settings.hidden, default=64) if settings.network else problem.features
    dense = DenseNetwork((features + problem.actions, *settings.hidden, 1), settings.activation)
    return TwinCritics(network_of(problem, settings, features) if settings.network else None, dense, problem.features)


def check_bounded_box(problem: Control, algorithm: str) -> None:
    """For an actor whose outputs go through tanh."""
    if not (problem.action_space.continuous and problem.action_space.bounded):
        raise InputError(f"{algorithm} needs a Box of actions with bounds, not {problem.action_space.space}. Use ppo")
