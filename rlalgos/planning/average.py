"""The best average reward per step, called the gain. After an ending every step earns 0.

An end component has one best gain. What remains is a problem at discount 1: which component to settle in.
"""

from dataclasses import dataclass, replace

import numpy as np

from rlalgos.arrays import EPSILON, Array
from rlalgos.planning.markov_chain import ChainAnalysis
from rlalgos.planning.optimum import Optimum
from rlalgos.planning.policy_values import policy_values
from rlalgos.planning.reachability import reaches, toward
from rlalgos.planning.undiscounted.end_components import EndComponents, Merged, end_components, merged
from rlalgos.planning.undiscounted.episodic import Rewards, episodic_of, shaped
from rlalgos.planning.undiscounted.iteration import improve, optimise
from rlalgos.planning.undiscounted.proof import most_earned
from rlalgos.planning.undiscounted.solver import heading_for, proven_optimum
from rlalgos.problems.mdp import Mdp

MOST_ROUNDS = 1000
_MARGINS = (4e-15, 1e-13, 1e-12, 1e-10, 1e-8, 1e-6, 1e-3)
"""The bounds on a gain that are tried in turn, as shares of the size of its rewards."""


@dataclass(frozen=True)
class Settled:
    """A policy in each end component, which keeps coming back to one state, the anchor."""

    policy: Array  # (state,): −1 outside the components
    anchors: Array  # (state,): whether it is one
    gain: Array  # (state,): that of its component
    size: Array  # (state,): the same average, of the sizes that set the rewards' rounding


def solve_average(mdp: Mdp) -> Optimum:
    loops = end_components(mdp, np.ones(mdp.pairs, bool))
    settled = _best_in_components(mdp, loops)
    margins, proven = _margins(mdp, loops, settled)
    choice = merged(mdp, loops.leader, ~loops.inside, stops=loops.heads(mdp))
    rewards = Rewards(*np.zeros((2, mdp.pairs))).then(settled.gain, margins).of(choice.source)
    best = proven_optimum(choice.mdp, rewards, last_resort=np.zeros(len(choice.source), bool))
    gains, chosen = best.values[loops.leader], choice.source[best.policy[best.policy >= 0]]
    stays = np.isin(loops.leader, chosen - mdp.pairs)
    policy = heading_for(mdp, chosen, loops.inside, mdp.certain(settled.policy[stays]) > 0)
    bound = best.error_bound if proven else np.inf
    return _best_on_the_way(mdp, Optimum(gains, policy, bound), settled, stays)


def _best_in_components(mdp: Mdp, loops: EndComponents) -> Settled:
    """A policy has a higher gain than g if it earns more than g a step until it is back at the anchor."""
    policy = mdp.greedy(np.where(loops.inside, mdp.expected_reward, -np.inf))
    policy[~mdp.per_state(np.logical_or, loops.inside)] = -1
    for _ in range(MOST_ROUNDS):  # at the cap, the bound is wide or missing
        settled = _settled(mdp, loops, policy)
        laps = _laps(mdp, loops.inside, settled.anchors)
        policy = _renumbered(settled.policy, laps)
        improve(episodic_of(laps.mdp), _less(mdp, settled.gain).of(laps.source), policy)
        if ((policy := _restored(policy, laps)) == settled.policy).all():
            # A loop whose every step earns more than the gain is better, also by less than the search can see.
            rewards = _less(mdp, settled.gain)
            if not (better := end_components(mdp, loops.inside & (rewards.amount > rewards.error)).inside).any():
                break
            policy = np.where(mdp.per_state(np.logical_or, better), mdp.greedy(better), policy)
    return settled


def _settled(mdp: Mdp, loops: EndComponents, policy: Array) -> Settled:
    """In each component the policy's best closed class is kept, and the other states head for it."""
    pi, leader, count = mdp.certain(policy), loops.leader, len(policy)
    chain, reward = ChainAnalysis.of_policy(mdp, pi), mdp.per_state(np.add, pi * mdp.expected_reward)
    gain, share = chain.class_gains(reward), chain.stationary[:count]
    size = chain.class_gains(mdp.per_state(np.add, pi * mdp.reward_error / EPSILON))
    order = np.lexsort((-share, -np.where(chain.recurrent[:count], gain, -np.inf), leader))
    anchor = order[np.searchsorted(leader[order], leader)]  # the most visited state of the best class
    anchors = (anchor == np.arange(count)) & (policy >= 0)
    if (astray := (policy >= 0) & ~reaches(mdp.chain(pi), anchors)).any():
        kept = (pi > 0) & ~astray[mdp.pair_state]
        policy = np.where(astray, toward(mdp, loops.inside, kept)[0], policy)
    return Settled(policy, anchors, gain[anchor], size[anchor])


def _margins(mdp: Mdp, loops: EndComponents, settled: Settled) -> tuple[Array, bool]:
    """How far off each gain can be, and whether that is proven.

    On a lap from an anchor back to it, no policy may earn more than gain + margin a step, and this one no less than
    gain − margin.
    """
    laps, group = _laps(mdp, loops.inside, settled.anchors), loops.leader[mdp.pair_state]
    least = np.full(len(mdp.states), np.inf)  # a gain of 0 needs a margin too, unless every reward is 0
    np.minimum.at(least, group, np.where(loops.inside & (mdp.reward_error > 0), mdp.reward_error / EPSILON, np.inf))
    size = np.where(settled.size > 0, settled.size, np.nan_to_num(least, posinf=0)[loops.leader])
    model, policy = episodic_of(laps.mdp), _renumbered(settled.policy, laps)
    for margin in (share * size for share in _MARGINS):
        above, below = (_less(mdp, settled.gain + shift).of(laps.source) for shift in (margin, -margin))
        if (most_earned(model, above, policy)[settled.anchors] <= 0).all() and (
            most_earned(model.following(policy), below.negated, policy)[settled.anchors] <= 0
        ).all():
            return margin, True
    return np.zeros_like(size), False


def _best_on_the_way(mdp: Mdp, optimum: Optimum, settled: Settled, stays: Array) -> Optimum:
    """Among the pairs that keep the gain, take those that earn the most until the policy settles at an anchor."""
    gains, own = optimum.values, mdp.certain(optimum.policy) > 0
    after = np.where(mdp.ends, 0, gains[mdp.next_state])
    drop = mdp.per_pair(np.add, mdp.probability * (gains[mdp.outcome_state] - after))
    keeps = own | (drop <= 16 * EPSILON * mdp.per_pair(np.add, mdp.probability * abs(after)))
    as_good = stays | (gains - settled.gain <= 16 * EPSILON * abs(gains))
    way = merged(mdp, np.arange(len(gains), dtype=np.int32), keeps, stops=settled.anchors & as_good)
    model, rewards = episodic_of(way.mdp), _less(mdp, gains).then(np.zeros(len(gains))).of(way.source)
    policy = _renumbered(np.where(settled.anchors & stays, mdp.pairs + np.arange(len(gains)), optimum.policy), way)
    advantages = np.append(np.where(keeps, 0, -drop), np.zeros(len(gains)))
    if levels := optimise(model, rewards, policy):
        policy = np.where((chosen := _restored(policy, way)) >= mdp.pairs, settled.policy, chosen)
        if (policy_values(mdp, mdp.certain(policy)).values >= gains - optimum.error_bound).all():  # unseen drops add up
            lead = shaped(model, rewards, levels)
            advantages[way.source] = np.minimum(0, lead.amount + 16 * lead.error)
            optimum = optimum._replace(policy=policy)
    return optimum._replace(q=gains[mdp.pair_state] + advantages[: mdp.pairs])


def _laps(mdp: Mdp, kept: Array, anchors: Array) -> Merged:
    """The problem of the `kept` pairs, in which arriving at an anchor ends the episode."""
    return merged(replace(mdp, ends=mdp.ends | anchors[mdp.next_state]), np.arange(len(anchors), dtype=np.int32), kept)


def _less(mdp: Mdp, gains: Array) -> Rewards:
    gain = gains[mdp.pair_state]
    return Rewards(mdp.expected_reward - gain, mdp.reward_error + 2 * EPSILON * abs(gain))


def _renumbered(policy: Array, part: Merged) -> Array:
    order = np.argsort(part.source, kind="stable")
    return np.append(order, -1)[np.where(policy < 0, -1, np.searchsorted(part.source[order], policy))]


def _restored(policy: Array, part: Merged) -> Array:
    return np.asarray(np.append(part.source, -1)[policy])
