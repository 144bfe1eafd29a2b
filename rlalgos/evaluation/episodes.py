"""Networks, judged by fresh episodes of Gymnasium's own environment."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from rlalgos.arrays import Array, PerSeed
from rlalgos.compiled.random import EVALUATION, SELECTION, draw_seed, generators
from rlalgos.evaluation.metrics import Metrics, finite
from rlalgos.intervals import exceeds
from rlalgos.neural.policy import GREEDY, SAMPLED, Act, Behaviour, NetworkPolicy
from rlalgos.problems.control import LONGEST_EPISODE, Control
from rlalgos.problems.environments import Environments
from rlalgos.training.learned import rows_of
from rlalgos.workers.pool import Job

EPISODES = 100
TIMES_TRAINING, LEAST_STEPS = 5, 10_000
"""Unless their number is set, no more episodes begin once a score has taken this many times the steps of training."""
SEEDS_AT_ONCE = 50
ENVIRONMENTS_AT_ONCE = 10
"""Of those that are stepped one by one."""

Steps = Iterator[tuple[Array, Array]]
"""Observations and rewards, as `(seed, episode, ·)`. An episode that is over earns 0."""


class _Played(NamedTuple):
    returns: Array  # (seed, episode)
    cut: bool  # whether an episode would have gone on, but for the limit that stands in for a missing one


class Judging(NamedTuple):
    """How the networks of a run are read and scored."""

    problem: Control
    own_file: str | None
    episodes: int | None

    def policy(self, tables: PerSeed) -> NetworkPolicy:
        return NetworkPolicy.from_tables(self.problem, tables, self.own_file)

    def scores(self, tables: PerSeed, seeds: Sequence[int], steps: Sequence[int], stream: int) -> Job[list[Metrics]]:
        """Of seeds that have trained for so many steps each. A seed is one unit of the work."""
        rngs, width, scores = generators(seeds, stream), SEEDS_AT_ONCE if self._in_vector else 1, []
        for first in range(0, len(seeds), width):
            rows = range(first, min(first + width, len(seeds)))
            policy, own = self.policy(rows_of(tables, rows)), rngs[rows]
            samples_too = policy.stochastic and stream != SELECTION
            play = partial(self._played, policy, own, steps[first], 0.5 if samples_too else 1)
            greedy = yield from play(GREEDY)
            found = {"return_greedy": greedy.returns.mean(axis=1)}
            if samples_too:
                sampled = yield from play(SAMPLED)
                found["return_sampled"] = sampled.returns.mean(axis=1)
                found["sampled_better"] = np.array([*map(exceeds, sampled.returns, greedy.returns)])
            if self.problem.threshold is not None:
                found["solved"] = found["return_greedy"] >= self.problem.threshold
            limits = self._limits_met(greedy)
            scores += [finite({name: each[row] for name, each in found.items()} | limits) for row in range(len(own))]
        return scores

    @property
    def _in_vector(self) -> bool:
        """It plays all episodes at once, so it cannot stop early."""
        return self.problem.dynamics == "cartpole" and bool(self.episodes or self.problem.time_limit <= 1000)

    def _played(
        self, policy: NetworkPolicy, rngs: Array, trained: int, work: float, behaviour: Behaviour
    ) -> Job[_Played]:
        problem, wanted = self.problem, self.episodes or EPISODES
        if self._in_vector:
            totals = sum(rewards for _, rewards in _play_cartpoles(problem, wanted, policy, behaviour, rngs))
            yield work * len(rngs)
            return _Played(np.asarray(totals), cut=False)

        allowed = wanted * problem.time_limit if self.episodes else max(TIMES_TRAINING * trained, LEAST_STEPS)
        width = max(1, min(ENVIRONMENTS_AT_ONCE, allowed // problem.time_limit))
        act, returns, spent, longest, done = policy.acting(problem, behaviour, rngs), list[float](), 0, 0, 0.0
        with closing(Environments(problem, width, problem.time_limit)) as envs:
            while len(returns) < wanted and spent < allowed:
                earned, lengths = one_round(envs, act, draw_seed(rngs[0]), min(width, wanted - len(returns)))
                returns, spent, longest = returns + earned, spent + sum(lengths), max(longest, *lengths)
                before, done = done, min(1, max(len(returns) / wanted, spent / allowed))
                yield work * (done - before)
        return _Played(np.array([returns]), cut=longest == problem.time_limit == LONGEST_EPISODE)

    def _limits_met(self, played: _Played) -> Metrics:
        count = played.returns.shape[1]
        fewer = {"scored_episodes": float(count)} if count < (self.episodes or EPISODES) else {}
        return fewer | ({"episodes_cut": 1.0} if played.cut else {})


def one_round(envs: Environments, act: Act, seed: int, count: int) -> tuple[list[float], list[int]]:
    """The returns and the lengths of an episode in each of the first `count` environments."""
    seen, earned, lengths = envs.reset(seed, count), np.zeros(len(envs.running)), np.zeros(len(envs.running), int)
    while any(envs.running):  # the time limit ends it
        lengths += envs.running
        seen, rewards, _, _ = envs.step(act(seen[None], 0)[0], restart=False)
        earned += rewards
    return earned[:count].tolist(), lengths[:count].tolist()


def demonstration(problem: Control, policy: NetworkPolicy, seed: int) -> Array:
    """(step, feature): the observations of one greedy episode of CartPole."""
    steps = _play_cartpoles(problem, 1, policy, GREEDY, generators([seed], EVALUATION))
    return np.array([observations[0, 0].copy() for observations, _ in steps])


def _play_cartpoles(problem: Control, episodes: int, policy: NetworkPolicy, behaviour: Behaviour, rngs: Array) -> Steps:
    """In Gymnasium's vectorised CartPole. It has one generator, so each seed's starts are drawn in another."""
    from gymnasium.envs.classic_control.cartpole import CartPoleVectorEnv

    envs: Any = CartPoleVectorEnv(len(rngs) * episodes, problem.time_limit)
    starts = CartPoleVectorEnv(episodes)
    envs.reset(seed=0)
    envs.state = np.concatenate([starts.reset(seed=draw_seed(rng))[0] for rng in rngs], dtype=float).T
    act, live = policy.acting(problem, behaviour, rngs), np.ones((len(rngs), episodes), bool)
    observations = envs.state.T.reshape(*live.shape, -1)
    while live.any():
        following, rewards, terminated, truncated, _ = envs.step(act(observations, 0).ravel().astype(int))
        observations = following.reshape(*live.shape, -1)
        yield observations, np.where(live, rewards.reshape(live.shape).astype(float), 0)
        live &= ~(terminated | truncated).reshape(live.shape)
