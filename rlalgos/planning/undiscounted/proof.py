"""Bounds at discount 1 that are checked, not assumed.

If no pair has a positive advantage under some values U, with every rounding counted against it, then no policy that
ends can earn more than U. So U is guessed, by solving the problem with a small bonus on each step, and then checked.
"""

from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from rlalgos.arrays import EPSILON, Array
from rlalgos.compiled.kernel import inline, kernel
from rlalgos.planning.elimination import Rows
from rlalgos.planning.reachability import toward
from rlalgos.planning.undiscounted.end_components import end_components, leaders, merged
from rlalgos.planning.undiscounted.episodic import UNDERFLOW, Episodic, Rewards, episodic_of, mark_level, shaped
from rlalgos.planning.undiscounted.iteration import optimise
from rlalgos.planning.undiscounted.levels import Levels
from rlalgos.problems.mdp import Mdp

MOST_GUESSES, MOST_MERGES = 8, 50
_NOISE = 1e-13


class Proof(NamedTuple):
    bound: float  # on how far the optimum is above the values, and the policy's value below them. It may be infinite
    excess: Array  # (state,): how much of it comes from what a better policy may earn there


def prove(mdp: Mdp, model: Episodic, rewards: Rewards, policy: Array, levels: Levels) -> Proof:
    has_cycles = len(model.first_state) <= len(model.order)  # some component has several states
    if has_cycles and (proof := _by_scaling(model, rewards, policy, levels)):
        return proof
    inherited = np.zeros(len(levels.value))
    _inherit_errors(model, rewards, levels, inherited)
    within = _within_components(mdp, model.cyclic, rewards, policy, levels) if has_cycles else Proof(0, inherited[:-1])
    bound = float(inherited.max() + within.bound)
    return Proof(bound if bound < np.inf else np.inf, within.excess)


def _by_scaling(model: Episodic, rewards: Rewards, policy: Array, levels: Levels) -> Proof | None:
    """Where every step costs, U = (1 − δ) V is a guess that needs no solve: it adds δ r to each advantage."""
    if (cost := -rewards.amount - rewards.error).min() <= 0:
        return None
    advantages, own = shaped(model, rewards, levels), policy[policy >= 0]
    above = ((advantages.amount + advantages.error) / cost).max()
    below = ((advantages.error[own] - advantages.amount[own]) / cost[own]).max()  # likewise, with (1 + δ) V
    share = 2 * np.max([above, below])
    excess = share * abs(levels.value[:-1]) + levels.rounding[:-1]
    return Proof(float(excess.max()), excess) if share < 1e-10 else None


def _within_components(mdp: Mdp, cyclic: Episodic, rewards: Rewards, policy: Array, levels: Levels) -> Proof:
    """What the components of several states add to the errors that they inherit."""
    advantages = shaped(cyclic, rewards, levels)

    def in_all(each: Array) -> float:
        """An episode may pass through every component."""
        return float(np.maximum.reduceat(each[cyclic.order].clip(0), cyclic.first_state[:-1]).sum())

    below, above = in_all(most_earned(cyclic.following(policy), advantages.negated, policy)), np.inf
    if (leader := _level_groups(mdp, cyclic, rewards, levels)) is not None:
        above = (excess := _most_earned_merged(mdp, rewards, policy, leader) - levels.value[:-1]).max()
    if not above < np.inf:  # nothing was merged, or merging made a loop that pays
        above = in_all(excess := most_earned(cyclic, advantages, policy))
    return Proof(np.max([below, above]), excess)


@kernel
def _inherit_errors(model: Episodic, rewards: Rewards, levels: Levels, errors: Array) -> None:
    """A state that is a component of its own needs no guess: its error is its rounding plus those of its next states.

    A larger component inherits the largest error of the states that it leads to.
    """
    rows = model.rows
    for component in range(len(model.first_state) - 1):
        first, last = model.first_state[component], model.first_state[component + 1]
        if last - first == 1:
            state = model.order[first]
            for pair in range(model.first_pair[state], model.end_pair[state]):
                errors[state] = max(errors[state], _excess(rows, rewards, levels.value, errors, state, pair))
            continue
        most = 0.0
        for state in model.order[first:last]:
            for outcome in range(rows.first[model.first_pair[state]], rows.first[model.end_pair[state]]):
                most = max(most, errors[rows.target[outcome]])
        for state in model.order[first:last]:
            errors[state] = most + levels.rounding[state]


@inline
def _excess(rows: Rows, rewards: Rewards, values: Array, errors: Array, state: int, pair: int) -> float:
    """How far the value of repeating a pair until it leads elsewhere can be above the state's value."""
    total, size, error, outflow = rewards.amount[pair], abs(rewards.amount[pair]), rewards.error[pair], 0.0
    for outcome in range(rows.first[pair], rows.first[pair + 1]):
        target, chance = rows.target[outcome], rows.probability[outcome]
        if target != state:
            total, size = total + chance * values[target], size + chance * abs(values[target])
            error, outflow = error + chance * errors[target], outflow + chance
    if not outflow:
        return np.inf if total + error > 0 else 0.0
    error += (rows.first[pair + 1] - rows.first[pair] + 4) * EPSILON * size + (UNDERFLOW if size else 0.0)
    return float(total / outflow - values[state] + error / outflow)


def most_earned(model: Episodic, rewards: Rewards, policy: Array) -> Array:
    """(state,): an upper bound on what any policy that ends can earn. `policy` is a first guess at the best."""
    bound, policy = np.zeros(len(policy)), policy.copy()
    for _ in range(MOST_GUESSES):
        if (rewards.amount + rewards.error <= 0).all():
            return bound
        hopeful = Rewards(rewards.amount + 2 * rewards.error, np.zeros_like(rewards.error))
        if not (levels := optimise(model, hopeful, policy)):
            break
        rewards = shaped(model, rewards, levels)  # what this guess leaves for the next
        bound += levels.value[:-1] + levels.rounding[:-1] + EPSILON * abs(bound)
    return np.full(len(policy), np.inf)


def _most_earned_merged(mdp: Mdp, rewards: Rewards, policy: Array, leader: Array) -> Array:
    """On a slippery lake, a policy can spend 1e40 free steps among states of the same value, and collect the bonus.

    So such states are merged, and steps among them get none. Merging can only raise the values, which stay a bound.
    """
    overall = np.arange(len(leader))
    for _ in range(MOST_MERGES):
        whole = merged(mdp, leader, np.ones(mdp.pairs, bool))
        loops = end_components(whole.mdp, rewards.free[whole.source])
        smaller = merged(whole.mdp, loops.leader, ~loops.inside)
        source, overall = whole.source[smaller.source], loops.leader[leader[overall]]
        policy = toward(smaller.mdp, mdp.certain(policy)[source] > 0, smaller.mdp.may_end)[0]
        mdp, rewards, model = smaller.mdp, rewards.of(source), episodic_of(smaller.mdp)
        if not (levels := optimise(model, rewards, policy)):
            break
        if (groups := _level_groups(mdp, model, rewards, levels)) is None:
            excess = most_earned(model, shaped(model, rewards, levels), policy)
            return np.asarray(levels.value[:-1] + levels.rounding[:-1] + excess)[overall]
        leader = groups
    return np.full(len(leader), np.inf)


def _level_groups(mdp: Mdp, model: Episodic, rewards: Rewards, levels: Levels) -> Array | None:
    """The leaders of the groups of states that reach each other, and whose values differ by noise alone."""
    level = np.zeros(len(mdp.next_state), bool)
    mark_level(model, levels, _NOISE, level)
    harmless = mdp.may_end | (rewards.amount + rewards.error <= 0)  # any other would pay without end in its group
    level &= ~mdp.ends & harmless.repeat(np.diff(mdp.first_outcome))
    steps = mdp.outcome_state[level], mdp.next_state[level]
    leader = leaders(csr_array((np.ones(level.sum()), steps), (len(mdp.states),) * 2))
    return leader if (leader != np.arange(len(leader))).any() else None
