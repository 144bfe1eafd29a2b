"""The Bellman backup that every planner stands on."""

from typing import NamedTuple

import numpy as np

from rlalgos.arrays import Array
from rlalgos.compiled.kernel import inline, kernel
from rlalgos.problems.mdp import Mdp


class Bellman(NamedTuple):
    """A model as a backup reads it. Indices are unsigned, so that Numba drops its test for negative ones."""

    first_pair: Array
    first_outcome: Array
    next_state: Array
    probability: Array
    reward: Array  # (pair,): expected
    discount: float


def bellman_of(mdp: Mdp) -> Bellman:
    """Only the outcomes that go on are kept: after an ending there is no value to back up."""
    going_on = mdp.continuation
    first_pair, first_outcome, next_state = (
        np.asarray(index, np.int32).view(np.uint32)
        for index in (mdp.first_pair, going_on.indptr, going_on.indices)
    )
    return Bellman(first_pair, first_outcome, next_state, going_on.data, mdp.expected_reward, mdp.discount)


@inline
def action_value(model: Bellman, pair: int, values: Array) -> float:
    """Q(s, a) = r(s, a) + γ Σ p(s′ | s, a) V(s′)."""
    future = 0.0
    for outcome in range(model.first_outcome[pair], model.first_outcome[pair + 1]):
        future += model.probability[outcome] * values[model.next_state[outcome]]
    return float(model.reward[pair] + model.discount * future)


def action_values(model: Bellman, values: Array) -> Array:
    q = np.empty(len(model.reward))
    _action_values(model, values, q)
    return q


def backup(model: Bellman, values: Array) -> tuple[Array, Array]:
    """V(s) ← max Q(s, a) in every state at once. Returns the new values, and the pair that attains each."""
    improved, best = np.empty_like(values), np.empty(len(values), np.int32)
    _backup(model, values, improved, best)
    return improved, best


@kernel
def _action_values(model: Bellman, values: Array, q: Array) -> None:
    for pair in range(len(q)):
        q[pair] = action_value(model, pair, values)


@inline
def best_action(model: Bellman, state: int, values: Array) -> tuple[float, int]:
    first, end = np.int64(model.first_pair[state]), np.int64(model.first_pair[state + 1])
    if first == end:
        return 0.0, -1
    most, best = action_value(model, int(first), values), int(first)
    for pair in range(first + 1, end):
        value = action_value(model, pair, values)
        best = pair if value > most else best
        most = value if value > most else most
    return most, best


@kernel
def _backup(model: Bellman, values: Array, improved: Array, best: Array) -> None:
    for state in range(len(values)):
        improved[state], best[state] = best_action(model, state, values)


@kernel
def sweep_in_place(model: Bellman, order: Array, values: Array) -> None:
    """A Gauss-Seidel sweep: each backup already sees the ones before it."""
    for state in order:
        values[state] = best_action(model, state, values)[0]


@kernel
def follow(model: Bellman, policy: Array, values: Array, followed: Array) -> None:
    """One backup under a fixed policy."""
    for state in range(len(values)):
        followed[state] = 0.0 if policy[state] < 0 else action_value(model, policy[state], values)
