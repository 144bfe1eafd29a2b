"""The one model of every finite problem."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Literal, TypeVar

import numpy as np
from scipy.sparse import csgraph, csr_array

from rlalgos.arrays import EPSILON, Array
from rlalgos.errors import InputError, unknown
from rlalgos.problems import rounding

if TYPE_CHECKING:
    from rlalgos.problems.maze import Maze

MOST_OUTCOMES = 50_000_000
MOST_STAGE_STATES, MOST_STAGE_OUTCOMES = 200_000_000, 50_000_000_000
"""Of a problem with a horizon, over all its steps."""
LARGEST_REWARD = 1e100
CHAIN_ACTIONS = ("step",)
_SUM = "the probabilities add up to {:.13g}, not 1"

Criterion = Literal["total", "average"]
Values = TypeVar("Values", float, Array)


@dataclass(frozen=True, eq=False)
class Outcomes:
    """A model as a table, one row per outcome, in any order. States and actions are indices."""

    state: Array
    action: Array
    next_state: Array
    probability: Array
    reward: Array
    ends: Array
    decimals: Array | None = None  # that each probability was typed with, or 0

    def only(self, rows: Array) -> Outcomes:
        return Outcomes(**{name: column[rows] for name, column in vars(self).items() if column is not None})


@dataclass(frozen=True, eq=False, repr=False)
class Mdp:
    """A sparse Markov decision process.

    A *pair* is a state with one of its allowed actions. Q and π are vectors over the pairs, and a greedy
    policy is one pair per state. A state without pairs is terminal, and its entry in a policy is −1.
    """

    states: Sequence[str]
    actions: Sequence[str]
    first_pair: Array  # (state + 1,): state s owns pairs first_pair[s] to first_pair[s + 1]
    pair_action: Array  # (pair,)
    first_outcome: Array  # (pair + 1,), likewise
    next_state: Array  # (outcome,)
    probability: Array  # (outcome,)
    reward: Array  # (outcome,)
    ends: Array  # (outcome,): whether it ends the episode
    expected_reward: Array  # (pair,)
    reward_error: Array  # (pair,): how far rounding can have moved it
    start: Array  # (state,): probabilities
    discount: float
    horizon: int | None = None  # the episode ends after this many steps
    average: bool = False  # a value is the average per step in the long run, and not a total
    costs: bool = False  # its author wrote costs. They are kept as negative rewards, and reported as costs
    unrolled_from: Mdp | None = None  # the problem with a horizon that this one spells out
    maze: Maze | None = None
    board: Maze | None = None  # the grid to draw it on: its maze, or a toy-text environment's map
    notes: tuple[str, ...] = ()  # how its source was read, where its author may expect otherwise

    @classmethod
    def of(
        cls,
        rows: Outcomes,
        states: Sequence[str],
        actions: Sequence[str],
        start: int | Array,
        discount: float,
        rescale: float | None = None,
    ) -> Mdp:
        """Check a table of outcomes and group it by pair. A sum within `rescale` of 1 passes, whatever its digits."""
        if not len(rows.state):
            raise InputError("there are no transitions")
        key = rows.state.astype(np.int64) * len(actions) + rows.action
        order = slice(None) if np.all(key[:-1] <= key[1:]) else np.argsort(key, kind="stable")
        key, probability, reward = key[order], rows.probability[order], rows.reward[order]
        first = np.flatnonzero(np.concatenate([[True], key[1:] != key[:-1]]))
        pair_state, pair_action = np.divmod(key[first], len(actions))
        total = np.add.reduceat(probability, first)

        def place(pair: np.intp) -> str:
            return pair_name(states[pair_state[pair]], actions[pair_action[pair]])

        def refuse(faulty: Array, cause: str) -> None:
            if faulty.any():
                raise InputError(f"{place(faulty.argmax())}: {cause.format(total[faulty.argmax()])}")

        refuse(np.minimum.reduceat(probability, first) < 0, "a negative probability")
        error, decimals = abs(total - 1), None if rows.decimals is None else rows.decimals[order]
        doubtful = ~(rounding.explained(probability, first, decimals) | (error <= (rescale or 0) + rounding.NOISE))
        refuse(doubtful & ~(error <= 0.05), _SUM)
        refuse(doubtful, f"{_SUM}. Is an outcome missing? If not, give more digits, or set problem.rescale")
        refuse(~(np.maximum.reduceat(abs(reward), first) <= LARGEST_REWARD), "a reward is not a number within ±1e100")

        possible = probability > 0
        counts = np.add.reduceat(possible, first, dtype=np.int32)
        first_pair = np.searchsorted(pair_state, np.arange(len(states) + 1)).astype(np.int32)
        next_state = rows.next_state[order][possible].astype(np.int32)
        first_outcome = np.concatenate([[0], counts]).cumsum(dtype=np.int32)
        probability, reward = (
            probability[possible] / np.repeat(total, counts),
            reward[possible].astype(float, copy=False),
        )
        terminal = first_pair[:-1] == first_pair[1:]
        start = start if isinstance(start, np.ndarray) else np.eye(1, len(states), start)[0]
        if (stuck := terminal & (start > 0)).any():
            raise InputError(f"the start, {states[stuck.argmax()]}, has no action. Set another with problem.start")
        return cls(
            states=states,
            actions=actions,
            first_pair=first_pair,
            pair_action=pair_action.astype(np.int32),
            first_outcome=first_outcome,
            next_state=next_state,
            probability=probability,
            reward=reward,
            ends=rows.ends[order][possible] | terminal[next_state],
            expected_reward=np.add.reduceat(probability * reward, first_outcome[:-1]),
            reward_error=(counts + 2) * EPSILON * np.add.reduceat(probability * abs(reward), first_outcome[:-1]),
            start=start,
            discount=float(discount),
            notes=(rounding.rescaling_note(total, place(error.argmax())),) if error.max() > rounding.NOISE else (),
        )

    def __post_init__(self) -> None:
        if not 0 <= self.discount <= 1:
            raise InputError(f"discount cannot be {self.discount}: it should be from 0 to 1")
        most = min(MOST_STAGE_STATES // len(self.states), MOST_STAGE_OUTCOMES // max(len(self.next_state), 1))
        if self.horizon and self.horizon > most:
            raise InputError(
                f"a horizon of {self.horizon:,} steps is past the limit for a problem of this size, {most:,}"
            )
        if self.average and (self.horizon or self.discount < 1):
            raise InputError("criterion=average is for the long run, so it takes neither a horizon nor a discount")

    def __repr__(self) -> str:
        criterion = "average per step" if self.average else f"discount {self.discount}"
        horizon = f", horizon {self.horizon}" if self.horizon else ""
        return f"Mdp({len(self.states):,} states, {self.pairs:,} pairs, {criterion}{horizon})"

    @property
    def pairs(self) -> int:
        return len(self.pair_action)

    @property
    def deterministic(self) -> bool:
        return len(self.next_state) == self.pairs

    @property
    def has_one_path(self) -> bool:
        """Whether it is a maze in which a policy of one action for each state always takes the same path."""
        return bool(self.maze) and self.deterministic and not self.horizon

    @property
    def is_chain(self) -> bool:
        return tuple(self.actions) == CHAIN_ACTIONS

    @property
    def episodic(self) -> bool:
        """Whether nothing but an ending keeps the values finite."""
        return self.discount == 1 and not (self.horizon or self.average)

    @property
    def value_word(self) -> str:
        return "cost" if self.costs else "value"

    def reported(self, values: Values) -> Values:
        """From rewards to what the problem was written in, or back."""
        return 0 - values if self.costs else values

    @cached_property
    def terminal(self) -> Array:
        return np.asarray(np.diff(self.first_pair) == 0)

    @cached_property
    def pair_state(self) -> Array:
        return np.arange(len(self.states), dtype=np.int32).repeat(np.diff(self.first_pair))

    @cached_property
    def outcome_state(self) -> Array:
        return self.pair_state.repeat(np.diff(self.first_outcome))

    @cached_property
    def uniform_policy(self) -> Array:
        return np.asarray(1 / np.diff(self.first_pair)[self.pair_state])

    @cached_property
    def may_end(self) -> Array:
        """(pair,): whether any of its outcomes ends the episode."""
        return self.per_pair(np.logical_or, self.ends) if self.ends.any() else np.zeros(self.pairs, bool)

    @cached_property
    def ending_chance(self) -> Array:
        """(pair,)"""
        return self.per_pair(np.add, self.probability * self.ends) if self.ends.any() else np.zeros(self.pairs)

    @cached_property
    def links(self) -> csr_array:
        """(state, state): positive where some action goes on from the one to the other."""
        going_on, shape = self.continuation, (len(self.states),) * 2
        links = csr_array((going_on.data, going_on.indices, going_on.indptr[self.first_pair]), shape, copy=True)
        links.sum_duplicates()  # SciPy's search for components may never end on a doubled entry
        return links

    @cached_property
    def component(self) -> Array:
        """(state,): its strongly connected component. Each has a higher number than those that it leads to."""
        return np.asarray(csgraph.connected_components(self.links, connection="strong")[1])

    @cached_property
    def may_return(self) -> Array:
        """(pair,): whether all its outcomes go on within its own component, as those of an endless loop do."""
        if self.component.max() + 1 == len(self.states) and not self.links.diagonal().any():
            return np.zeros(self.pairs, bool)
        stays = self.component[self.next_state] == self.component[self.outcome_state]
        return self.per_pair(np.logical_and, stays & ~self.ends)

    @cached_property
    def continuation(self) -> csr_array:
        """(pair, state): the probability of going on from there. A row's sum is short by the chance of ending."""
        parts = self.probability, self.next_state, self.first_outcome
        if self.ends.any():
            kept = np.concatenate([[0], ~self.ends]).cumsum(dtype=np.int32)
            parts = self.probability[~self.ends], self.next_state[~self.ends], kept[self.first_outcome]
        return csr_array(parts, shape=(self.pairs, len(self.states)))

    def chain(self, pi: Array) -> csr_array:
        """(state, state): the continuation under a policy, given as weights on the pairs."""
        taken = np.flatnonzero(pi).astype(np.int32)
        rows = np.searchsorted(taken, self.first_pair).astype(np.int32)
        return csr_array((pi[taken].astype(float), taken, rows), (len(self.states), self.pairs)) @ self.continuation

    def names(self, flags: Array) -> list[str]:
        """The states whose flag is set."""
        return [self.states[state] for state in np.flatnonzero(flags).tolist()]

    def per_pair(self, reduce: np.ufunc, outcomes: Array) -> Array:
        """Reduce a vector over outcomes to one over pairs, as in `per_pair(np.add, probability * reward)`."""
        return reduce.reduceat(outcomes, self.first_outcome[:-1])

    def per_state(self, reduce: np.ufunc, pairs: Array, terminal: float = 0) -> Array:
        """Reduce the last axis from pairs to states, as in `per_state(np.maximum, q)`."""
        result = np.full((*pairs.shape[:-1], len(self.states)), terminal, pairs.dtype)
        result[..., ~self.terminal] = reduce.reduceat(pairs, self.first_pair[:-1][~self.terminal], axis=-1)
        return result

    def greedy(self, preference: Array) -> Array:
        """The most preferred pair of each state. Ties go to the first action."""
        worse = preference < self.per_state(np.maximum, preference)[..., self.pair_state]
        return self.per_state(np.minimum, np.where(worse, self.pairs, np.arange(self.pairs)), terminal=-1)

    def certain(self, policy: Array) -> Array:
        """A greedy policy as probabilities over the pairs."""
        return np.bincount(policy[policy >= 0], minlength=self.pairs).astype(float)

    def actions_of(self, policy: Array) -> Array:
        """A policy's pairs as action indices."""
        return np.where(policy < 0, -1, self.pair_action[policy])

    def pairs_of(self, actions: Array) -> Array:
        """The inverse of `actions_of`."""
        return self.greedy((actions[..., self.pair_state] == self.pair_action).astype(np.int8))

    def at_start(self, values: Array) -> Array:
        """The expectation of values over the start states."""
        starts = np.flatnonzero(self.start)
        terms = np.ascontiguousarray(values[..., starts]) * self.start[starts]
        return np.asarray(terms.sum(axis=-1))


def pair_name(state: str, action: str) -> str:
    """For a message. Nobody wrote a chain's action, so it is left out."""
    return f"state {state}" if action in CHAIN_ACTIONS else f"state {state}, action {action}"


def state_index(states: Sequence[str], name: str | None) -> int:
    """The state with this name, or the first."""
    if name is not None and name not in states:
        raise unknown("start state", name, states)
    return 0 if name is None else states.index(name)
