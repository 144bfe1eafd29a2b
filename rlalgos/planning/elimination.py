"""Gaussian elimination of a Markov chain without a subtraction (Grassmann, Taksar and Heyman, 1985).

A state's outflow is the sum of its chances to move, and never 1 less its chance to stay. So every result keeps its
relative accuracy, however rare the way out.
"""

from typing import NamedTuple

import numpy as np

from rlalgos.arrays import Array
from rlalgos.compiled.kernel import inline, kernel
from rlalgos.compiled.wide import ZERO, over, plus, tidy, times
from rlalgos.errors import InputError

DONE, CLOSED, FULL = range(3)
"""How an elimination ends. CLOSED: some states have no way out. FULL: it reached one of its limits."""
MOST_ENTRIES, MOST_PRODUCTS = 150_000_000, 50_000_000_000


class Rows(NamedTuple):
    """Sparse rows of probabilities."""

    first: Array
    target: Array
    probability: Array


class Factors(NamedTuple):
    """Row i tells where the ith state leads once the earlier ones are eliminated. The numbers are wide.

    Its entries before `middle[i]` are the visits to earlier states on the way. The others are the chances of the next
    later state, and with `leak[i]` they add up to 1.
    """

    first: Array
    middle: Array
    column: Array
    weight: Array
    outflow: Array  # the chance to leave for a later state or the outside, before coming back
    leak: Array
    work: Array  # the row that is being built
    heap: Array  # its columns that are still to come


def room_for(states: int) -> Factors:
    """Memory that is never written costs nothing."""
    entries = min(states * states, MOST_ENTRIES)
    first, middle, heap = np.zeros((3, states + 1), np.int64)
    outflow, leak, work = np.full((3, states), ZERO)
    return Factors(first, middle, np.empty(entries, np.uint32), np.empty(entries, complex), outflow, leak, work, heap)


def checked(status: int, states: int) -> int:
    if status == FULL:
        raise InputError(
            f"{states:,} states have transitions too rare to iterate over, and too many links to eliminate"
        )
    return status


@kernel
def eliminate(rows: Rows, chosen: Array, place: Array, factors: Factors) -> int:
    """The ith state has the row `chosen[i]`. `place` gives each target's i, or −1 if it is outside."""
    work, heap, entry, products = factors.work, factors.heap, 0, 0
    for state in range(len(chosen)):
        if entry + len(chosen) > len(factors.column) or products > MOST_PRODUCTS:
            return FULL
        waiting, leak = 0, ZERO
        for outcome in range(rows.first[chosen[state]], rows.first[chosen[state] + 1]):
            column, chance = place[rows.target[outcome]], tidy(complex(rows.probability[outcome]))
            if column < 0:
                leak = plus(leak, chance)
            else:
                waiting = _add(work, heap, waiting, column, chance)
        outflow, middle = ZERO, entry
        while waiting:  # the columns come in order, and each earlier state passes its share on to later ones
            column, waiting = _pop(heap, waiting), waiting - 1
            weight, work[column] = tidy(work[column]), ZERO
            if column < state:
                products += factors.first[column + 1] - factors.middle[column]
                for passed in range(factors.middle[column], factors.first[column + 1]):
                    share = times(weight, factors.weight[np.uint64(passed)])
                    waiting = _add(work, heap, waiting, factors.column[np.uint64(passed)], share)
                leak, middle = plus(leak, times(weight, factors.leak[column])), middle + 1
            elif column > state:
                outflow = plus(outflow, weight)
            if column != state:
                factors.column[entry], factors.weight[entry], entry = column, weight, entry + 1
        outflow = tidy(plus(outflow, leak))
        if not outflow.real:
            return CLOSED
        for later in range(middle, entry):
            factors.weight[later] = over(factors.weight[later], outflow)
        factors.middle[state], factors.first[state + 1] = middle, entry
        factors.outflow[state], factors.leak[state] = outflow, over(leak, outflow)
    return DONE


@kernel
def earn_until_later(factors: Factors, earned: Array) -> None:
    """From each state's reward for a step, to what is earned from there until a later state or the outside."""
    for state in range(len(earned)):
        total = tidy(earned[state])
        for entry in range(factors.first[state], factors.middle[state]):
            total = plus(total, times(factors.weight[entry], earned[factors.column[entry]]))
        earned[state] = over(total, factors.outflow[state])


@kernel
def earn_until_outside(factors: Factors, earned: Array) -> None:
    """Goes on from `earn_until_later`."""
    for state in range(len(earned) - 1, -1, -1):
        total = earned[state]
        for entry in range(factors.middle[state], factors.first[state + 1]):
            total = plus(total, times(factors.weight[entry], earned[factors.column[entry]]))
        earned[state] = tidy(total)


@kernel
def count_visits(factors: Factors, visits: Array) -> None:
    """From the chances to start in each state, to its expected visits."""
    for state in range(len(visits)):
        visits[state] = tidy(visits[state])  # a 0 has to be a wide one before anything is added to it
    for state in range(len(visits)):
        visits[state] = tidy(visits[state])
        _pass_on(factors, visits, state, factors.middle[state], factors.first[state + 1])
    for state in range(len(visits) - 1, -1, -1):
        visits[state] = over(tidy(visits[state]), factors.outflow[state])
        _pass_on(factors, visits, state, factors.first[state], factors.middle[state])


@inline
def _pass_on(factors: Factors, visits: Array, state: int, first: int, end: int) -> None:
    for entry in range(first, end):
        column = factors.column[entry]
        visits[column] = plus(visits[column], times(visits[state], factors.weight[entry]))


@inline
def _add(work: Array, heap: Array, waiting: int, column: int, chance: complex) -> int:
    """Add to a column, which joins the heap if it is new. Returns the heap's length."""
    if work[column].real:
        work[column] = plus(work[column], chance)
        return waiting
    work[column], slot = chance, waiting
    while slot and heap[(slot - 1) // 2] > column:
        heap[slot], slot = heap[(slot - 1) // 2], (slot - 1) // 2
    heap[slot] = column
    return waiting + 1


@inline
def _pop(heap: Array, waiting: int) -> int:
    least, last, slot, child = heap[0], heap[waiting - 1], 0, 1
    while child < waiting - 1:
        child += heap[child + 1] < heap[child]
        if last <= heap[child]:
            break
        heap[slot], slot, child = heap[child], child, 2 * child + 1
    heap[slot] = last
    return int(least)
