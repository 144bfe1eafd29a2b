"""Where a choice of pairs can lead, whatever the rewards."""

import numpy as np
from scipy.sparse import csgraph, csr_array

from rlalgos.arrays import Array
from rlalgos.compiled.kernel import kernel
from rlalgos.problems.mdp import Mdp


def steps_to(chain: csr_array, targets: Array) -> Array:
    """The fewest steps from each state to any of the target states, and infinity where there is no way."""
    if not targets.any():
        return np.full(len(targets), np.inf)
    return np.asarray(csgraph.dijkstra(chain.T, indices=np.flatnonzero(targets), unweighted=True, min_only=True))


def reaches(chain: csr_array, targets: Array) -> Array:
    """(state,): whether there is a way from it to one of the target states."""
    return np.asarray(np.isfinite(steps_to(chain, targets)))


def sustainable(mdp: Mdp, allowed: Array) -> Array:
    """The allowed pairs after which, unless the episode ends, there is always another allowed pair."""
    allowed = allowed.copy()
    choices = mdp.per_state(np.add, allowed.astype(np.int32))
    if allowed.any() and not choices.all():
        arrivals = mdp.continuation.tocsc()
        _strike_out(arrivals.indptr, arrivals.indices, mdp.pair_state, allowed, choices, np.empty_like(choices))
    return allowed


@kernel
def _strike_out(first: Array, pairs: Array, pair_state: Array, allowed: Array, choices: Array, stuck: Array) -> None:
    count = 0
    for state in range(len(choices)):
        if choices[state] == 0:
            stuck[count], count = state, count + 1
    while count:  # each state is stuck at most once
        count -= 1
        for pair in pairs[first[stuck[count]] : first[stuck[count] + 1]]:
            if allowed[pair]:
                allowed[pair] = False
                choices[pair_state[pair]] -= 1
                if choices[pair_state[pair]] == 0:
                    stuck[count], count = pair_state[pair], count + 1


def toward(mdp: Mdp, allowed: Array, final: Array) -> tuple[Array, Array]:
    """A policy of allowed pairs that heads for one of the `final` pairs, and its fewest steps from each state."""
    distance = steps_to(mdp.chain(allowed), mdp.per_state(np.logical_or, allowed & final))
    after = np.where(mdp.ends, -1, np.minimum(distance, len(distance))[mdp.next_state])
    closer = allowed & (final | (mdp.per_pair(np.minimum, after) < distance[mdp.pair_state]))
    # A pair that only slips closer would do in theory, but the walk could then take astronomically long.
    return mdp.greedy(np.where(closer, -mdp.per_pair(np.add, mdp.probability * after), -np.inf)), distance
