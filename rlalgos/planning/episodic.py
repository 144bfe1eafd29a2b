"""The optimum at discount 1."""

from dataclasses import replace

import numpy as np

from rlalgos.planning.bellman import action_values, bellman_of
from rlalgos.planning.discounted import MOST_ROUNDS, Optimum, solve_discounted
from rlalgos.planning.gauss_seidel import Sweeper
from rlalgos.planning.plan import Planner
from rlalgos.planning.policy_values import policy_values

_PATIENCE = 1e10
"""The values of a policy that takes more steps than this are mostly rounding error."""


def solve_episodic(planner: Planner, tolerance: float) -> Optimum:
    """Where waiting is free, ever slower policies may gain ever less. A little haste then settles on one."""
    found = _iterate_policies(planner, tolerance)
    acceptable = max(tolerance, 1e-6 * float(abs(found.values[np.isfinite(found.values)]).max(initial=0)))
    if found.error_bound > acceptable:
        found = min(found, _slightly_discounted(planner), key=lambda optimum: optimum.error_bound)
    return found._replace(converged=found.error_bound <= acceptable)


def _iterate_policies(planner: Planner, tolerance: float) -> Optimum:
    """Policy iteration from a policy that ends, with Gauss-Seidel sweeps to carry each improvement further."""
    assert planner.endings
    mdp, sweeper = planner.mdp, None
    values = planner.values_of(planner.endings.policy)
    for _ in range(MOST_ROUNDS):
        q = action_values(planner.model, values)
        improved = mdp.per_state(np.maximum, q)
        residual = float(abs(planner.change(values, improved)).max())
        settled = residual <= 4 * planner.rounding(values)
        if settled or (residual <= tolerance and planner.error_bound(q, residual) <= tolerance):
            break
        sweeper = sweeper or Sweeper(mdp, values)
        sweeper.sweep(improved, 8)
        better = policy_values(mdp, mdp.certain(planner.policy(action_values(planner.model, improved), 0.0)))
        if abs(better.steps).max() > _PATIENCE:
            break
        values = np.maximum(improved, better.values)
    return Optimum(mdp.per_state(np.maximum, q), planner.policy(q, residual), planner.error_bound(q, residual), True)


def _slightly_discounted(planner: Planner) -> Optimum:
    """The best policy at a discount of nearly 1, with its own values at 1."""
    mdp, hasty = planner.mdp, replace(planner.mdp, discount=1 - 1 / _PATIENCE)
    policy = solve_discounted(Planner(hasty, bellman_of(hasty), None), 0.0).policy
    own = policy_values(mdp, mdp.certain(policy))
    gain = planner.change(own.values, mdp.per_state(np.maximum, action_values(planner.model, own.values)))
    return Optimum(own.values, policy, planner.episodic_bound(own, float(abs(gain).max()), own.values), True)
