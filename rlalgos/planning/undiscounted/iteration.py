"""Policy iteration at discount 1, one strongly connected component at a time, from the endings backward."""

import numpy as np

from rlalgos.arrays import EPSILON, Array
from rlalgos.compiled.kernel import inline, kernel
from rlalgos.planning.chains import SMALL
from rlalgos.planning.elimination import DONE, Factors, Rows, checked, room_for
from rlalgos.planning.undiscounted.episodic import Episodic, Rewards, advantage
from rlalgos.planning.undiscounted.evaluation import Search, evaluate_large, evaluate_small
from rlalgos.planning.undiscounted.levels import Levels, level_ground, set_level

MOST_ROUNDS = 1000
"""Values from a search that reaches this cap get a wide bound from the proof, or none."""
_SWEEPS = 16
_NOISE = 16
"""A switch needs a gain of this many times its own error, or tied pairs could take turns for ever."""


def optimise(model: Episodic, rewards: Rewards, policy: Array) -> Levels | None:
    """Improve a policy that is sure to end, in place, and give its values. None if it ran into a loop."""
    levels, ends = improve(model, rewards, policy)
    return levels if ends else None


def improve(model: Episodic, rewards: Rewards, policy: Array) -> tuple[Levels, bool]:
    """A component in which the policy runs into a loop is left like that. The flag tells that there was none."""
    count, sizes = len(policy), np.diff(model.first_state)
    largest = sizes.max(initial=0)
    search = Search(
        rewards,
        policy,
        level_ground(count),
        place=np.full(count + 1, -1, np.int32),
        gain=np.empty(len(rewards.amount)),
        lead=np.zeros(count + 1),
        ordered=np.empty(largest, np.int32),
        chosen=np.empty(largest, np.int32),
        earned=np.empty((2, largest), complex),
    )
    factors, begin, ends = room_for(largest), 0, True
    for large in np.flatnonzero(sizes > SMALL).tolist():
        states = model.order[model.first_state[large] : model.first_state[large + 1]]
        ends &= _settle_small(model, search, factors, begin, large) & _settle_large(model, search, factors, states)
        begin = large + 1
    return search.levels, ends & _settle_small(model, search, factors, begin, len(sizes))


@kernel
def _settle_small(model: Episodic, search: Search, factors: Factors, begin: int, end: int) -> bool:
    ends = True
    for component in range(begin, end):
        first, last = model.first_state[component], model.first_state[component + 1]
        if last - first == 1:
            ends &= _settle_alone(model, search, model.order[first])
            continue
        states = model.order[first:last]
        for _ in range(MOST_ROUNDS):
            evaluated = evaluate_small(model, search, factors, states) == DONE
            ends &= evaluated
            if not (evaluated and _switch(model, search, states)):
                break
    return ends


def _settle_large(model: Episodic, search: Search, factors: Factors, states: Array) -> bool:
    for _ in range(MOST_ROUNDS):
        if checked(evaluate_large(model, search, factors, states), len(states)) != DONE:
            return False
        if not _switch(model, search, states):
            break
    return True


@inline
def _settle_alone(model: Episodic, search: Search, state: int) -> bool:
    """All that a state alone can lead to is settled, so one backup is exact."""
    rewards, values = search.rewards, search.levels.value
    best, size = _until_moved(model.rows, rewards.amount, values, state, search.policy[state])
    for pair in range(model.first_pair[state], model.end_pair[state]):
        value, its_size = _until_moved(model.rows, rewards.amount, values, state, pair)
        if value > best + EPSILON * size and (value < np.inf or rewards.amount[pair] > rewards.error[pair]):
            best, size, search.policy[state] = value, its_size, pair
    set_level(search.levels, state, len(search.policy), best, size)
    return best < np.inf


@inline
def _until_moved(rows: Rows, rewards: Array, values: Array, state: int, pair: int) -> tuple[float, float]:
    """The value of repeating a pair until it leads elsewhere, and the size of its terms. ±inf if it never does."""
    total, size, outflow = rewards[pair], abs(rewards[pair]), 0.0
    for outcome in range(rows.first[pair], rows.first[pair + 1]):
        if rows.target[outcome] != state:
            term = rows.probability[outcome] * values[rows.target[outcome]]
            total, size, outflow = total + term, size + abs(term), outflow + rows.probability[outcome]
    return (total / outflow, size / outflow) if outflow else (np.inf if total > 0 else -np.inf, 0.0)


@kernel
def _switch(model: Episodic, search: Search, states: Array) -> bool:
    """Switch where a pair gains more than rounding explains. Sweeps carry each gain further. False if none does."""
    gains = False
    for state in states:
        own, _ = advantage(model.rows, search.rewards, search.levels, state, search.policy[state])
        for pair in range(model.first_pair[state], model.end_pair[state]):
            lead, error = advantage(model.rows, search.rewards, search.levels, state, pair)
            search.gain[pair] = 0.0 if pair == search.policy[state] else lead - _NOISE * error - abs(own)
            gains |= search.gain[pair] > 0
    for sweep in range(_SWEEPS if gains else 0):
        switched = False
        for state in states[:: -1 if sweep % 2 else 1]:
            best, _ = _until_moved(model.rows, search.gain, search.lead, state, search.policy[state])
            for pair in range(model.first_pair[state], model.end_pair[state]):
                lead, its_size = _until_moved(model.rows, search.gain, search.lead, state, pair)
                if lead - 1e-12 * its_size > best:
                    best, search.policy[state], switched = lead, pair, True
            search.lead[state] = best
        if not switched:
            break
    for state in states:
        search.lead[state] = 0
    return gains
