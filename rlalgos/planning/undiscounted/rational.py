"""Exact fractions, for the one question that rounding cannot settle: whether a loop earns a little, or nothing."""

from collections import defaultdict
from fractions import Fraction
from functools import lru_cache
from heapq import heapify, heappop, heappush
from typing import NamedTuple

import numpy as np

from rlalgos.arrays import EPSILON, Array, spans
from rlalgos.planning.undiscounted.episodic import Rewards
from rlalgos.problems.mdp import Mdp

MOST_WORK = 1_000_000
"""Products of short fractions. It is a few seconds."""

Row = dict[int, Fraction]
"""The chance of each next state."""


class TooMuchWorkError(Exception):
    pass


@lru_cache(maxsize=10_000)
def typed(number: float, is_chance: bool = False) -> Fraction | None:
    """The short decimal or simple fraction that a float stands for, if any. A chance may be some 1 − p."""
    exact = Fraction(number)
    simple, near = exact.limit_denominator(10**6), 4 * EPSILON * abs(number)
    guesses = [(Fraction(f"{number:.13g}"), near), (simple, near)]
    guesses += [(round(exact, 12), EPSILON), (simple, EPSILON)] if is_chance and number > 1e-12 else []
    return next((guess for guess, within in guesses if abs(guess - exact) <= within), None)


class ExactPair(NamedTuple):
    reward: Fraction
    row: Row
    as_typed: bool  # if not, its numbers were computed, and their last digits mean nothing


def exact_pair(mdp: Mdp, pair: int) -> ExactPair:
    outcomes = slice(mdp.first_outcome[pair], mdp.first_outcome[pair + 1])
    row, reward, as_typed = defaultdict[int, Fraction](Fraction), Fraction(), True
    columns = (column[outcomes].tolist() for column in (mdp.probability, mdp.next_state, mdp.reward))
    for chance, state, paid in zip(*columns, strict=True):
        exact_chance, exact_paid = typed(chance, is_chance=True), typed(paid)
        as_typed &= exact_chance is not None and exact_paid is not None
        row[state] += (weight := exact_chance or Fraction(chance))
        reward += weight * (exact_paid or Fraction(paid))
    total = sum(row.values())
    return ExactPair(reward / total, {state: weight / total for state, weight in row.items()}, as_typed)


def rewards_of(mdp: Mdp, looping: Array) -> tuple[Rewards, bool]:
    """The expected rewards. Where a `looping` pair is a bet that rounding cannot tell from a fair one, it is exact.

    If such a bet's numbers were computed, it is taken to be fair, and the flag is false.
    """
    if not looping.any():
        return Rewards(mdp.expected_reward, mdp.reward_error), True
    amount, error, certain = mdp.expected_reward.copy(), mdp.reward_error.copy(), True
    first, outcomes = spans(mdp.first_outcome, pairs := np.flatnonzero(looping))
    win, loss = (np.maximum.reduceat(sign * mdp.reward[outcomes], first[:-1]) for sign in (1, -1))
    doubtful = (win > 0) & (loss > 0) & (abs(amount[pairs]) <= 4 * error[pairs] + EPSILON * np.maximum(win, loss))
    for pair in pairs[doubtful].tolist():
        if (exact := exact_pair(mdp, pair)).as_typed:
            amount[pair], error[pair] = exact.reward, EPSILON * abs(exact.reward)
        elif abs(amount[pair]) <= 4 * error[pair]:
            amount[pair], error[pair], certain = 0, 0, False
    return Rewards(amount, error), certain


class Stopping:
    """Policy iteration on some pairs that never end, where the agent may also stop in any state, for nothing."""

    def __init__(self, mdp: Mdp, pairs: list[int], policy: list[int]) -> None:
        """The pairs of `policy` are where to begin, and must form no loop."""
        self._work = 0
        self._spend(10 * int(np.diff(mdp.first_outcome)[pairs].sum()))
        self._states = mdp.pair_state
        self.pairs = {pair: exact_pair(mdp, pair) for pair in pairs}
        self.policy = {int(mdp.pair_state[pair]): pair for pair in policy}  # a state that is missing stops
        self.values = defaultdict[int, Fraction](Fraction)
        self.advantages = dict[int, Fraction]()

    def optimise(self) -> bool:
        """Until no pair has a positive advantage. False if the policy ran into a loop, which then pays."""
        while self._evaluate():  # `_spend` is the cap
            best = defaultdict(Fraction, {state: -value for state, value in self.values.items() if value < 0})
            self.policy = {state: pair for state, pair in self.policy.items() if state not in best}
            for pair, (reward, row, _) in self.pairs.items():
                state = int(self._states[pair])
                self.advantages[pair] = reward + self._expected(row) - self.values[state]
                if self.advantages[pair] > best[state]:
                    best[state], self.policy[state] = self.advantages[pair], pair
            if not any(best.values()):
                return True
        return False

    def _evaluate(self) -> bool:
        """Gaussian elimination: each state's value is written in terms of those of later states."""
        solved = dict[int, tuple[Fraction, Row]]()
        for state, pair in sorted(self.policy.items()):
            reward, original, _ = self.pairs[pair]
            row, earlier = defaultdict(Fraction, original), [other for other in original if other in solved]
            heapify(earlier)
            while earlier:
                weight, (its_reward, its_row) = row.pop(other := heappop(earlier)), solved[other]
                self._spend(len(its_row), weight)
                reward += weight * its_reward
                for later, chance in its_row.items():
                    if later in solved and later not in row:
                        heappush(earlier, later)
                    row[later] += weight * chance
            if not (outflow := 1 - row.pop(state, 0)):
                return False
            solved[state] = reward / outflow, {later: chance / outflow for later, chance in row.items()}
        self.values.clear()
        for state, (reward, following) in reversed(solved.items()):
            self.values[state] = reward + self._expected(following)
        return True

    def _expected(self, row: Row) -> Fraction:
        total = sum((chance * self.values[state] for state, chance in row.items()), Fraction())
        self._spend(len(row), total)
        return total

    def _spend(self, products: int, like: Fraction = Fraction()) -> None:
        self._work += products * (1 + like.denominator.bit_length() // 256) ** 2
        if self._work > MOST_WORK:
            raise TooMuchWorkError
