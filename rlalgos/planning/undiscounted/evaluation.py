"""A policy's values in one strongly connected component, once those of the components after it are known."""

from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from rlalgos.arrays import Array
from rlalgos.compiled.kernel import inline, kernel
from rlalgos.compiled.wide import narrow
from rlalgos.planning.chains import LeakyChain
from rlalgos.planning.elimination import CLOSED, DONE, Factors, earn_until_later, eliminate
from rlalgos.planning.reachability import reaches
from rlalgos.planning.undiscounted.episodic import Episodic, Rewards
from rlalgos.planning.undiscounted.levels import Levels, rise, set_level, set_values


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
    """By a depth-first search, each state is put before those that the policy leads to, which are its best anchors."""
    stack, unseen, free = search.chosen, -2, len(states)
    for state in states:
        search.place[state] = unseen  # while a state is on the stack, its place holds its next outcome
    for root in states:
        depth = 0
        if search.place[root] == unseen:
            stack[0], search.place[root], depth = root, model.rows.first[search.policy[root]], 1
        while depth:
            state = stack[depth - 1]
            if search.place[state] == model.rows.first[search.policy[state] + 1]:
                search.ordered[free - 1], free, depth = state, free - 1, depth - 1
                continue
            target = model.rows.target[search.place[state]]
            search.place[state] += 1
            if search.place[target] == unseen:
                stack[depth], search.place[target], depth = target, model.rows.first[search.policy[target]], depth + 1
    return _eliminated(model, search, factors, search.ordered[: len(states)])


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
    for place in range(count):
        search.place[states[place]], search.chosen[place] = place, search.policy[states[place]]
    for place in range(count):  # what follows the component is a reward for leaving it
        pair = search.chosen[place]
        total, size = search.rewards.amount[pair], abs(search.rewards.amount[pair])
        for outcome in range(rows.first[pair], rows.first[pair + 1]):
            if search.place[rows.target[outcome]] < 0:
                term = rows.probability[outcome] * levels.value[rows.target[outcome]]
                total, size = total + term, size + abs(term)
        search.earned[0, place], search.earned[1, place] = total, size
    status = eliminate(rows, search.chosen[:count], search.place, factors)
    for state in states:
        search.place[state] = -1
    if status != DONE:
        return status
    earn_until_later(factors, search.earned[0][:count])
    earn_until_later(factors, search.earned[1][:count])
    for place in range(count - 1, -1, -1):
        later, leak = range(factors.middle[place], factors.first[place + 1]), narrow(factors.leak[place])
        anchor, most = ending, leak  # the state that is most likely to follow
        for entry in later:
            if narrow(factors.weight[entry]) > most:
                anchor, most = states[factors.column[entry]], narrow(factors.weight[entry])
        offset = narrow(search.earned[0, place]) - leak * levels.value[anchor]
        size = narrow(search.earned[1, place]) + leak * abs(levels.value[anchor])
        for entry in later:
            chance = narrow(factors.weight[entry])
            change, its_size = rise(levels, anchor, states[factors.column[entry]])
            offset, size = offset + chance * change, size + chance * its_size
        set_level(levels, states[place], anchor, offset, size)
    return DONE
