"""Deep Q-learning (Mnih et al., 2015) with replay, a target network, and double, multi-step targets."""

from collections.abc import Sequence
from typing import Annotated

import numpy as np
from pydantic import Field

from rlalgos.arrays import Array, PerSeed
from rlalgos.compiled.random import uniforms
from rlalgos.errors import InputError
from rlalgos.neural import replay
from rlalgos.neural.batches import Transitions
from rlalgos.neural.collector import Collector
from rlalgos.neural.distributions import chosen, masked
from rlalgos.neural.modules import Loss, Module, minimise, trainable
from rlalgos.neural.network import network_of
from rlalgos.neural.policy import Behaviour, NetworkPolicy
from rlalgos.neural.scaling import Scaling
from rlalgos.neural.settings import ReplaySettings
from rlalgos.problems.control import Control
from rlalgos.settings import Count, Positive, Probability

PROBLEMS = (Control,)


class Settings(ReplaySettings):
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


def loss(q: Module, target_q: Module, batch: Transitions, settings: Settings) -> Loss:
    """The network picks the next action, and the target network values it (van Hasselt et al., 2016)."""
    best = masked(q.frozen(batch.next_observation), batch.next_mask).max(dim=1, keepdim=True).indices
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
    if len(problem.action_space.choices) != 1:
        others = "ppo, sac or td3" if problem.action_space.continuous else "ppo"
        raise InputError(f"dqn needs Discrete actions, and these are {problem.action_space.space}. Use {others}")
    replay.check_size(problem, settings)


def start(problem: Control, settings: Settings, seeds: Sequence[int]) -> PerSeed:
    state = replay.start(problem, settings, seeds)
    weights = network_of(problem, settings, problem.actions).initial(state["rng"], output_gain=0.1)
    return state | trainable("q", weights) | {"target_q": weights.copy()}


def policy_of(problem: Control, settings: Settings, state: PerSeed) -> NetworkPolicy:
    return NetworkPolicy(network_of(problem, settings, problem.actions), state["q"], Scaling.of(state))


def advance(problem: Control, settings: Settings, state: PerSeed, chunk: range) -> PerSeed:
    policy, collector = policy_of(problem, settings, state), Collector(problem, settings.environments, state)
    q, target_q = Module(policy.network, state, "q"), Module(policy.network, state, "target_q")
    for step in chunk[:: settings.rollout_size()]:
        behaviour = exploring(problem, settings, step, state["rng"])
        replay.add(state, collector.play_steps(policy, behaviour, settings.rollout_steps))
        if step // settings.rollout_size() % settings.target_period == 0:
            target_q.weights[:] = q.weights
        for _ in range(settings.updates):
            batch = replay.sample(problem, settings, state)
            losses, diagnostics = loss(q, target_q, batch, settings)
            minimise(losses, batch.weight, [q], settings.learning_rate_at(step), settings.max_gradient_norm)
    return {"episode_return": collector.episode_return} | replay.curves(settings, state, diagnostics, batch)


def learned(problem: Control, settings: Settings, state: PerSeed) -> PerSeed:
    return policy_of(problem, settings, state).tables(output_unit=replay.value_unit(settings, state))
