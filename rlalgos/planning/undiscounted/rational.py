"""Exact fractions, for the one question that rounding cannot settle: whether a loop earns a little, or nothing."""

from collections import defaultdict
from fractions import Fraction
from functools import lru_cache
from heapq import heapify, heappop, heappush

import numpy as np

from rlalgos.arrays import Array
from rlalgos.planning.undiscounted.episodic import Rewards
from rlalgos.problems.mdp import EPSILON, Mdp

MOST_WORK = 1_000_000
"""Products of short fractions. It is a few seconds."""

Row = dict[int, Fraction]
"""The chance of each next state."""


class TooMuchWorkError(Exception):
    pass


@lru_cache(maxsize=10_000)
def typed(number: float) -> Fraction:
    """What a float most likely stands for: 1/3, or 0.1, rather than its binary digits."""
    exact = Fraction(number)
    guesses = exact.limit_denominator(1000), Fraction(f"{number:.15g}")
    return next((guess for guess in guesses if abs(guess - exact) <= EPSILON * abs(exact)), Fraction(repr(number)))


def exact_pair(mdp: Mdp, pair: int) -> tuple[Fraction, Row]:
    outcomes = slice(mdp.first_outcome[pair], mdp.first_outcome[pair + 1])
    chances, row = [*map(typed, mdp.probability[outcomes].tolist())], defaultdict[int, Fraction](Fraction)
    total, reward = sum(chances), Fraction()
    for chance, state, paid in zip(chances, mdp.next_state[outcomes], mdp.reward[outcomes].tolist(), strict=True):
        row[int(state)] += chance / total
        reward += chance / total * typed(paid)
    return reward, row


def rewards_of(mdp: Mdp, looping: Array) -> Rewards:
    """The expected rewards. Where a `looping` pair is a bet that rounding cannot tell from a fair one, it is exact."""
    if not looping.any():
        return Rewards(mdp.expected_reward, mdp.reward_error)
    amount, error = mdp.expected_reward.copy(), mdp.reward_error.copy()
    for pair in np.flatnonzero(looping & (error > 0) & (abs(amount) <= 4 * error)).tolist():
        amount[pair] = exact_pair(mdp, pair)[0]
        error[pair] = EPSILON * abs(amount[pair])
    return Rewards(amount, error)


class Stopping:
    """Policy iteration on some pairs that never end, where the agent may also stop in any state, for nothing."""

    def __init__(self, mdp: Mdp, pairs: list[int]) -> None:
        self._work = 0
        self._spend(10 * int(np.diff(mdp.first_outcome)[pairs].sum()))
        self._pairs = {pair: (int(mdp.pair_state[pair]), *exact_pair(mdp, pair)) for pair in pairs}
        self.policy = dict[int, int]()  # a state that is missing stops
        self.values = defaultdict[int, Fraction](Fraction)
        self.advantages = dict[int, Fraction]()

    def optimise(self) -> bool:
        """Until no pair has a positive advantage. False if the policy ran into a loop, which then pays."""
        while True:  # `_spend` is the cap
            best = defaultdict[int, Fraction](Fraction)
            for pair, (state, reward, row) in self._pairs.items():
                self.advantages[pair] = reward + self._expected(row) - self.values[state]
                if self.advantages[pair] > best[state]:
                    best[state], self.policy[state] = self.advantages[pair], pair
            if not any(best.values()):
                return True
            if not self._evaluate():
                return False

    def _evaluate(self) -> bool:
        """Gaussian elimination: each state's value is written in terms of those of later states."""
        solved = dict[int, tuple[Fraction, Row]]()
        for state, pair in sorted(self.policy.items()):
            _, reward, original = self._pairs[pair]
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
