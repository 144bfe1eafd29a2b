"""Deep Q-learning (Mnih et al., 2015) with replay, a target network, and double, multi-step targets."""

from collections.abc import Sequence
from typing import Annotated

import numpy as np
from pydantic import Field

from rlalgos.arrays import Array, PerSeed
from rlalgos.compiled.random import uniforms
from rlalgos.neural import replay
from rlalgos.neural.batches import Transitions, means
from rlalgos.neural.collector import Collector, check_size
from rlalgos.neural.distributions import chosen
from rlalgos.neural.modules import Loss, Module, minimise, trainable
from rlalgos.neural.network import Network
from rlalgos.neural.policy import Behaviour, NetworkPolicy
from rlalgos.neural.settings import Activation, SteppedSettings
from rlalgos.problems.control import Control
from rlalgos.settings import Count, Positive, Probability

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

    def chunk(self) -> int:
        """Tiny rollouts share a point of the curves."""
        return self.rollout_size() * max(1, min(256, self.steps // 500) // self.rollout_size())

    def steps_kept(self) -> int:
        return max(min(self.replay_size, self.steps), self.rollout_size())


def loss(q: Module, target_q: Module, batch: Transitions, settings: Settings) -> Loss:
    """The network picks the next action, and the target network values it (van Hasselt et al., 2016)."""
    best = q.frozen(batch.next_observation).max(dim=1, keepdim=True).indices
    future = chosen(target_q.frozen(batch.next_observation), best)
    target = settings.reward_scale * batch.reward + batch.discount * future
    td_error = target - chosen(q(batch.observation), batch.action)
    value_loss = td_error * td_error
    return value_loss, {"value_estimate": target, "value_loss": value_loss}


def exploring(problem: Control, settings: Settings, step: int, rngs: Array) -> Behaviour:
    """ε-greedy. Dithering builds no momentum, so an action may also be held (Dabney et al., 2021)."""
    epsilon = 1 + (settings.final_epsilon - 1) * min(1.0, step / (settings.exploration_share * settings.steps))
    holds, choice = uniforms(rngs, 2).T
    held = np.where(holds < epsilon * settings.persistence, (choice * problem.actions).astype(int), -1)
    return Behaviour(sample=False, epsilon=epsilon * (1 - settings.persistence), held=held)


def check(problem: Control, settings: Settings) -> None:
    check_size(problem, settings.environments, settings.rollout_steps)
    replay.check_size(problem, settings.steps_kept())


def start(problem: Control, settings: Settings, seeds: Sequence[int]) -> PerSeed:
    state = Collector.start(problem, settings.environments, seeds)
    state |= replay.start(problem, len(seeds), settings.environments, settings.steps_kept())
    weights = Network.of(problem, settings, problem.actions).initial(state["rng"], output_gain=0.1)
    return state | trainable("q", weights) | {"target_q": weights.copy()}


def advance(problem: Control, settings: Settings, state: PerSeed, chunk: range) -> PerSeed:
    network = Network.of(problem, settings, problem.actions)
    q, target_q = Module(network, state, "q"), Module(network, state, "target_q")
    collector = Collector(problem, settings.environments, state)
    for step in chunk[:: settings.rollout_size()]:
        behaviour = exploring(problem, settings, step, state["rng"])
        replay.add(state, collector.play_steps(q.policy, behaviour, settings.rollout_steps))
        if step // settings.rollout_size() % settings.target_period == 0:
            target_q.weights[:] = q.weights
        for _ in range(settings.updates):
            batch = replay.sample(state, settings.batch_size, settings.lookahead, problem.discount)
            losses, diagnostics = loss(q, target_q, batch, settings)
            minimise(losses, batch.weight, [q], settings.learning_rate_at(step), settings.max_gradient_norm)
    curves = means(diagnostics, batch.weight)
    curves["value_estimate"] /= settings.reward_scale
    return {"episode_return": collector.episode_return} | curves


def learned(problem: Control, settings: Settings, state: PerSeed) -> PerSeed:
    network, weights = Network.of(problem, settings, problem.actions), state["q"].copy()
    network.layers(weights)[-1] /= settings.reward_scale
    return NetworkPolicy(network, weights).tables()
