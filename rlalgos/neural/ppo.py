"""Proximal policy optimisation (Schulman et al., 2017), clipped, with generalised advantage estimation."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple

from pydantic import Field

from rlalgos.arrays import PerSeed
from rlalgos.errors import InputError
from rlalgos.neural import scaling
from rlalgos.neural.batches import Transitions, discounted_sums, means, minibatches, standardised, variances
from rlalgos.neural.collector import Collector, check_size
from rlalgos.neural.distributions import distribution
from rlalgos.neural.modules import Loss, Module, minimise, trainable
from rlalgos.neural.network import network_of, stochastic_network
from rlalgos.neural.policy import SAMPLED, NetworkPolicy
from rlalgos.neural.scaling import Scaling
from rlalgos.neural.settings import Environments, SteppedSettings
from rlalgos.problems.actions import Actions
from rlalgos.problems.control import Control
from rlalgos.settings import Count, Positive, Probability

if TYPE_CHECKING:
    from torch import Tensor

PROBLEMS = (Control,)
MOST_LOG_RATIO = 20.0
"""Keeps the ratio finite, also for padding, where an infinity times a weight of 0 would be NaN."""


class Settings(SteppedSettings):
    environments: Environments = 16
    """The environments that each seed plays side by side."""
    rollout_steps: Count = 128
    """The steps that each environment takes between two rounds of learning."""
    learning_rate: Positive = 0.001
    """Adam's step size at the start. It falls to 0 in a straight line."""
    epochs: Count = 8
    """The passes over each rollout."""
    minibatches: Count = 8
    """The gradient steps in each pass."""
    clip: Positive = 0.2
    """How far the probability ratio may move from 1 before its gradient is cut off."""
    gae_lambda: Probability = 0.95
    """0 trusts the critic after one step, and 1 only at the rollout's end."""
    entropy_bonus: Annotated[float, Field(ge=0)] = 0.01
    """The weight of the policy's entropy in the objective. For continuous actions the default is 0."""
    max_gradient_norm: Positive = 0.5
    """Longer gradients are shortened to this."""


class Agent(NamedTuple):
    actor: Module
    critic: Module
    actions: Actions


class Batch(NamedTuple):
    observation: Tensor
    mask: Tensor
    action: Tensor
    log_prob: Tensor  # under the policy that acted
    advantage: Tensor
    target: Tensor
    weight: Tensor


def with_advantages(agent: Agent, steps: Transitions, settings: Settings) -> tuple[Batch, PerSeed]:
    """A(t) = δ(t) + γλ · A(t + 1). The step between two episodes has no weight, and ends the sum."""
    value, next_value = agent.critic.frozen(steps.observation), agent.critic.frozen(steps.next_observation)
    td_error = (settings.reward_scale * steps.reward + steps.discount * next_value - value) * (steps.weight > 0)
    advantage = discounted_sums(td_error, settings.gae_lambda * steps.discount, settings.environments)
    log_prob = distribution(agent.actions, agent.actor.frozen(steps.observation), steps.mask).log_prob(steps.action)
    standard = standardised(advantage, steps.weight)
    batch = Batch(steps.observation, steps.mask, steps.action, log_prob, standard, value + advantage, steps.weight)
    explained = 1 - variances(advantage, steps.weight) / variances(batch.target, steps.weight)
    return batch, means({"entropy": -log_prob}, steps.weight) | {"explained_variance": explained}


def loss(agent: Agent, batch: Batch, settings: Settings) -> Loss:
    """min(ρA, clip(ρ, 1 − ε, 1 + ε) A) is ρA, but at most A + ε|A|."""
    policy = distribution(agent.actions, agent.actor(batch.observation), batch.mask)
    ratio = (policy.log_prob(batch.action) - batch.log_prob).clamp(max=MOST_LOG_RATIO).exp()
    most = batch.advantage + settings.clip * batch.advantage.abs()
    objective = (ratio * batch.advantage).clamp(max=most)
    error = agent.critic(batch.observation) - batch.target
    value_loss = error * error
    losses = value_loss - objective
    if settings.entropy_bonus:
        losses = losses - settings.entropy_bonus * policy.entropy()
    return losses, {"ratio": ratio, "objective": objective, "value_loss": value_loss}


def diagnostics(terms: dict[str, Tensor], settings: Settings) -> dict[str, Tensor]:
    ratio = terms["ratio"].detach()
    return {
        "kl": ratio - 1 - ratio.clamp(min=1e-30).log(),
        "clip_fraction": ((ratio - 1).abs() > settings.clip).float(),
        "policy_loss": -terms["objective"],
        "value_loss": terms["value_loss"],
    }


def defaults(problem: Control) -> dict[str, Any]:
    """A Gaussian's entropy can grow without end."""
    return {"entropy_bonus": 0.0} if problem.action_space.continuous else {}


def check(problem: Control, settings: Settings) -> None:
    check_size(problem, settings.environments, settings.rollout_steps)
    if settings.minibatches > settings.rollout_size():
        raise InputError(f"minibatches should be at most environments × rollout_steps, here {settings.rollout_size()}")


def start(problem: Control, settings: Settings, seeds: Sequence[int]) -> PerSeed:
    state = Collector.start(problem, settings.environments, seeds)
    state |= scaling.start(problem, settings, len(seeds), settings.environments)
    actor = stochastic_network(problem, settings).initial(state["rng"], output_gain=0.01)
    critic = network_of(problem, settings, 1).initial(state["rng"], output_gain=0.1)
    return state | trainable("actor", actor) | trainable("critic", critic)


def policy_of(problem: Control, settings: Settings, state: PerSeed) -> NetworkPolicy:
    return NetworkPolicy(stochastic_network(problem, settings), state["actor"], Scaling.of(state), stochastic=True)


def advance(problem: Control, settings: Settings, state: PerSeed, chunk: range) -> PerSeed:
    policy, collector = policy_of(problem, settings, state), Collector(problem, settings.environments, state)
    modules = Module(policy.network, state, "actor"), Module(network_of(problem, settings, 1), state, "critic")
    agent = Agent(*modules, problem.action_space)
    rollout, curves = with_advantages(agent, collector.transitions(policy, SAMPLED, settings.rollout_steps), settings)
    for _ in range(settings.epochs):
        for batch in minibatches(rollout, settings.rollout_size(), settings.minibatches, state["rng"]):
            losses, terms = loss(agent, batch, settings)
            minimise(losses, batch.weight, modules, settings.learning_rate_at(chunk.start), settings.max_gradient_norm)
    return {"episode_return": collector.episode_return} | curves | means(diagnostics(terms, settings), batch.weight)


def learned(problem: Control, settings: Settings, state: PerSeed) -> PerSeed:
    return policy_of(problem, settings, state).tables()
