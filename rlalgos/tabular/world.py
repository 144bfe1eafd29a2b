"""A finite problem as something to act in."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from rlalgos.arrays import Array
from rlalgos.compiled.kernel import inline, kernel
from rlalgos.compiled.random import uniform
from rlalgos.problems.mdp import Mdp


class World(NamedTuple):
    """The outcomes of an `Mdp`, followed by its start states as the outcomes of one extra pair.

    Outcomes are drawn by Walker's alias method, which takes one draw however many there are. Indices are
    unsigned, so that Numba drops its test for negative ones.
    """

    first_pair: Array
    first_outcome: Array
    next_state: Array
    reward: Array
    ends: Array
    keep: Array  # (outcome,): the chance that a draw that lands here stays
    alias: Array  # (outcome,): where it goes otherwise
    discount: float


@lru_cache(maxsize=1)
def world_of(mdp: Mdp) -> World:
    starts = np.flatnonzero(mdp.start)
    first_outcome = np.append(mdp.first_outcome, mdp.first_outcome[-1] + len(starts)).astype(np.uint32)
    counts = np.diff(first_outcome)
    keep = np.concatenate([mdp.probability, mdp.start[starts]]) * counts.repeat(counts)
    alias = np.arange(len(keep), dtype=np.uint32)
    _pair_up(first_outcome, keep, alias, np.empty((2, counts.max()), np.uint32))
    next_state = np.concatenate([mdp.next_state, starts]).astype(np.uint32)
    return World(
        mdp.first_pair.view(np.uint32), first_outcome, next_state, mdp.reward, mdp.ends, keep, alias, mdp.discount
    )


@kernel
def _pair_up(first_outcome: Array, keep: Array, alias: Array, stacks: Array) -> None:
    """Fill each outcome's slot from one that has more than its share."""
    short, spare = stacks[0], stacks[1]
    for pair in range(len(first_outcome) - 1):
        shorts = spares = 0
        for outcome in range(first_outcome[pair], first_outcome[pair + 1]):
            if keep[outcome] < 1:
                short[shorts], shorts = outcome, shorts + 1
            else:
                spare[spares], spares = outcome, spares + 1
        while shorts and spares:
            taker, giver = short[shorts - 1], spare[spares - 1]
            alias[taker] = giver
            keep[giver] -= 1 - keep[taker]
            if keep[giver] < 1:
                short[shorts - 1], spares = giver, spares - 1
            else:
                shorts -= 1


@inline
def draw_outcome(world: World, pair: int, rng: Array) -> int:
    first = int(np.int64(world.first_outcome[pair]))
    draw = uniform(rng) * (world.first_outcome[pair + 1] - first)
    slot = np.uint64(first + int(draw))
    alias = np.uint64(world.alias[slot])
    return int(np.int64(slot if draw - int(draw) < world.keep[slot] else alias))


@inline
def draw_start(world: World, rng: Array) -> int:
    return int(np.int64(world.next_state[draw_outcome(world, len(world.first_outcome) - 2, rng)]))
