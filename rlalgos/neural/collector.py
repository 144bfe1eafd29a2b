"""Experience for a batch of seeds, from compiled dynamics where there are some, or else from Gymnasium."""

from collections.abc import Sequence
from types import ModuleType

import numpy as np

from rlalgos.arrays import Array, PerSeed
from rlalgos.compiled.lanes import WIDTH, aligned
from rlalgos.compiled.random import generators
from rlalgos.errors import InputError
from rlalgos.neural.batches import Episodes, Transitions, padded, tensors
from rlalgos.neural.fast import gymnasium_rollouts, rollouts, samples
from rlalgos.neural.fast.records import ACTION, LIVE, RECORD_ROWS, REWARD, TERMINATED, Limits, Rollout
from rlalgos.neural.policy import Behaviour, NetworkPolicy
from rlalgos.problems.control import Control

MOST_NUMBERS = 2**28
"""The float32 values that one seed's rollout, or its replay memory, may hold: 1 GB."""


def check_size(problem: Control, environments: int, steps: int) -> None:
    if max(environments, WIDTH) * steps * (RECORD_ROWS + problem.features) > MOST_NUMBERS:
        raise InputError(f"{environments:,} environments × {steps:,} steps would take over 1 GB for each seed")


class Collector:
    """Plays each seed's environments side by side. All that lasts from one rollout to the next is in `state`."""

    def __init__(self, problem: Control, environments: int, state: PerSeed) -> None:
        self._problem, self._environments, self._state = problem, environments, state
        self._finished = np.zeros((len(state["steps"]), 2))  # the number of episodes, and their returns' sum

    @property
    def episode_return(self) -> Array:
        """(seed,): the mean of the episodes that have finished since it was made, or NaN."""
        episodes, returns = self._finished.T
        return np.asarray(returns / np.where(episodes > 0, episodes, np.nan))

    @staticmethod
    def start(problem: Control, environments: int, seeds: Sequence[int]) -> PerSeed:
        """The part of a training state that it needs."""
        state = {"rng": generators(seeds), "steps": np.zeros(len(seeds), np.int64)}
        own: PerSeed = _source(problem).start(problem, len(seeds), environments)
        return state | own | {"totals": samples.no_totals(len(seeds), environments)}

    def episodes(self, policy: NetworkPolicy, behaviour: Behaviour, max_steps: int) -> Episodes:
        """One whole episode in each environment."""
        rollout = self.play_episodes(policy, behaviour, max_steps)
        lengths = samples.episode_lengths(self._state["totals"])
        seeds, size = len(lengths), padded(int(lengths.sum(axis=(1, 2)).max()))
        observations, columns = aligned(seeds, self._problem.features, size), aligned(4, seeds, size)
        samples.line_up(rollout, lengths, self._problem.discount, observations, columns)
        return Episodes(*tensors(observations, *columns[:, :, None]))

    def transitions(self, policy: NetworkPolicy, behaviour: Behaviour, steps: int) -> Transitions:
        """The next steps of all environments, in order of time, and then of environment."""
        rows = self.play_steps(policy, behaviour, steps).rows(self._environments)
        now, size = rows[:, :, :-1], steps * self._environments

        def flat(field: Array) -> Array:
            result = np.zeros((len(field), field.shape[1], padded(size)), np.float32)
            result[..., :size] = field.reshape(len(field), -1, size)
            return result

        action, reward, terminated, live = (flat(now[:, row, None]) for row in (ACTION, REWARD, TERMINATED, LIVE))
        before, after = flat(now[:, RECORD_ROWS:]), flat(rows[:, RECORD_ROWS:, 1:])
        discount = self._problem.discount * (live - terminated)
        return Transitions(*tensors(before, after, action.astype(int), reward, discount, live / size))

    def play_episodes(self, policy: NetworkPolicy, behaviour: Behaviour, max_steps: int) -> Rollout:
        limit = min(max_steps, self._problem.time_limit)
        return self._play(policy, behaviour, Limits(self._environments, limit, limit, restart=False))

    def play_steps(self, policy: NetworkPolicy, behaviour: Behaviour, steps: int) -> Rollout:
        """Going on from the last rollout, with a new episode wherever one finishes."""
        return self._play(policy, behaviour, Limits(self._environments, steps, self._problem.time_limit, restart=True))

    def _play(self, policy: NetworkPolicy, behaviour: Behaviour, limits: Limits) -> Rollout:
        problem, state = self._problem, self._state
        rollout: Rollout = _source(problem).play(problem, policy.actor(problem.actions, behaviour), limits, state)
        samples.add_up(rollout, state["totals"], state["steps"], self._finished)
        return rollout


def _source(problem: Control) -> ModuleType:
    return rollouts if problem.dynamics else gymnasium_rollouts
