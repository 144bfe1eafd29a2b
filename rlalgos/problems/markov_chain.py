"""A Markov chain is an `Mdp` with one action. This is its exact analysis."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.sparse import csgraph, csr_array

from rlalgos.arrays import Array
from rlalgos.planning.policy_values import solve_chain
from rlalgos.problems.mdp import Mdp

MOST_ENTRIES = 20_000_000
"""Absorption probabilities are worked out for every state while states × closed classes stays below this."""


class Chain:
    """Names the Markov chains among the finite problems, for an algorithm's `PROBLEMS`."""


@dataclass(frozen=True, eq=False)
class ChainAnalysis:
    """A state without transitions absorbs, like one that leads only to itself."""

    mdp: Mdp

    @cached_property
    def matrix(self) -> csr_array:
        mdp, stuck = self.mdp, np.flatnonzero(self.mdp.terminal)
        rows = np.concatenate([mdp.pair_state.repeat(np.diff(mdp.first_outcome)), stuck])
        entries = np.concatenate([mdp.probability, np.ones(len(stuck))])
        return csr_array((entries, (rows, np.concatenate([mdp.next_state, stuck]))), (len(mdp.states),) * 2)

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
        visits = np.zeros(len(self.classes))  # between two visits to the class's anchor
        visits[self._anchors] = 1
        others = self.recurrent & (visits == 0)
        visits[others] = self._solve(others, (visits @ self.matrix)[others, None], transposed=True)[:, 0]
        totals = np.bincount(self.classes, visits)[self.classes]
        return np.divide(visits, totals, where=self.recurrent, out=visits)

    @cached_property
    def absorption_steps(self) -> Array:
        """(state,): the expected steps until a closed class is entered."""
        steps, transient = np.zeros(len(self.classes)), ~self.recurrent
        steps[transient] = self._solve(transient, np.ones((transient.sum(), 1)))[:, 0]
        return steps

    @cached_property
    def absorption(self) -> Array | None:
        """(state, closed class): the probability of ending up there."""
        if len(self.classes) * len(self.closed) > MOST_ENTRIES:
            return None
        chances, transient = (self.classes[:, None] == self.closed).astype(float), ~self.recurrent
        chances[transient] = self._solve(transient, self.matrix[transient] @ chances)
        return np.asarray(chances)

    @cached_property
    def long_run(self) -> Array:
        """(state,): the share of time spent there in the long run, from the start."""
        visits, transient = np.zeros(len(self.classes)), ~self.recurrent
        visits[transient] = self._solve(transient, self.mdp.start[transient, None], transposed=True)[:, 0]
        entered = np.bincount(self.classes, self.mdp.start + visits @ self.matrix)
        return np.asarray(entered[self.classes] * self.stationary)

    def _solve(self, states: Array, targets: Array, transposed: bool = False) -> Array:
        within = self.matrix[states][:, states]
        return solve_chain(within.T.tocsr() if transposed else within, targets)
