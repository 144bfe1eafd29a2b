"""A problem at discount 1 as the compiled code reads it, and the advantages of its pairs."""

from typing import NamedTuple, Self

import numpy as np

from rlalgos.arrays import EPSILON, Array
from rlalgos.compiled.kernel import kernel
from rlalgos.planning.chains import SMALL
from rlalgos.planning.elimination import Rows
from rlalgos.planning.reachability import steps_to
from rlalgos.planning.undiscounted.levels import Levels, rise
from rlalgos.problems.mdp import Mdp

UNDERFLOW = 1e-320
"""The error of a product that is too small for a float."""


class Episodic(NamedTuple):
    """A model with the ending as one more state, the last."""

    first_pair: Array  # (state,)
    end_pair: Array  # (state,)
    rows: Rows  # of the pairs
    order: Array  # the states that have pairs, each strongly connected component after those that it leads to
    first_state: Array  # (component + 1,): in that order

    @property
    def cyclic(self) -> Self:
        """With the components of several states alone. To leave them is then like an ending."""
        sizes = np.diff(self.first_state)
        return self._replace(
            order=self.order[(sizes > 1).repeat(sizes)], first_state=np.append(0, sizes[sizes > 1].cumsum())
        )

    def following(self, policy: Array) -> Self:
        """With the policy's pairs alone."""
        return self._replace(first_pair=policy.copy(), end_pair=policy + (policy >= 0))


class Rewards(NamedTuple):
    """For each pair, a reward and how far off it may be."""

    amount: Array
    error: Array

    @property
    def free(self) -> Array:
        return np.asarray((self.amount == 0) & (self.error == 0))

    @property
    def negated(self) -> "Rewards":
        return Rewards(-self.amount, self.error)

    def of(self, pairs: Array) -> "Rewards":
        return Rewards(self.amount[pairs], self.error[pairs])

    def then(self, more: Array, error: Array | float = 0) -> "Rewards":
        """With more pairs after these, whose rewards have this error and one rounding."""
        return Rewards(np.append(self.amount, more), np.append(self.error, error + EPSILON * abs(more)))


def episodic_of(mdp: Mdp) -> Episodic:
    component, order = mdp.component, np.flatnonzero(~mdp.terminal).astype(np.int32)
    if np.bincount(component).max() > SMALL:  # values flow outward from the endings, so the sweeps go that way too
        distance = steps_to(mdp.links, mdp.per_state(np.logical_or, mdp.may_end))
        order = order[np.argsort(distance[order], kind="stable")]
    order = order[np.argsort(component[order], kind="stable")]
    first_state = np.append(np.flatnonzero(np.diff(component[order], prepend=-1)), len(order))
    rows = Rows(mdp.first_outcome, np.where(mdp.ends, np.int32(len(mdp.states)), mdp.next_state), mdp.probability)
    first_pair = mdp.first_pair.astype(np.int64)  # as a policy is, so that the same compiled code can follow one
    return Episodic(first_pair[:-1], first_pair[1:], rows, order, first_state)


def shaped(model: Episodic, rewards: Rewards, levels: Levels) -> Rewards:
    """Each pair's advantage. Taken as rewards, the advantages give every policy its old value less V."""
    advantages = Rewards(np.zeros(len(rewards.amount)), np.zeros(len(rewards.amount)))
    _shape(model, rewards, levels, advantages)
    return advantages


@kernel
def _shape(model: Episodic, rewards: Rewards, levels: Levels, advantages: Rewards) -> None:
    for state in model.order:
        for pair in range(model.first_pair[state], model.end_pair[state]):
            advantages.amount[pair], advantages.error[pair] = advantage(model.rows, rewards, levels, state, pair)


@kernel
def advantage(rows: Rows, rewards: Rewards, levels: Levels, state: int, pair: int) -> tuple[float, float]:
    """r + Σ p (V(s′) − V(s)), and its error, which also covers the rounding of the probabilities as they were typed."""
    total, size = rewards.amount[pair], abs(rewards.amount[pair])
    for outcome in range(rows.first[pair], rows.first[pair + 1]):
        change, its_size = rise(levels, state, rows.target[outcome])
        total += rows.probability[outcome] * change
        size += rows.probability[outcome] * its_size + abs(total) + (UNDERFLOW / EPSILON if its_size else 0.0)
    return total, rewards.error[pair] + 3 * EPSILON * size


@kernel
def mark_level(model: Episodic, levels: Levels, noise: float, level: Array) -> None:
    """For each outcome, whether it changes the value by no more than `noise` times the size of that change's terms."""
    for state in model.order:
        for outcome in range(model.rows.first[model.first_pair[state]], model.rows.first[model.end_pair[state]]):
            change, size = rise(levels, state, model.rows.target[outcome])
            level[outcome] = abs(change) <= noise * size
