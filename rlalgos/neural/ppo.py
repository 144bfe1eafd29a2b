"""Proximal policy optimisation (Schulman et al., 2017), clipped, with generalised advantage estimation."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Annotated

import numpy as np
from pydantic import Field

from rlalgos.arrays import Array, PerSeed
from rlalgos.compiled.kernel import kernel
from rlalgos.compiled.random import uniforms
from rlalgos.errors import InputError
from rlalgos.neural import adam, autograd, rollouts
from rlalgos.neural.acting import SAMPLED, policy_of
from rlalgos.neural.network import Network
from rlalgos.neural.records import ACTION, LIVE, RECORD_ROWS, REWARD, TERMINATED, Course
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

    def least_batch(self) -> int:
        return self.seeds_to_fill(-(-self.chunk() // self.minibatches))


def actor_loss(settings: Settings, logits: Tensor, actions: Tensor, old_surprisal: Tensor, advantage: Tensor) -> Tensor:
    ratio = (old_surprisal - autograd.cross_entropy(logits, actions)).exp()
    objective = (ratio * advantage).minimum(ratio.clamp(1 - settings.clip, 1 + settings.clip) * advantage)
    if settings.entropy_bonus:
        objective = objective + settings.entropy_bonus * autograd.entropy(logits)
    return -objective


def critic_loss(values: Tensor, returns: Tensor) -> Tensor:
    return (values.squeeze(1) - returns).square()


@kernel
def estimate_advantages(rows: Array, values: Array, discount: float, gae_lambda: float, advantages: Array) -> None:
    """A(t) = δ(t) + γλ·A(t + 1). The step between two episodes is not live, which breaks the sum there."""
    seeds, times, environments = values.shape
    for seed in range(seeds):
        for e in range(environments):
            advantage = 0.0
            for t in range(times - 2, -1, -1):
                future = (1 - rows[seed, TERMINATED, t, e]) * values[seed, t + 1, e]
                surprise = rows[seed, REWARD, t, e] + discount * future - values[seed, t, e]
                advantage = rows[seed, LIVE, t, e] * (surprise + discount * gae_lambda * advantage)
                advantages[seed, t, e] = advantage


def check(problem: Control, settings: Settings) -> None:
    rollouts.check_size(problem, settings.environments, settings.rollout_steps)
    if settings.minibatches > settings.chunk():
        raise InputError(f"minibatches should be at most environments × rollout_steps, here {settings.chunk()}")


def start(problem: Control, settings: Settings, seeds: Sequence[int]) -> PerSeed:
    state = rollouts.start(problem, seeds, settings.environments)
    actor = Network.policy(problem, settings).initial(state["rng"], output_gain=0.01)
    critic = Network.of(problem, settings, 1).initial(state["rng"], output_gain=0.1)
    moments = {"actor_moments": adam.moments(actor), "critic_moments": adam.moments(critic)}
    return state | {"actor": actor, "critic": critic} | moments


def advance(problem: Control, settings: Settings, state: PerSeed, chunk: range) -> PerSeed:
    actor, critic = Network.policy(problem, settings), Network.of(problem, settings, 1)
    policy = policy_of(actor, problem.actions, SAMPLED, state["actor"])
    course = Course(settings.environments, settings.rollout_steps, problem.time_limit, restart=True)
    rows = np.ascontiguousarray(rollouts.play(problem, policy, course, state).rows(settings.environments))
    rows[:, REWARD] *= settings.reward_scale
    samples = _samples(problem, settings, state, rows)

    rate = settings.learning_rate_at(chunk.start)
    step = chunk.start // settings.chunk() * settings.epochs * settings.minibatches
    for _ in range(settings.epochs):
        for batch in _minibatches(samples, settings.minibatches, state["rng"]):
            step += 1
            inputs, (actions, old_surprisal, advantages, returns, live) = (batch[:, :-5], batch[:, -5:].swapaxes(0, 1))
            share = live / live.shape[1]
            for name, network, loss, blocks in (
                ("actor", actor, partial(actor_loss, settings), (actions, old_surprisal, advantages, share)),
                ("critic", critic, critic_loss, (returns, share)),
            ):
                gradient = autograd.gradient(network, state[name], autograd.blocks_of(inputs, *blocks), loss)
                adam.descend(state[name], state[f"{name}_moments"], gradient, step, rate, settings.max_gradient_norm)
    return rollouts.tally(state)


def learned(problem: Control, settings: Settings, state: PerSeed) -> PerSeed:
    return Network.policy(problem, settings).tables(state["actor"], stochastic=True)


def _samples(problem: Control, settings: Settings, state: PerSeed, rows: Array) -> Array:
    """`(seed, row, sample)`: inputs, action, its −log π, normalised advantage, return, and live."""
    seeds, _, times, environments = rows.shape
    flat, count = rows.reshape(seeds, -1, times * environments), settings.chunk()
    values = autograd.evaluate(
        Network.of(problem, settings, 1), state["critic"], autograd.blocks_of(flat[:, RECORD_ROWS:])
    )
    values = np.ascontiguousarray(values[:, 0, : times * environments])
    advantages = np.empty((seeds, count))
    by_time = (seeds, -1, environments)
    estimate_advantages(
        rows, values.reshape(by_time), problem.discount, settings.gae_lambda, advantages.reshape(by_time)
    )

    inputs, actions, live = flat[:, RECORD_ROWS:, :count], flat[:, ACTION, :count], flat[:, LIVE, :count]
    taken = autograd.blocks_of(inputs, actions)
    old_surprisal = autograd.evaluate(Network.policy(problem, settings), state["actor"], taken, autograd.cross_entropy)
    lives = live.sum(axis=1, keepdims=True).clip(min=1)
    centred = (advantages - advantages.sum(axis=1, keepdims=True) / lives) * live
    normalised = centred / (np.sqrt(np.square(centred).sum(axis=1, keepdims=True) / lives) + 1e-8)
    extra = np.stack([actions, old_surprisal[:, :count], normalised, advantages + values[:, :count], live], axis=1)
    return np.concatenate([inputs, extra], axis=1, dtype=np.float32)


def _minibatches(samples: Array, count: int, rngs: Array) -> list[Array]:
    if count == 1:
        return [samples]
    order = uniforms(rngs, 1, samples.shape[2]).argsort(axis=2)
    return np.array_split(np.take_along_axis(samples, order, axis=2), count, axis=2)
