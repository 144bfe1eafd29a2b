"""Twin delayed deterministic policy gradient (Fujimoto et al., 2018)."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated, NamedTuple

from pydantic import Field

from rlalgos.arrays import Array, PerSeed
from rlalgos.neural import replay
from rlalgos.neural.batches import Transitions, normal_noise
from rlalgos.neural.collector import Collector
from rlalgos.neural.modules import Loss, Module, minimise, trainable
from rlalgos.neural.network import check_bounded_box, network_of, twin_critics
from rlalgos.neural.policy import UNIFORM, Behaviour, NetworkPolicy
from rlalgos.neural.scaling import Scaling
from rlalgos.neural.settings import ActorCriticSettings
from rlalgos.problems.control import Control
from rlalgos.settings import Count

if TYPE_CHECKING:
    from torch import Tensor

PROBLEMS = (Control,)
SATURATED, SATURATION_COST = 2.5, 0.1


class Settings(ActorCriticSettings):
    exploration_noise: Annotated[float, Field(ge=0)] = 0.1
    """The standard deviation of the noise on each part of an action, which counts as going from −1 to 1."""
    target_noise: Annotated[float, Field(ge=0)] = 0.2
    """The same for the next action in a target, so that a narrow peak of Q is not trusted."""
    target_noise_clip: Annotated[float, Field(ge=0)] = 0.5
    """That noise is cut off here."""
    policy_delay: Count = 2
    """The updates of the critics for each of the actor and the target networks."""


class Agent(NamedTuple):
    actor: Module
    critics: Module
    target_actor: Module
    target_critics: Module


def critic_loss(agent: Agent, batch: Transitions, settings: Settings, rngs: Array) -> Loss:
    noise = settings.target_noise * normal_noise(batch.action, rngs)
    noise = noise.clamp(-settings.target_noise_clip, settings.target_noise_clip)
    next_action = (agent.target_actor.frozen(batch.next_observation).tanh() + noise).clamp(-1, 1)
    next_value = agent.target_critics.frozen(batch.next_observation, next_action).amin(dim=1, keepdim=True)
    target = settings.reward_scale * batch.reward + batch.discount * next_value
    value_loss = (agent.critics(batch.observation, batch.action) - target).square().mean(dim=1, keepdim=True)
    return value_loss, {"value_estimate": target, "value_loss": value_loss}


def actor_loss(agent: Agent, batch: Transitions) -> Tensor:
    """Far out on tanh no gradient of Q could bring an output back, so it is kept from going there."""
    outputs = agent.actor(batch.observation)
    excess = (outputs.abs() - SATURATED).relu().square().mean(dim=1, keepdim=True)
    return SATURATION_COST * excess - agent.critics.frozen(batch.observation, outputs.tanh())[:, :1]


def update(agent: Agent, batch: Transitions, settings: Settings, step: int, rngs: Array) -> dict[str, Tensor]:
    losses, diagnostics = critic_loss(agent, batch, settings, rngs)
    minimise(losses, batch.weight, [agent.critics], settings.learning_rate_at(step))
    if agent.critics.updates % settings.policy_delay == 0:
        if not settings.is_random(step):
            minimise(actor_loss(agent, batch), batch.weight, [agent.actor], settings.learning_rate_at(step))
        agent.target_actor.approach(agent.actor, settings.target_rate)
        agent.target_critics.approach(agent.critics, settings.target_rate)
    return diagnostics


def check(problem: Control, settings: Settings) -> None:
    check_bounded_box(problem, "td3")
    replay.check_size(problem, settings)


def start(problem: Control, settings: Settings, seeds: Sequence[int]) -> PerSeed:
    state = replay.start(problem, settings, seeds)
    state |= trainable("actor", network_of(problem, settings, problem.actions).initial(state["rng"], output_gain=0.01))
    state |= trainable("critics", twin_critics(problem, settings).initial(state["rng"], output_gain=0.1))
    return state | {"target_actor": state["actor"].copy(), "target_critics": state["critics"].copy()}


def policy_of(problem: Control, settings: Settings, state: PerSeed) -> NetworkPolicy:
    network = network_of(problem, settings, problem.actions)
    return NetworkPolicy(network, state["actor"], Scaling.of(state), squashed=True)


def advance(problem: Control, settings: Settings, state: PerSeed, chunk: range) -> PerSeed:
    policy, collector = policy_of(problem, settings, state), Collector(problem, settings.environments, state)
    agent = Agent(
        actor=Module(policy.network, state, "actor"),
        critics=Module(twin_critics(problem, settings), state, "critics"),
        target_actor=Module(policy.network, state, "target_actor"),
        target_critics=Module(twin_critics(problem, settings), state, "target_critics"),
    )
    exploring = Behaviour(sample=False, noise=settings.exploration_noise)
    for step in chunk[:: settings.rollout_size()]:
        behaviour = UNIFORM if settings.is_random(step) else exploring
        replay.add(state, collector.play_steps(policy, behaviour, settings.rollout_steps))
        for _ in range(settings.updates):
            batch = replay.sample(problem, settings, state)
            diagnostics = update(agent, batch, settings, step, state["rng"])
    curves = replay.curves(settings, state, diagnostics | {"policy_loss": actor_loss(agent, batch)}, batch)
    return {"episode_return": collector.episode_return} | curves


def learned(problem: Control, settings: Settings, state: PerSeed) -> PerSeed:
    return policy_of(problem, settings, state).tables()
