"""The optimum at discount 1: take out the free loops and dead ends, iterate over policies, and prove a bound."""

import numpy as np

from rlalgos.arrays import EPSILON, Array
from rlalgos.errors import InputError
from rlalgos.planning.optimum import Optimum
from rlalgos.planning.reachability import toward
from rlalgos.planning.undiscounted.end_components import end_components, merged
from rlalgos.planning.undiscounted.episodic import Rewards, episodic_of
from rlalgos.planning.undiscounted.iteration import optimise
from rlalgos.planning.undiscounted.loops import Loops
from rlalgos.planning.undiscounted.proof import prove
from rlalgos.problems.mdp import Mdp

_SECOND_LOOKS = 2


def solve_undiscounted(loops: Loops) -> Optimum:
    """The states of a free loop have one value, so they become one state, which may stop in place of resting."""
    mdp, potential = loops.mdp, loops.potential
    if not mdp.may_return.any():
        return proven_optimum(mdp, loops.rewards, last_resort=np.zeros(mdp.pairs, bool))
    level = end_components(mdp, loops.rewards.free & loops.safe) if potential.any() else loops.free
    reduced = merged(mdp, level.leader, loops.safe & ~level.inside, stops=loops.free.heads(mdp))
    rewards = loops.rewards.then(-potential).of(reduced.source)
    values, policy, bound, *_ = proven_optimum(reduced.mdp, rewards, last_resort=reduced.source >= mdp.pairs)
    values, chosen = values[level.leader] + potential, reduced.source[policy[policy >= 0]]
    bound += 2 * EPSILON * float(abs(potential).max()) if loops.certain else np.inf
    if reduced.mdp is not mdp:
        resting = loops.free.inside & np.isin(loops.free.leader[mdp.pair_state], chosen - mdp.pairs)
        policy = heading_for(mdp, chosen, level.inside, resting | _ends_as_well(mdp, level.inside, values))
    return Optimum(np.where(loops.dead, -np.inf, values), policy, bound)


def proven_optimum(mdp: Mdp, rewards: Rewards, last_resort: Array) -> Optimum:
    """Of a problem whose loops all lose, and that has no dead ends. On a tie, a `last_resort` pair is not taken."""
    model, policy = episodic_of(mdp), _sure_to_end(mdp, last_resort)
    if not (levels := optimise(model, rewards, policy)):
        raise InputError("at discount 1 a loop may earn without end, by less than rounding. Use a discount below 1")
    if not np.isfinite(levels.value).all():
        raise InputError("at discount 1 the values go past 1e308. Use a discount below 1")
    proof = prove(mdp, model, rewards, policy, levels)
    best = Optimum(levels.value[:-1], policy, proof.bound)
    for _ in range(_SECOND_LOOKS):
        if not 1e-9 * abs(best.values).max() < proof.bound < np.inf:
            break
        # Gains too small to see can add up. The proof has then found higher values, which show the way.
        q = rewards.amount + mdp.continuation @ (levels.value[:-1] + proof.excess)
        promising = q >= mdp.per_state(np.maximum, q)[mdp.pair_state] - 1e-6 * proof.bound
        heading, distance = toward(mdp, promising, mdp.may_end)
        policy = np.where(np.isfinite(distance), heading, policy)
        if not (levels := optimise(model, rewards, policy)):
            break
        if (proof := prove(mdp, model, rewards, policy, levels)).bound < best.error_bound:
            best = Optimum(levels.value[:-1], policy, proof.bound)
    return best


def heading_for(mdp: Mdp, chosen: Array, inside: Array, others: Array) -> Array:
    """The policy that takes the `chosen` pairs or `others`, and gets to them by the pairs `inside` end components."""
    final = others.copy()
    final[chosen[chosen < mdp.pairs]] = True
    if (mdp.per_state(np.logical_or, inside) & ~mdp.per_state(np.logical_or, final)).any():
        return toward(mdp, inside | final, final)[0]
    return mdp.greedy(final)


def _sure_to_end(mdp: Mdp, last_resort: Array) -> Array:
    if not mdp.may_return.any():  # any will do, and a last resort comes last
        return np.where(mdp.terminal, -1, mdp.first_pair[:-1].astype(np.int64))
    policy, distance = toward(mdp, ~last_resort, mdp.may_end)
    if (stuck := np.isinf(distance) & ~mdp.terminal).any():
        policy[stuck] = toward(mdp, np.ones(mdp.pairs, bool), mdp.may_end)[0][stuck]
    return policy


def _ends_as_well(mdp: Mdp, inside: Array, values: Array) -> Array:
    """(pair,): a way out of a free loop that ends at once with the full value. The nearest one makes the best path."""
    in_loop = mdp.per_state(np.logical_or, inside)[mdp.pair_state]
    return np.asarray(
        in_loop & mdp.per_pair(np.logical_and, mdp.ends) & (mdp.expected_reward >= values[mdp.pair_state])
    )
