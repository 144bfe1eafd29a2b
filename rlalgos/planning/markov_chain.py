"""The exact analysis of a Markov chain: its classes, where it ends up, and how it spends its time."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
from scipy.sparse import csgraph, csr_array

from rlalgos.arrays import Array
from rlalgos.planning.chains import LeakyChain, narrowed
from rlalgos.problems.mdp import Mdp

MOST_ENTRIES = 20_000_000
"""Absorption probabilities are worked out for every state while states × closed classes stays below this."""


@dataclass(frozen=True, eq=False)
class ChainAnalysis:
    matrix: csr_array
    start: Array

    @classmethod
    def of(cls, mdp: Mdp) -> Self:
        """Of a problem with one action."""
        return cls._of_steps(mdp.outcome_state, mdp.next_state, mdp.probability, mdp.start)

    @classmethod
    def of_policy(cls, mdp: Mdp, pi: Array) -> Self:
        """The ending is one more state, the last."""
        chance = mdp.probability * pi.repeat(np.diff(mdp.first_outcome))
        taken, there = chance > 0, np.where(mdp.ends, len(mdp.states), mdp.next_state)
        return cls._of_steps(mdp.outcome_state[taken], there[taken], chance[taken], np.append(mdp.start, 0))

    @classmethod
    def _of_steps(cls, here: Array, there: Array, chance: Array, start: Array) -> Self:
        """A state without transitions absorbs, like one that leads only to itself."""
        stuck = np.flatnonzero(np.bincount(here, minlength=len(start)) == 0)
        places = np.append(here, stuck), np.append(there, stuck)
        return cls(csr_array((np.append(chance, np.ones(len(stuck))), places), (len(start),) * 2), start)

    @cached_property
    def classes(self) -> Array:
        """(state,): its communicating class, numbered in the order of the states."""
        labels = csgraph.connected_components(self.matrix, connection="strong")[1]
        return np.asarray(np.unique(labels, return_index=True)[1].argsort().argsort()[labels])

    @cached_property
    def recurrent(self) -> Array:
        """(state,): whether its class is closed."""
        here, there = (self.classes[index] for index in self.matrix.tocoo().coords)
        return ~np.isin(self.classes, here[here != there])

    @cached_property
    def closed(self) -> Array:
        """The closed classes."""
        return np.unique(self.classes[self.recurrent])

    @cached_property
    def _anchors(self) -> Array:
        """One state of each closed class: the one that the most probability leads to."""
        order = np.argsort(-self.matrix.sum(axis=0), kind="stable")
        return np.asarray(order[np.unique(self.classes[order], return_index=True)[1][self.closed]])

    @cached_property
    def periods(self) -> Array:
        """The period of each closed class."""
        depth = csgraph.dijkstra(self.matrix, indices=self._anchors, unweighted=True, min_only=True)
        here, there = self.matrix.tocoo().coords
        here, there = here[self.recurrent[here]], there[self.recurrent[here]]
        periods = np.zeros(self.classes.max() + 1, int)
        np.gcd.at(periods, self.classes[here], (depth[here] + 1 - depth[there]).astype(int))
        return np.asarray(periods[self.closed])

    @cached_property
    def stationary(self) -> Array:
        """(state,): its share in the stationary distribution of its own class, and 0 if it is transient."""
        visits = np.zeros(len(self.classes), complex)  # between two visits to the class's anchor, as wide numbers
        visits[self._anchors] = 1
        others = self.recurrent & (visits == 0)
        visits[others] = self._within(others).visits((visits.real @ self.matrix)[others])
        exponents = np.zeros(len(visits))
        np.maximum.at(exponents, self.classes, visits.imag + np.frexp(visits.real)[1])
        shares = narrowed(visits - 1j * exponents[self.classes])
        return np.divide(shares, np.bincount(self.classes, shares)[self.classes], where=self.recurrent, out=shares)

    @cached_property
    def absorption_steps(self) -> Array:
        """(state,): the expected steps until a closed class is entered."""
        steps = np.zeros(len(self.classes))
        steps[~self.recurrent] = self._transient.totals(np.ones((~self.recurrent).sum()), each=True)
        return steps

    @cached_property
    def absorption(self) -> Array | None:
        """(state, closed class): the probability of ending up there."""
        if len(self.classes) * len(self.closed) > MOST_ENTRIES:
            return None
        if len(self.closed) == 1:
            return np.ones((len(self.classes), 1))
        chances, transient = (self.classes[:, None] == self.closed).astype(float), ~self.recurrent
        for column, at_once in enumerate((self.matrix[transient] @ chances).T):
            chances[transient, column] = self._transient.totals(at_once, each=True)
        return np.asarray(chances.clip(max=1))

    @cached_property
    def long_run(self) -> Array:
        """(state,): the share of time spent there in the long run, from the start."""
        if len(self.closed) == 1:
            return self.stationary
        visits = np.zeros(len(self.classes))
        visits[~self.recurrent] = narrowed(self._transient.visits(self.start[~self.recurrent]))
        entered = np.bincount(self.classes, np.where(self.recurrent, self.start + visits @ self.matrix, 0))
        return np.asarray(entered[self.classes] * self.stationary)

    def class_gains(self, reward: Array) -> Array:
        """For each state that `reward` covers, the average per step in its closed class, and 0 if it is transient."""
        classes = self.classes[: len(reward)]
        return np.asarray(np.bincount(classes, self.stationary[: len(reward)] * reward)[classes])

    def gains(self, reward: Array) -> Array:
        """For each state that `reward` covers, the average per step in the long run."""
        gains, transient = np.zeros(len(self.classes)), ~self.recurrent
        gains[: len(reward)] = self.class_gains(reward)
        gains[transient] = self._transient.totals(self.matrix[transient] @ gains)
        return gains[: len(reward)]

    @cached_property
    def _transient(self) -> LeakyChain:
        return self._within(~self.recurrent)

    def _within(self, states: Array) -> LeakyChain:
        rows = self.matrix[states]
        return LeakyChain(rows[:, states], rows @ ~states)
