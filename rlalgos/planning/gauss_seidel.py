"""Sweeps in which each backup already sees the ones before it."""

from functools import cached_property

import numpy as np

from rlalgos.arrays import Array, spans
from rlalgos.planning.bellman import Bellman, action_values, backup_states, room_for_greedy
from rlalgos.planning.chains import is_local
from rlalgos.planning.reachability import steps_to
from rlalgos.problems.mdp import Mdp


class Sweeper:
    """Values flow outward from the endings, or else from the best states, so the sweeps go that way too.

    It keeps a copy of the model with the states in that order, which a sweep then reads straight through.
    """

    def __init__(self, mdp: Mdp, values: Array) -> None:
        self._links = mdp.chain(mdp.uniform_policy)
        sources = mdp.per_state(np.logical_or, mdp.may_end) if mdp.may_end.any() else values == values.max()
        self._order = np.argsort(steps_to(self._links, sources), kind="stable")
        self._model = _reordered(mdp, self._order)
        self._greedy = room_for_greedy(self._model)

    @cached_property
    def mixes_well(self) -> bool:
        return not is_local(self._links)

    def sweep(self, values: Array, times: int, follow: int = 0) -> None:
        """After each sweep over all actions, `follow` cheaper ones keep to the actions that it chose."""
        ordered = values[self._order]
        for _ in range(times):
            backup_states(self._model, ordered, ordered, self._greedy, (0, len(values)))
            for _ in range(follow):
                action_values(self._greedy.model, ordered, out=ordered)
        values[self._order] = ordered


def _reordered(mdp: Mdp, order: Array) -> Bellman:
    """The model whose state `i` is `order[i]`."""
    place = np.empty(len(order), np.uint32)
    place[order] = np.arange(len(order))
    first_pair, pairs = spans(mdp.first_pair, order)
    going_on = mdp.continuation[pairs]
    indices = first_pair.view(np.uint32), going_on.indptr.astype(np.uint32), place[going_on.indices]
    return Bellman(*indices, going_on.data, mdp.expected_reward[pairs], mdp.discount)
