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
        np.asarray(index, np.int32).view(np.uint32) for index in (mdp.first_pair, going_on.indptr, going_on.indices)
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


@kernel
def _action_values(model: Bellman, values: Array, q: Array) -> None:
    for pair in range(len(q)):
        q[pair] = action_value(model, pair, values)


@kernel
def backup(model: Bellman, values: Array, q: Array, improved: Array, policy: Array, fall: float, rise: float) -> None:
    """V(s) ← max Q(s, a) in all states at once, skipping the actions that cannot be the best.

    Since the last backup, which left `q` and `values`, every Q has changed by between `fall` and `rise`. A pair
    that is skipped keeps an upper bound in `q` (Hastings and van Nunen, 1977).
    """
    for state in range(len(values)):
        floor, most, best = values[state] + fall, -np.inf, -1
        for pair in range(model.first_pair[state], model.first_pair[state + 1]):
            value = q[pair] + rise
            if value >= floor:
                value = action_value(model, pair, values)
                best = int(np.int64(pair)) if value > most else best
                most = value if value > most else most
            q[pair] = value
        improved[state], policy[state] = most if best >= 0 else 0.0, best


@kernel
def sweep_in_place(model: Bellman, order: Array, values: Array) -> None:
    """A Gauss-Seidel sweep: each backup already sees the ones before it."""
    for state in order:
        most = -np.inf if model.first_pair[state] < model.first_pair[state + 1] else 0.0
        for pair in range(model.first_pair[state], model.first_pair[state + 1]):
            value = action_value(model, pair, values)
            most = value if value > most else most
        values[state] = most
