"""Networks, judged by fresh episodes of Gymnasium's own environment."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from typing import Any

import gymnasium
import numpy as np

from rlalgos.arrays import Array, PerSeed
from rlalgos.compiled.random import EVALUATION, draw_seed, generators
from rlalgos.evaluation.exact import Metrics
from rlalgos.neural.acting import GREEDY, SAMPLED, Behaviour, act, policy_of
from rlalgos.neural.network import Network
from rlalgos.problems.control import Control

EPISODES = 100
SEEDS_AT_ONCE = 50
ENVIRONMENTS_AT_ONCE = 10
"""Of those that are stepped one by one. Each plays on until the last is done, so fewer waste less."""


def score_networks(problem: Control, tables: PerSeed, seeds: Sequence[int], stream: int = EVALUATION) -> list[Metrics]:
    rngs = generators(seeds, stream)
    returns = {"return_greedy": mean_returns(problem, tables, GREEDY, rngs)}
    if tables["stochastic"].any():
        returns["return_sampled"] = mean_returns(problem, tables, SAMPLED, rngs)
    if problem.threshold is not None:
        returns["solved"] = returns["return_greedy"] >= problem.threshold
    return [{name: float(values[row]) for name, values in returns.items()} for row in range(len(seeds))]


def mean_returns(problem: Control, tables: PerSeed, behaviour: Behaviour, rngs: Array) -> Array:
    network, weights = Network.from_tables(tables)
    together, episodes = (SEEDS_AT_ONCE, EPISODES) if problem.dynamics == "cartpole" else (1, ENVIRONMENTS_AT_ONCE)
    totals = np.zeros(len(weights))
    for first in range(0, len(weights), together):
        rows = slice(first, first + together)
        with closing(_environments(problem, len(weights[rows]) * episodes)) as envs:
            for _ in range(EPISODES // episodes):
                steps = _play(problem, envs, network, weights[rows], behaviour, rngs[rows])
                totals[rows] += np.sum(sum(rewards for _, rewards in steps), axis=1)
    return totals / EPISODES


def demonstration(problem: Control, tables: PerSeed, seed: int) -> Array:
    """(step, feature): the observations of one greedy episode, for tables of one seed."""
    network, weights = Network.from_tables(tables)
    with closing(_environments(problem, 1)) as envs:
        steps = _play(problem, envs, network, weights, GREEDY, generators([seed], EVALUATION))
        return np.array([observations[0, 0].copy() for observations, _ in steps])


def _environments(problem: Control, count: int) -> gymnasium.vector.VectorEnv[Any, Any, Any]:
    if problem.dynamics != "cartpole":
        return problem.environments(count, problem.time_limit)
    from gymnasium.envs.classic_control.cartpole import CartPoleVectorEnv

    return CartPoleVectorEnv(count, problem.time_limit)


def _play(
    problem: Control, envs: Any, network: Network, weights: Array, behaviour: Behaviour, rngs: Array
) -> Iterator[tuple[Array, Array]]:
    """One episode in each environment. Yields observations and rewards, as `(seed, episode, ·)`."""
    shape, policy = (len(rngs), -1), policy_of(network, problem.actions, behaviour, weights)
    observations = _reset(envs, rngs).reshape(*shape, problem.features)
    live = np.ones(observations.shape[:2], bool)
    while live.any():  # the time limit ends it
        actions = act(policy, rngs, observations).ravel() + problem.first_action
        observations, rewards, terminated, truncated, _ = envs.step(actions)
        observations = observations.reshape(*shape, problem.features)
        yield observations, np.where(live, rewards.reshape(shape).astype(float), 0)
        live &= ~(terminated | truncated).reshape(shape)


def _reset(envs: Any, rngs: Array) -> Array:
    """Gymnasium's vectorised CartPole has one generator, so seeds that share it draw their starts in turn."""
    if isinstance(envs, gymnasium.vector.SyncVectorEnv):
        return np.asarray(envs.reset(seed=draw_seed(rngs[0]))[0])
    own = type(envs)(envs.num_envs // len(rngs))
    envs.reset(seed=0)
    envs.state = np.concatenate([own.reset(seed=draw_seed(rng))[0] for rng in rngs], dtype=float).T
    return np.asarray(envs.state.T, np.float32)
