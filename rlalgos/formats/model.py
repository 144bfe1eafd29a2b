"""What every MDP file comes down to, and the options that they share."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated

import numpy as np
from pydantic import Field

from rlalgos.arrays import EPSILON, Array
from rlalgos.errors import InputError, explained_by, listed
from rlalgos.problems.mdp import CHAIN_ACTIONS, Mdp, Outcomes, state_index
from rlalgos.settings import FiniteOptions

_MEANINGFUL = re.compile(
    r"(?<![a-z])(?:reward|cost|penalty|penalties|profit|payoff|utility|bonus|revenue|discount|gamma|horizon"
    r"|start|initial|terminal|terminated|done|end|final|absorbing|allowed|feasible|forbidden|mask)s?(?![a-z])"
)
IGNORING = "Rename or remove what is unknown, or use --set problem.ignore_unknown=true"


class MdpOptions(FiniteOptions):
    start: str | None = None
    """The name of the start state. By default the file's own, or its first state."""
    rescale: Annotated[float, Field(ge=0, le=0.05)] | None = None
    """Rescale probabilities whose sum is this close to 1, also where rounding does not explain the difference."""


class IgnoringOptions(MdpOptions):
    ignore_unknown: bool = False
    """Ignore the unknown columns of a table, or arrays of an .npz file, also if they seem to be part of the problem."""
    ignore_cost: bool = False
    """Ignore the column cost of a table, or the array costs of an .npz file."""


def is_meaningful(name: str) -> bool:
    """Whether a column or an array has a word in its name that people use for a part of an MDP."""
    return bool(_MEANINGFUL.search(re.sub("(?<=[a-z])(?=[A-Z])", " ", name).lower()))


def distinct(kind: str, names: tuple[str, ...]) -> tuple[str, ...]:
    if len(set(names)) < len(names):
        raise InputError(f"two {kind} have the same name, {Counter(names).most_common(1)[0][0]}")
    return names


@np.errstate(all="ignore")
def net(reward: Array, cost: Array) -> Array:
    """The reward less the cost, as it would have been typed: 0.3 − 0.1 is 0.2, and not 0.19999999999999998."""
    difference, size = reward - cost, np.maximum(abs(reward), abs(cost))
    scale = 10 ** (14 - np.floor(np.log10(size)))
    rounded = np.round(difference * scale) / scale
    return np.where(
        (abs(rounded - difference) <= 2 * EPSILON * size) & (reward != 0) & (cost != 0), rounded, difference
    )


@dataclass(frozen=True)
class MdpFile:
    rows: Outcomes
    states: Sequence[str]
    actions: Sequence[str]
    start: str | None = None
    discount: float | None = None
    notes: tuple[str, ...] = ()
    horizon: int | None = None
    costs: bool = False  # it gives costs and no rewards. In `rows` they are negative rewards

    def mdp(self, options: MdpOptions, discount: float | None) -> Mdp:
        """The model, with the caller's start, discount and horizon before the file's."""
        discount, horizon = self.discount if discount is None else discount, options.horizon or self.horizon
        if discount is None and (horizon or (self.actions == CHAIN_ACTIONS and not self.rows.reward.any())):
            discount = 1.0  # there is no need to discount, or nothing to
        with explained_by(self.notes):
            start = state_index(self.states, options.start or self.start)
            mdp = Mdp.of(self._allowed(), self.states, self.actions, start, discount or 0, options.rescale)
        if discount is None:
            raise InputError(
                "the file gives no discount. Set one, as in --set discount=0.95, or else a horizon or the average "
                "(--set problem.horizon=100, --set criterion=average)"
            )
        notes = [*self.notes, *mdp.notes]
        if ended := mdp.names(mdp.terminal):  # a typo makes one
            notes.append(f"These states have no actions, so they end the episode: {listed(ended, most=100)}")
        return replace(mdp, horizon=horizon, costs=self.costs, notes=tuple(notes))

    def _allowed(self) -> Outcomes:
        """Without the actions that a reward of −inf forbids. It counts for nothing on an outcome that cannot happen."""
        rows = self.rows
        if not (barred := rows.reward == -np.inf).any():
            return rows
        pair = rows.state.astype(np.int64) * len(self.actions) + rows.action
        idle = barred & (rows.probability == 0)
        rows = rows.only(~idle & ~np.isin(pair, pair[barred & ~idle]))
        if len(stuck := np.setdiff1d(self.rows.state, rows.state)):
            raise InputError(
                f"state {self.states[stuck[0]]}: every action has a reward of -inf or a cost of inf, so none is allowed"
            )
        return rows
