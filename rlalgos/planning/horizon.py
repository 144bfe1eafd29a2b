"""A problem that ends after a number of steps: backward induction, from the last step to the first."""

from collections import deque
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from rlalgos.arrays import EPSILON, Array
from rlalgos.compiled.kernel import kernel
from rlalgos.planning.bellman import Bellman, action_value, action_values, bellman_of
from rlalgos.planning.optimum import Optimum
from rlalgos.problems.mdp import Mdp


class Stage(NamedTuple):
    """The optimum with some number of steps left."""

    values: Array
    errors: Array  # (state,): how far rounding can have moved the value
    policy: Array
    q: Array


def stages(mdp: Mdp, policy: Array | None = None) -> Iterator[Stage]:
    """With 1 step left, then 2, and so on. A stage's arrays are used again, and `policy` wins the first ties."""
    assert mdp.horizon
    model, q = bellman_of(mdp), np.empty(mdp.pairs)
    policy = np.where(mdp.terminal, -1, mdp.first_pair[:-1] if policy is None else policy)
    stage, later = (Stage(np.zeros(len(policy)), np.zeros(len(policy)), policy, q) for _ in range(2))
    for _ in range(mdp.horizon):
        _step_back(model, mdp.reward_error, later, stage)
        yield stage
        stage, later = later, stage


def policy_stages(mdp: Mdp, policies: Iterable[Array]) -> Iterator[Array]:
    """The values of a policy with 1 step left, with 2, and so on. They are NaN where it may run out of actions."""
    model, values = bellman_of(mdp), np.zeros(len(mdp.states))
    for pi in policies:
        values = mdp.per_state(np.add, np.where(pi > 0, pi * action_values(model, values), 0))
        values[~mdp.terminal & ~mdp.per_state(np.logical_or, pi > 0)] = np.nan
        yield values


def solve_horizon(mdp: Mdp) -> Optimum:
    """Near the end many actions tie. A first pass finds those with all steps to go, which are then kept on a tie."""
    assert mdp.horizon
    schedule = np.empty((mdp.horizon, len(mdp.states)), np.int32)
    for row, stage in enumerate(stages(mdp, deque(stages(mdp), maxlen=1)[0].policy)):
        schedule[row] = stage.policy
    return Optimum(stage.values, stage.policy, float(stage.errors.max()), q=stage.q, schedule=schedule)


@kernel
def _step_back(model: Bellman, reward_error: Array, later: Stage, stage: Stage) -> None:
    """A state keeps the action that it has with one step fewer, unless another is better by more than rounding."""
    for state in range(len(stage.values)):
        best, highest, lowest = -np.inf, -np.inf, -np.inf  # the optimum lies between the last two
        kept_at_most, choice = np.inf, stage.policy[state]
        for pair in range(model.first_pair[state], model.first_pair[state + 1]):
            stage.q[pair] = value = action_value(model, pair, later.values)
            first, end = model.first_outcome[pair], model.first_outcome[pair + 1]
            inherited = size = 0.0
            for outcome in range(first, end):
                inherited += model.probability[outcome] * later.errors[model.next_state[outcome]]
                size += model.probability[outcome] * abs(later.values[model.next_state[outcome]])
            rounding = reward_error[pair] + (end - first + 3) * EPSILON * size
            error = rounding + model.discount * inherited
            highest, lowest = max(highest, value + error), max(lowest, value - error)
            if pair == stage.policy[state]:
                kept_at_most = value + rounding
            if value > best:
                best, choice = value, pair
        if choice >= 0:
            stage.values[state], stage.errors[state] = best, max(highest - best, best - lowest) + EPSILON * abs(best)
            if best > kept_at_most:
                stage.policy[state] = choice
