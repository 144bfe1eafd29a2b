"""Proximal policy optimisation (Schulman et al., 2017), clipped, with generalised advantage estimation."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated, NamedTuple

from pydantic import Field

from rlalgos.arrays import PerSeed
from rlalgos.errors import InputError
from rlalgos.neural.batches import Transitions, discounted_sums, means, minibatches, standardised
from rlalgos.neural.collector import Collector, check_size
from rlalgos.neural.distributions import Categorical
from rlalgos.neural.modules import Loss, Module, minimise, trainable
from rlalgos.neural.network import Network
from rlalgos.neural.policy import SAMPLED, NetworkPolicy
from rlalgos.neural.settings import SteppedSettings
from rlalgos.problems.control import Control
from rlalgos.settings import Count, Positive, Probability

if TYPE_CHECKING:
    from torch import Tensor

PROBLEMS = (Control,)


class Settings(SteppedSettings):
    epochs: Count = 8
    """The passes over each rollout."""
    minibatches: Count = 1
    """The gradient steps in each pass."""
    clip: Positive = 0.2
    """How far the probability ratio may move from 1 before its gradient is cut off."""
    gae_lambda: Probability = 0.95
    """0 trusts the critic after one step, and 1 only at the rollout's end."""
    entropy_bonus: Annotated[float, Field(ge=0)] = 0.0
    """The weight of the policy's entropy in the objective."""
    max_gradient_norm: Positive = 0.5
    """Longer gradients are shortened to this."""


class Agent(NamedTuple):
    actor: Module
    critic: Module


class Batch(NamedTuple):
    observation: Tensor
    action: Tensor
    log_prob: Tensor  # under the policy that acted
    advantage: Tensor
    target: Tensor
    weight: Tensor


def with_advantages(agent: Agent, steps: Transitions, settings: Settings) -> Batch:
    """A(t) = δ(t) + γλ · A(t + 1). The step between two episodes has no weight, and ends the sum."""
    value, next_value = agent.critic.frozen(steps.observation), agent.critic.frozen(steps.next_observation)
    td_error = (settings.reward_scale * steps.reward + steps.discount * next_value - value) * (steps.weight > 0)
    advantage = discounted_sums(td_error, settings.gae_lambda * steps.discount, settings.environments)
    log_prob = Categorical(agent.actor.frozen(steps.observation)).log_prob(steps.action)
    standard = standardised(advantage, steps.weight)
    return Batch(steps.observation, steps.action, log_prob, standard, value + advantage, steps.weight)


def loss(agent: Agent, batch: Batch, settings: Settings) -> Loss:
    """min(ρA, clip(ρ, 1 − ε, 1 + ε) A) is ρA, but at most A + ε|A|."""
    policy = Categorical(agent.actor(batch.observation))
    ratio = (policy.log_prob(batch.action) - batch.log_prob).exp()
    most = batch.advantage + settings.clip * batch.advantage.abs()
    objective = (ratio * batch.advantage).clamp(max=most)
    if settings.entropy_bonus:
        objective = objective + settings.entropy_bonus * policy.entropy()
    error = agent.critic(batch.observation) - batch.target
    value_loss = error * error
    return value_loss - objective, {"entropy": -batch.log_prob, "value_loss": value_loss}


def check(problem: Control, settings: Settings) -> None:
    check_size(problem, settings.environments, settings.rollout_steps)
    if settings.minibatches > settings.rollout_size():
        raise InputError(f"minibatches should be at most environments × rollout_steps, here {settings.rollout_size()}")


def start(problem: Control, settings: Settings, seeds: Sequence[int]) -> PerSeed:
    state = Collector.start(problem, settings.environments, seeds)
    actor = Network.of_logits(problem, settings).initial(state["rng"], output_gain=0.01)
    critic = Network.of(problem, settings, 1).initial(state["rng"], output_gain=0.1)
    return state | trainable("actor", actor) | trainable("critic", critic)


def advance(problem: Control, settings: Settings, state: PerSeed, chunk: range) -> PerSeed:
    actor = Module(Network.of_logits(problem, settings), state, "actor")
    agent = Agent(actor, Module(Network.of(problem, settings, 1), state, "critic"))
    collector = Collector(problem, settings.environments, state)
    rollout = with_advantages(agent, collector.transitions(actor.policy, SAMPLED, settings.rollout_steps), settings)
    for _ in range(settings.epochs):
        for batch in minibatches(rollout, settings.rollout_size(), settings.minibatches, state["rng"]):
            losses, diagnostics = loss(agent, batch, settings)
            minimise(losses, batch.weight, agent, settings.learning_rate_at(chunk.start), settings.max_gradient_norm)
    return {"episode_return": collector.episode_return} | means(diagnostics, batch.weight)


def learned(problem: Control, settings: Settings, state: PerSeed) -> PerSeed:
    return NetworkPolicy(Network.of_logits(problem, settings), state["actor"], stochastic=True).tables()
