"""Soft actor-critic (Haarnoja et al., 2018), with twin critics and a learned temperature."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from rlalgos.arrays import Array, PerSeed
from rlalgos.neural import replay
from rlalgos.neural.batches import Transitions, normal_noise
from rlalgos.neural.collector import Collector
from rlalgos.neural.distributions import Gaussian
from rlalgos.neural.modules import Loss, Module, minimise, trainable
from rlalgos.neural.network import check_bounded_box, stochastic_network, twin_critics
from rlalgos.neural.policy import SAMPLED, UNIFORM, NetworkPolicy
from rlalgos.neural.scaling import Scaling
from rlalgos.neural.settings import ActorCriticSettings
from rlalgos.problems.control import Control
from rlalgos.settings import Positive

if TYPE_CHECKING:
    from torch import Tensor

PROBLEMS = (Control,)


class Settings(ActorCriticSettings):
    temperature: Positive = 0.05
    """The weight of entropy at the start. It is then learned, so as to keep the entropy at its target."""
    target_entropy: float = -1.0
    """For each part of an action, which counts as going from −1 to 1."""


class Agent(NamedTuple):
    actor: Module
    critics: Module
    log_temperature: Module
    target_critics: Module


def critic_loss(agent: Agent, batch: Transitions, temperature: Tensor, settings: Settings, rngs: Array) -> Loss:
    next_policy = Gaussian(agent.actor.frozen(batch.next_observation))
    next_action, next_log_prob = next_policy.squashed_sample(normal_noise(batch.action, rngs))
    next_value = agent.target_critics.frozen(batch.next_observation, next_action).amin(dim=1, keepdim=True)
    target = settings.reward_scale * batch.reward + batch.discount * (next_value - temperature * next_log_prob)
    value_loss = (agent.critics(batch.observation, batch.action) - target).square().mean(dim=1, keepdim=True)
    return value_loss, {"value_estimate": target, "value_loss": value_loss}


def actor_loss(agent: Agent, batch: Transitions, temperature: Tensor, settings: Settings, rngs: Array) -> Loss:
    """With the temperature's loss, which raises it while the entropy is below its target."""
    action, log_prob = Gaussian(agent.actor(batch.observation)).squashed_sample(normal_noise(batch.action, rngs))
    policy_loss = temperature * log_prob - agent.critics.frozen(batch.observation, action).amin(dim=1, keepdim=True)
    entropy = -log_prob.detach()
    temperature_loss = agent.log_temperature(entropy) * (entropy - settings.target_entropy * action.shape[1])
    return policy_loss + temperature_loss, {"entropy": entropy, "temperature": temperature, "policy_loss": policy_loss}


def update(agent: Agent, batch: Transitions, settings: Settings, step: int, rngs: Array) -> dict[str, Tensor]:
    """The losses reach different modules, so one backward pass does for their sum."""
    temperature = agent.log_temperature.frozen(batch.reward).exp()
    (losses, diagnostics), trained = critic_loss(agent, batch, temperature, settings, rngs), [agent.critics]
    if not settings.is_random(step):
        policy_losses, more = actor_loss(agent, batch, temperature, settings, rngs)
        losses, diagnostics = losses + policy_losses, diagnostics | more
        trained += [agent.actor, agent.log_temperature]
    minimise(losses, batch.weight, trained, settings.learning_rate_at(step))
    agent.target_critics.approach(agent.critics, settings.target_rate)
    return diagnostics


def check(problem: Control, settings: Settings) -> None:
    check_bounded_box(problem, "sac")
    replay.check_size(problem, settings)


def start(problem: Control, settings: Settings, seeds: Sequence[int]) -> PerSeed:
    state = replay.start(problem, settings, seeds)
    state |= trainable("actor", stochastic_network(problem, settings).initial(state["rng"], output_gain=0.01))
    state |= trainable("critics", twin_critics(problem, settings).initial(state["rng"], output_gain=0.1))
    state |= trainable("log_temperature", np.full((len(seeds), 1), math.log(settings.temperature), np.float32))
    return state | {"target_critics": state["critics"].copy()}


def policy_of(problem: Control, settings: Settings, state: PerSeed) -> NetworkPolicy:
    network = stochastic_network(problem, settings)
    return NetworkPolicy(network, state["actor"], Scaling.of(state), stochastic=True, squashed=True)


def advance(problem: Control, settings: Settings, state: PerSeed, chunk: range) -> PerSeed:
    policy, collector = policy_of(problem, settings, state), Collector(problem, settings.environments, state)
    agent = Agent(
        actor=Module(policy.network, state, "actor"),
        critics=Module(twin_critics(problem, settings), state, "critics"),
        log_temperature=Module(_constant, state, "log_temperature"),
        target_critics=Module(twin_critics(problem, settings), state, "target_critics"),
    )
    for step in chunk[:: settings.rollout_size()]:
        behaviour = UNIFORM if settings.is_random(step) else SAMPLED
        replay.add(state, collector.play_steps(policy, behaviour, settings.rollout_steps))
        for _ in range(settings.updates):
            batch = replay.sample(problem, settings, state)
            diagnostics = update(agent, batch, settings, step, state["rng"])
    return {"episode_return": collector.episode_return} | replay.curves(settings, state, diagnostics, batch)


def learned(problem: Control, settings: Settings, state: PerSeed) -> PerSeed:
    return policy_of(problem, settings, state).tables()


def _constant(weights: Tensor, inputs: Tensor) -> Tensor:
    """As a network, whose one weight is its output for every sample."""
    return weights[..., None].expand(-1, -1, inputs.shape[2]).contiguous()
