"""Networks, judged by fresh episodes of Gymnasium's own environment."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from typing import Any

import numpy as np

from rlalgos.arrays import Array
from rlalgos.compiled.random import EVALUATION, draw_seed, generators
from rlalgos.evaluation.metrics import Metrics, finite
from rlalgos.neural.policy import GREEDY, SAMPLED, Behaviour, NetworkPolicy
from rlalgos.problems.control import Control
from rlalgos.problems.environments import Environments

EPISODES = 100
SEEDS_AT_ONCE = 50
ENVIRONMENTS_AT_ONCE = 10
"""Of those that are stepped one by one."""

Steps = Iterator[tuple[Array, Array]]
"""Observations and rewards, as `(seed, episode, ·)`. An episode that is over earns 0."""


def score_networks(
    problem: Control, policies: Sequence[NetworkPolicy], seeds: Sequence[int], stream: int
) -> list[Metrics]:
    """Each policy is one seed's."""
    policy = replace(policies[0], weights=np.concatenate([each.weights for each in policies]))
    rngs = generators(seeds, stream)
    returns = {"return_greedy": mean_returns(problem, policy, GREEDY, rngs)}
    if policy.stochastic:
        returns["return_sampled"] = mean_returns(problem, policy, SAMPLED, rngs)
    if problem.threshold is not None:
        returns["solved"] = returns["return_greedy"] >= problem.threshold
    return [finite({name: values[row] for name, values in returns.items()}) for row in range(len(seeds))]


def mean_returns(problem: Control, policy: NetworkPolicy, behaviour: Behaviour, rngs: Array) -> Array:
    totals = np.zeros(len(rngs))
    if problem.dynamics == "cartpole":
        for first in range(0, len(rngs), SEEDS_AT_ONCE):
            rows = slice(first, first + SEEDS_AT_ONCE)
            totals[rows] = _earned(_play_cartpoles(problem, EPISODES, policy[rows], behaviour, rngs[rows]))
        return totals / EPISODES
    for row in range(len(rngs)):
        rows = slice(row, row + 1)
        with closing(Environments(problem, ENVIRONMENTS_AT_ONCE, problem.time_limit)) as envs:
            for _ in range(EPISODES // ENVIRONMENTS_AT_ONCE):
                totals[rows] += _earned(_play(problem, envs, policy[rows], behaviour, rngs[rows]))
    return totals / EPISODES


def demonstration(problem: Control, policy: NetworkPolicy, seed: int) -> Array:
    """(step, feature): the observations of one greedy episode of CartPole."""
    steps = _play_cartpoles(problem, 1, policy, GREEDY, generators([seed], EVALUATION))
    return np.array([observations[0, 0].copy() for observations, _ in steps])


def _earned(steps: Steps) -> Array:
    return np.asarray(np.sum(sum(rewards for _, rewards in steps), axis=1))


def _play(problem: Control, envs: Environments, policy: NetworkPolicy, behaviour: Behaviour, rngs: Array) -> Steps:
    """One seed's episode in each environment."""
    act, observations = policy.acting(problem.actions, behaviour, rngs), envs.reset(draw_seed(rngs[0]))
    while any(envs.running):  # the time limit ends it
        observations, rewards, _, _ = envs.step(act(observations[None])[0], restart=False)
        yield observations[None], np.array([rewards])


def _play_cartpoles(problem: Control, episodes: int, policy: NetworkPolicy, behaviour: Behaviour, rngs: Array) -> Steps:
    """In Gymnasium's vectorised CartPole. It has one generator, so each seed's starts are drawn in another."""
    from gymnasium.envs.classic_control.cartpole import CartPoleVectorEnv

    envs: Any = CartPoleVectorEnv(len(rngs) * episodes, problem.time_limit)
    starts = CartPoleVectorEnv(episodes)
    envs.reset(seed=0)
    envs.state = np.concatenate([starts.reset(seed=draw_seed(rng))[0] for rng in rngs], dtype=float).T
    act, live = policy.acting(problem.actions, behaviour, rngs), np.ones((len(rngs), episodes), bool)
    observations = envs.state.T.reshape(*live.shape, -1)
    while live.any():
        following, rewards, terminated, truncated, _ = envs.step(act(observations).ravel())
        observations = following.reshape(*live.shape, -1)
        yield observations, np.where(live, rewards.reshape(live.shape).astype(float), 0)
        live &= ~(terminated | truncated).reshape(live.shape)
