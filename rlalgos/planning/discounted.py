"""The optimum at a discount below 1: modified policy iteration, and Gauss-Seidel sweeps where that is slow."""

import numpy as np

from rlalgos.arrays import Array
from rlalgos.planning.bellman import Bellman, action_values, backup, room_for_greedy
from rlalgos.planning.gauss_seidel import Sweeper
from rlalgos.planning.optimum import Optimum
from rlalgos.planning.plan import ROUNDING, Planner

MOST_ROUNDS = 2000
_LONG_HORIZON = 200
"""Past this many steps, or where states mix well, an exact evaluation is cheaper than sweeps that gain just γ each."""


def solve_discounted(planner: Planner, tolerance: float) -> Optimum:
    mdp, model = planner.mdp, planner.model
    horizon, ends = mdp.discount / (1 - mdp.discount), bool(mdp.may_end.any())
    values, greedy, sweeper, span = mdp.per_state(np.maximum, mdp.expected_reward), room_for_greedy(model), None, np.inf
    for done in range(MOST_ROUNDS):
        improved, size = backup(model, values, greedy), float(abs(values).max())
        # MacQueen's bounds: the optimum lies between the smallest and the largest change, carried on for ever.
        low, high = _extremes(improved - values, ends)
        values, span, earlier_span = improved, high - low, span
        estimate = improved + horizon * (low + high) / 2
        bound = horizon * span / 2 + (horizon + 1) * planner.backup_error(size + (horizon + 1) * max(-low, high))
        if converged := bound <= tolerance or span <= 2 * ROUNDING * size:
            break
        slow = span > earlier_span / 2
        if sweeper:
            if slow and (horizon > _LONG_HORIZON or sweeper.mixes_well):
                values = np.maximum(values, planner.values_of(greedy.policy))
            sweeper.sweep(values, 3, follow=10)
        elif slow and done >= 2:
            values = _below(planner, values + horizon * low)
            sweeper = Sweeper(mdp, values)
            sweeper.sweep(values, 2)
        else:  # the first policies are soon replaced, so they are followed less far
            values = _follow(greedy.model, values, 2 ** min(done + 1, 4), tolerance / (horizon + 1))
    policy = planner.policy(action_values(model, estimate), 0.0) if ends else greedy.policy
    return Optimum(estimate, policy, bound + (horizon + 1) * planner.reward_error(estimate), converged)


def _follow(chosen: Bellman, values: Array, times: int, enough: float) -> Array:
    """Backups of one policy, which stop early once their changes are within `enough` of each other."""
    for _ in range(times):
        values, before = action_values(chosen, values), values
        if np.ptp(values - before) <= enough:
            break
    return values


def _extremes(change: Array, ends: bool) -> tuple[float, float]:
    """An ending is one more state, whose value never changes. Bounds centred on it leave exact values exact."""
    if ends:
        largest = float(abs(change).max())
        return -largest, largest
    return float(change.min()), float(change.max())


def _below(planner: Planner, values: Array) -> Array:
    """A lower bound on the values, in which states that can only stay put and earn the same are exact."""
    mdp = planner.mdp
    values = np.maximum(values, min(0.0, mdp.expected_reward.min()) / (1 - mdp.discount))
    stays = mdp.per_pair(np.logical_and, mdp.next_state == mdp.outcome_state)
    staying = np.where(stays & ~mdp.may_end, mdp.expected_reward / (1 - mdp.discount), -np.inf)
    return np.maximum(values, mdp.per_state(np.maximum, staying))
