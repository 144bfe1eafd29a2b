"""End components: the sets of states in which some policy can stay for ever, and visit them all."""

from dataclasses import dataclass, replace

import numpy as np
from scipy.sparse import csgraph, csr_array

from rlalgos.arrays import Array, spans
from rlalgos.planning.reachability import sustainable
from rlalgos.problems.mdp import Mdp


@dataclass(frozen=True)
class EndComponents:
    """The largest ones that some pairs form."""

    inside: Array  # (pair,): whether it is part of one
    leader: Array  # (state,): the first state of its component, or else itself

    def heads(self, mdp: Mdp) -> Array:
        """(state,): whether it leads a component."""
        return np.asarray(mdp.per_state(np.logical_or, self.inside) & (self.leader == np.arange(len(self.leader))))


def end_components(mdp: Mdp, allowed: Array) -> EndComponents:
    here, leader = mdp.outcome_state, np.arange(len(mdp.states), dtype=np.int32)
    if not (allowed := allowed & mdp.may_return).any():
        return EndComponents(allowed, leader)
    # A pair that stays put is a component in any case. Without those, a line of states is struck out in one round.
    waits = allowed & mdp.per_pair(np.logical_and, mdp.next_state == here)
    moving = allowed & ~waits
    while (moving := sustainable(mdp, moving)).any():  # each round strikes out a pair
        groups = leaders(mdp.chain(moving))
        if not (leaving := moving & mdp.per_pair(np.logical_or, groups[mdp.next_state] != groups[here])).any():
            return EndComponents(moving | waits, groups)
        moving &= ~leaving
    return EndComponents(waits, leader)


def leaders(links: csr_array) -> Array:
    """(state,): the first state of its strongly connected component."""
    component = csgraph.connected_components(links, connection="strong")[1]
    return np.asarray(np.unique(component, return_index=True)[1][component], np.int32)


@dataclass(frozen=True)
class Merged:
    """A model in which the leader of each group of states has all their pairs, and stands for them all."""

    mdp: Mdp
    source: Array  # (pair,): the pair that it was. A pair that was added to stop in state s is number pairs + s


def merged(mdp: Mdp, leader: Array, kept: Array, stops: Array | None = None) -> Merged:
    """With the `kept` pairs, and a pair that ends at once for each state in `stops`. Rewards are left to the caller."""
    source = np.flatnonzero(kept if stops is None else np.concatenate([kept, stops]))
    if len(source) == mdp.pairs and kept.all() and (leader == np.arange(len(leader))).all():
        return Merged(mdp, source)
    owner = np.concatenate([leader[mdp.pair_state], leader])[source]
    source = source[np.argsort(owner, kind="stable")]
    first_outcome, outcomes = spans(np.append(mdp.first_outcome, len(mdp.next_state) + 1), source.clip(max=mdp.pairs))
    model = replace(
        mdp,
        first_pair=np.append(0, np.bincount(owner, minlength=len(leader))).cumsum(dtype=np.int32),
        pair_action=np.zeros(len(source), np.int32),
        first_outcome=first_outcome,
        next_state=leader[np.append(mdp.next_state, 0)[outcomes]],
        probability=np.append(mdp.probability, 1)[outcomes],
        reward=np.zeros(len(outcomes)),
        ends=np.append(mdp.ends, True)[outcomes],
        expected_reward=np.zeros(len(source)),
        reward_error=np.zeros(len(source)),
    )
    return Merged(model, source)
