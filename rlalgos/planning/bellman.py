"""The Bellman backup that every planner stands on."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from rlalgos.arrays import Array
from rlalgos.compiled.kernel import inline, kernel
from rlalgos.problems.mdp import Mdp
from rlalgos.threads import cores

_OUTCOMES_FOR_A_THREAD = 500_000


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


def action_values(model: Bellman, values: Array, out: Array | None = None) -> Array:
    q = np.empty(len(model.reward)) if out is None else out
    _action_values(model, values, q)
    return q


@kernel
def _action_values(model: Bellman, values: Array, q: Array) -> None:
    for pair in range(len(q)):
        q[pair] = action_value(model, pair, values)


class Greedy(NamedTuple):
    """The pairs that the last backup chose, and a compact model of just those, whose action values are by state."""

    policy: Array
    model: Bellman


def room_for_greedy(model: Bellman) -> Greedy:
    """Each state gets room for its longest pair. Outcomes of probability 0 fill the rest."""
    states = len(model.first_pair) - 1
    first_outcome = np.zeros(states + 1, np.uint32)
    _make_room(model, first_outcome)
    outcomes = np.zeros(first_outcome[-1], np.uint32), np.zeros(first_outcome[-1])
    chosen = Bellman(np.arange(states + 1, dtype=np.uint32), first_outcome, *outcomes, np.zeros(states), model.discount)
    return Greedy(np.full(states, -1, np.int32), chosen)


@kernel
def _make_room(model: Bellman, first_outcome: Array) -> None:
    for state in range(len(first_outcome) - 1):
        longest = 0
        for pair in range(model.first_pair[state], model.first_pair[state + 1]):
            longest = max(longest, int(np.int64(model.first_outcome[pair + 1] - model.first_outcome[pair])))
        first_outcome[state + 1] = first_outcome[state] + longest


def backup(model: Bellman, values: Array, greedy: Greedy) -> Array:
    """V(s) ← max Q(s, a) in all states at once. A large model is shared among threads."""
    improved, parts = np.zeros_like(values), min(cores(), 1 + len(model.next_state) // _OUTCOMES_FOR_A_THREAD)
    first, *others = pairwise(len(values) * part // parts for part in range(parts + 1))
    back_up = partial(backup_states, model, values, improved, greedy)
    with ThreadPoolExecutor(parts) as pool:
        started = pool.map(back_up, others)
        back_up(first)
        list(started)
    return improved


@kernel
def backup_states(model: Bellman, values: Array, improved: Array, greedy: Greedy, states: tuple[int, int]) -> None:
    """If `improved` is `values`, each backup already sees the ones before it. Terminal states are left alone."""
    for state in range(np.uint32(states[0]), np.uint32(states[1])):
        first, end = model.first_pair[state], model.first_pair[state + 1]
        most, best = -np.inf, first
        for pair in range(first, end):
            value = action_value(model, pair, values)
            most, best = value if value > most else most, pair if value > most else best
        if first < end:
            improved[state] = most
            if greedy.policy[state] != best:
                _choose(model, best, greedy, state)


@inline
def _choose(model: Bellman, pair: int, greedy: Greedy, state: int) -> None:
    chosen, first = greedy.model, model.first_outcome[pair]
    greedy.policy[state], chosen.reward[state] = pair, model.reward[pair]
    place = np.uint64(chosen.first_outcome[state])
    for outcome in range(first, model.first_outcome[pair + 1]):
        chosen.next_state[place], chosen.probability[place] = model.next_state[outcome], model.probability[outcome]
        place += np.uint64(1)
    chosen.probability[place : chosen.first_outcome[state + 1]] = 0
