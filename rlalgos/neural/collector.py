"""Experience for a batch of seeds, from compiled dynamics where there are some, or else from Gymnasium."""

from collections.abc import Sequence

import numpy as np

from rlalgos.arrays import Array, PerSeed
from rlalgos.compiled.lanes import WIDTH
from rlalgos.compiled.random import generators
from rlalgos.errors import InputError
from rlalgos.neural import scaling
from rlalgos.neural.batches import Episodes, Transitions, padded, tensors
from rlalgos.neural.fast import gymnasium_rollouts, rollouts, samples
from rlalgos.neural.fast.records import LIVE, REWARD, SEEN, TERMINATED, Fields, Limits, Rollout, record_rows
from rlalgos.neural.policy import Behaviour, NetworkPolicy
from rlalgos.problems.control import Control

MOST_NUMBERS = 2**28
"""The float32 values that one seed's rollout, or its replay memory, may hold: 1 GB."""


def check_size(problem: Control, environments: int, steps: int) -> None:
    if max(environments, WIDTH) * steps * record_rows(problem) > MOST_NUMBERS:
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
        own: PerSeed = (rollouts if problem.dynamics else gymnasium_rollouts).start(problem, len(seeds), environments)
        return state | own | {"totals": samples.no_totals(len(seeds), environments)}

    def episodes(self, policy: NetworkPolicy, behaviour: Behaviour, max_steps: int) -> Episodes:
        """One whole episode in each environment."""
        rollout = self.play_episodes(policy, behaviour, max_steps)
        lengths = samples.episode_lengths(self._state["totals"])
        seeds, size = len(lengths), padded(int(lengths.sum(axis=(1, 2)).max()), policy.network.block)
        fields, columns = Fields.of(self._problem, seeds, size), np.zeros((4, seeds, size), np.float32)
        samples.line_up(rollout, lengths, self._problem.discount, fields, columns)
        policy.scaling.apply(fields.observation)
        return Episodes(*tensors(*fields, *columns[:, :, None]))

    def transitions(self, policy: NetworkPolicy, behaviour: Behaviour, steps: int) -> Transitions:
        """The next steps of all environments, in order of time, and then of environment."""
        rows = self.play_steps(policy, behaviour, steps).rows(self._environments)
        now, size = rows[:, :, :-1], steps * self._environments
        mask, action = SEEN + self._problem.features, -self._problem.action_space.parts

        def flat(field: Array) -> Array:
            result = np.zeros((len(field), field.shape[1], padded(size)), np.float32)
            result[..., :size] = field.reshape(*field.shape[:2], size)
            return result

        def seen(records: Array) -> tuple[Array, Array]:
            return policy.scaling.apply(flat(records[:, SEEN:mask])), flat(records[:, mask:action])

        reward, terminated, live = (flat(now[:, row, None]) for row in (REWARD, TERMINATED, LIVE))
        reward, discount = scaling.in_units(reward, self._state), self._problem.discount * (live - terminated)
        return Transitions(
            *tensors(*seen(now), *seen(rows[:, :, 1:]), flat(now[:, action:]), reward, discount, live / size)
        )

    def play_episodes(self, policy: NetworkPolicy, behaviour: Behaviour, max_steps: int) -> Rollout:
        limit = min(max_steps, self._problem.time_limit)
        return self._play(policy, behaviour, Limits(self._environments, limit, limit, restart=False))

    def play_steps(self, policy: NetworkPolicy, behaviour: Behaviour, steps: int) -> Rollout:
        """Going on from the last rollout, with a new episode wherever one finishes."""
        return self._play(policy, behaviour, Limits(self._environments, steps, self._problem.time_limit, restart=True))

    def _play(self, policy: NetworkPolicy, behaviour: Behaviour, limits: Limits) -> Rollout:
        problem, state = self._problem, self._state
        if problem.dynamics:
            rollout = rollouts.play(problem, policy.actor(problem, behaviour), limits, state)
        else:
            rollout = gymnasium_rollouts.play(problem, policy.acting(problem, behaviour, state["rng"]), limits, state)
        samples.add_up(rollout, state["totals"], state["steps"], self._finished)
        scaling.update(problem, state, rollout, policy.network.pooled)
        return rollout
