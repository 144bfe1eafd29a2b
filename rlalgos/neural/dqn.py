"""Deep Q-learning (Mnih et al., 2015) with replay, a target network, and double, multi-step targets."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

import numpy as np
from pydantic import Field

from rlalgos.arrays import Array, PerSeed
from rlalgos.compiled.random import uniforms
from rlalgos.neural import adam, autograd, replay, rollouts
from rlalgos.neural.acting import Behaviour, Policy, policy_of
from rlalgos.neural.network import Network
from rlalgos.neural.records import REWARD, Course
from rlalgos.neural.settings import Activation, SteppedSettings
from rlalgos.problems.control import Control
from rlalgos.settings import Count, Positive, Probability

if TYPE_CHECKING:
    from torch import Tensor

PROBLEMS = (Control,)


class Settings(SteppedSettings):
    activation: Activation = "relu"
    """The hidden layers' activation: elu, relu or tanh."""
    updates: Count = 16
    """The gradient steps after each rollout."""
    batch_size: Annotated[int, Field(ge=1, le=2**16)] = 128
    """The transitions drawn for each gradient step."""
    replay_size: Count = 100_000
    """The latest steps that are kept to draw from."""
    lookahead: Annotated[int, Field(ge=1, le=1000)] = 3
    """The steps of real reward in a target, before the target network takes over."""
    target_period: Count = 2
    """Copy the network to the target network after this many rollouts."""
    final_epsilon: Probability = 0.05
    """The share of random actions, which falls to this from 1."""
    exploration_share: Annotated[float, Field(gt=0, le=1)] = 0.2
    """The part of the training over which it falls."""
    persistence: Probability = 0.0
    """The part of the exploring that is done by holding one random action for a whole rollout."""
    max_gradient_norm: Positive = 10.0
    """Longer gradients are shortened to this."""

    def least_batch(self) -> int:
        return self.seeds_to_fill(self.batch_size)


def double_target(returns: Array, discounts: Array, next_online: Array, next_target: Array) -> Array:
    """The network picks the next action and the target network values it (van Hasselt et al., 2016)."""
    best = next_online.argmax(axis=1, keepdims=True)
    return np.asarray(returns + discounts * np.take_along_axis(next_target, best, axis=1)[:, 0])


def loss(q: Tensor, actions: Tensor, targets: Tensor) -> Tensor:
    return (autograd.chosen(q, actions) - targets).square()


def exploring(network: Network, settings: Settings, state: PerSeed, step: int) -> Policy:
    """ε-greedy. Dithering builds no momentum, so an action may also be held (Dabney et al., 2021)."""
    epsilon = 1 + (settings.final_epsilon - 1) * min(1.0, step / (settings.exploration_share * settings.steps))
    weights, actions = state["weights"].copy(), network.sizes[-1]
    holds, choice = uniforms(state["rng"], 2).T
    biases = network.layers(weights)[-1][..., -1]
    biases[np.arange(len(weights)), (choice * actions).astype(int)] += 1e30 * (holds < epsilon * settings.persistence)
    return policy_of(network, actions, Behaviour(sample=False, epsilon=epsilon * (1 - settings.persistence)), weights)


def check(problem: Control, settings: Settings) -> None:
    rollouts.check_size(problem, settings.environments, _replay_length(settings))


def start(problem: Control, settings: Settings, seeds: Sequence[int]) -> PerSeed:
    state = rollouts.start(problem, seeds, settings.environments)
    weights = Network.of(problem, settings, problem.actions).initial(state["rng"], output_gain=0.1)
    memory = replay.empty(len(seeds), settings.environments, _replay_length(settings), problem.features)
    return state | {"weights": weights, "target": weights.copy(), "moments": adam.moments(weights), "replay": memory}


def advance(problem: Control, settings: Settings, state: PerSeed, chunk: range) -> PerSeed:
    network, weights = Network.of(problem, settings, problem.actions), state["weights"]
    iteration = chunk.start // settings.chunk()
    course = Course(settings.environments, settings.rollout_steps, problem.time_limit, restart=True)
    rollout = rollouts.play(problem, exploring(network, settings, state, chunk.start), course, state)
    rollout.records[:, :, :, REWARD] *= settings.reward_scale
    now = replay.add(state["replay"], rollout.rows(settings.environments), iteration * settings.rollout_steps)

    if iteration % settings.target_period == 0:
        state["target"][:] = weights
    for update in range(settings.updates):
        batch = replay.sample(
            state["replay"], now, state["rng"], settings.batch_size, settings.lookahead, problem.discount
        )
        following = autograd.blocks_of(batch.next_inputs)
        online, target = (
            autograd.evaluate(network, state[name], following)[..., : settings.batch_size]
            for name in ("weights", "target")
        )
        targets = double_target(batch.returns, batch.discounts, online, target)
        blocks = autograd.blocks_of(batch.inputs, batch.actions, targets, batch.live / settings.batch_size)
        gradient = autograd.gradient(network, weights, blocks, loss)
        step, rate = iteration * settings.updates + update + 1, settings.learning_rate_at(chunk.start)
        adam.descend(weights, state["moments"], gradient, step, rate, settings.max_gradient_norm)
    return rollouts.tally(state) | {"value_estimate": targets.mean(axis=1) / settings.reward_scale}


def learned(problem: Control, settings: Settings, state: PerSeed) -> PerSeed:
    network, weights = Network.of(problem, settings, problem.actions), state["weights"].copy()
    network.layers(weights)[-1] /= settings.reward_scale
    return network.tables(weights, stochastic=False)


def _replay_length(settings: Settings) -> int:
    return max(min(settings.replay_size, settings.steps) // settings.environments, settings.rollout_steps) + 1
