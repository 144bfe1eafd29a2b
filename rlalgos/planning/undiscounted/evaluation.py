"""A policy's values in one strongly connected component, once those of the components after it are known."""

from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from rlalgos.arrays import Array
from rlalgos.compiled.kernel import inline, kernel
from rlalgos.compiled.wide import narrow, over
from rlalgos.planning.chains import LeakyChain
from rlalgos.planning.elimination import CLOSED, DONE, Factors, count_visits, earn_until_later, eliminate
from rlalgos.planning.reachability import reaches
from rlalgos.planning.undiscounted.episodic import Episodic, Rewards
from rlalgos.planning.undiscounted.levels import Levels, rise, set_level, set_values

_LIKELY = 16
"""A next state is likely if no other is this many times more so."""


class Search(NamedTuple):
    """What policy iteration works on. Compiled code cannot allocate, so its scratch arrays are here too."""

    rewards: Rewards
    policy: Array
    levels: Levels
    gain: Array  # (pair,): its lead over the policy's pair, less what rounding could explain
    lead: Array  # (state + 1,): of the improved policy, while it is being found
    place: Array  # (state + 1,): in the component that is being eliminated, or −1
    ordered: Array  # (place,): the states
    chosen: Array  # (place,): their pairs
    earned: Array  # (2, place): wide rewards, and their sizes


@inline
def evaluate_small(model: Episodic, search: Search, factors: Factors, states: Array) -> int:
    """The most visited states are the best anchors, so they go last. A first elimination finds them."""
    count, ordered = len(states), search.ordered
    status = _factorise(model, search, factors, states)
    if status != DONE:
        return status
    visits = search.earned[0][:count]
    visits[:] = 1
    count_visits(factors, visits)
    for place in range(count):  # an insertion sort
        slot, own = place, visits[place]
        while slot and narrow(over(visits[slot - 1], own)) > 1:
            visits[slot], ordered[slot], slot = visits[slot - 1], ordered[slot - 1], slot - 1
        visits[slot], ordered[slot] = own, states[place]
    return _eliminated(model, search, factors, ordered[:count])


def evaluate_large(model: Episodic, search: Search, factors: Factors, states: Array) -> int:
    pairs, levels = search.policy[states], search.levels
    rows = csr_array(model.rows[::-1], (len(search.gain), len(search.place)))[pairs]
    outside = np.ones(len(search.place))
    outside[states] = 0
    chain = LeakyChain(rows[:, states], rows @ outside)
    if chain.mixes_well:
        if not reaches(chain.moves, chain.leak > 0).all():
            return CLOSED
        if (values := chain.estimated(search.rewards.amount[pairs] + rows @ (outside * levels.value))) is not None:
            set_values(levels, states, values, np.full_like(values, 8 * abs(values).max()))
            return DONE
    return _eliminated(model, search, factors, states[chain.order])


@kernel
def _eliminated(model: Episodic, search: Search, factors: Factors, states: Array) -> int:
    """Set the levels of a component's states to the policy's values, by eliminating them in this order."""
    rows, levels, count, ending = model.rows, search.levels, len(states), len(search.policy)
    status = _factorise(model, search, factors, states)
    if status != DONE:
        return status
    for state in states:
        levels.value[state] = 0
    for place in range(count):  # what follows the component is a reward for leaving it
        pair = search.chosen[place]
        total, size = search.rewards.amount[pair], abs(search.rewards.amount[pair])
        for outcome in range(rows.first[pair], rows.first[pair + 1]):
            term = rows.probability[outcome] * levels.value[rows.target[outcome]]
            total, size = total + term, size + abs(term)
        search.earned[0, place], search.earned[1, place] = total, size
    earn_until_later(factors, search.earned[0][:count])
    earn_until_later(factors, search.earned[1][:count])
    for place in range(count - 1, -1, -1):
        later, leak = range(factors.middle[place], factors.first[place + 1]), narrow(factors.leak[place])
        most, anchor = leak, ending
        for entry in later:
            most = max(most, narrow(factors.weight[entry]))
        for entry in later:  # of the likely next states the last, which the others tend to be anchored to as well
            if narrow(factors.weight[entry]) * _LIKELY >= most > leak:
                anchor = states[factors.column[entry]]
        offset = narrow(search.earned[0, place]) - leak * levels.value[anchor]
        size = narrow(search.earned[1, place]) + leak * abs(levels.value[anchor])
        for entry in later:
            chance = narrow(factors.weight[entry])
            change, its_size = rise(levels, anchor, states[factors.column[entry]])
            offset, size = offset + chance * change, size + chance * its_size
        set_level(levels, states[place], anchor, offset, size)
    return DONE


@kernel
def _factorise(model: Episodic, search: Search, factors: Factors, states: Array) -> int:
    for place in range(len(states)):
        search.place[states[place]], search.chosen[place] = place, search.policy[states[place]]
    status = eliminate(model.rows, search.chosen[: len(states)], search.place, factors)
    for state in states:
        search.place[state] = -1
    return status
