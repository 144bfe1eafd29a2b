"""From values to a plan: where to start, how far off they are, and which policy they give."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from rlalgos.arrays import Array
from rlalgos.planning.bellman import Bellman, bellman_of
from rlalgos.planning.policy_values import PolicyValues, policy_values
from rlalgos.planning.reachability import toward
from rlalgos.planning.undiscounted import Endings, endings_of
from rlalgos.problems.mdp import Mdp

ROUNDING = 4 * float(np.finfo(float).eps)
"""The error of one backup, relative to the values."""


@dataclass(frozen=True, eq=False)
class Planner:
    """What all planners know about a problem before they start."""

    mdp: Mdp
    model: Bellman
    endings: Endings | None  # at discount 1

    @cached_property
    def reward_size(self) -> float:
        return float(abs(self.mdp.expected_reward).max())

    def first_values(self) -> Array:
        """Zero. But at discount 1, with rewards of both signs, sweeps are only right from a real policy's values."""
        reward = self.mdp.expected_reward
        if not self.endings:
            return np.zeros(len(self.mdp.states))
        if reward.min() < 0 < reward.max():
            return self.values_of(self.endings.policy)
        return np.where(self.endings.dead, -np.inf, 0.0)

    def values_of(self, policy: Array) -> Array:
        return policy_values(self.mdp, self.mdp.certain(policy)).values

    def change(self, old: Array, new: Array) -> Array:
        """`new − old`, and 0 in dead ends, where both are −inf."""
        return np.subtract(new, old, where=np.isfinite(old), out=np.zeros_like(old))

    def rounding(self, values: Array) -> float:
        return ROUNDING * float(abs(values).max(initial=0, where=np.isfinite(values)))

    def error_bound(self, q: Array, residual: float) -> float:
        """How far Q can be from the optimum, if the backup that gave it changed no value by more than `residual`.

        Each step to come can add the residual again: γ / (1 − γ) times it, or at discount 1 the expected steps
        to an ending, which are taken from the greedy policy.
        """
        mdp = self.mdp
        if not self.endings:
            return (mdp.discount * residual + self.rounding(q)) / (1 - mdp.discount)
        return self.episodic_bound(policy_values(mdp, mdp.certain(self.policy(q, residual))), residual, q)

    def episodic_bound(self, policy: PolicyValues, residual: float, values: Array) -> float:
        """At discount 1: the residual and the rounding of `values`, once for each step that a policy takes."""
        assert self.endings
        if (np.isinf(policy.values) & ~self.endings.dead).any():
            return np.inf
        return float((2 * residual + self.rounding(values)) * (policy.steps.max() + 1))

    def ties(self, q: Array, margin: float) -> Array:
        """(pair,): whether it is within `margin`, plus rounding, of its state's best."""
        best = self.mdp.per_state(np.maximum, q)[self.mdp.pair_state]
        return np.asarray(q >= best - margin - 16 * ROUNDING * abs(best))

    def policy(self, q: Array, residual: float) -> Array:
        """A greedy policy, with ties broken toward an ending. At discount 1, another may never collect its value."""
        mdp = self.mdp
        margin = min(2 * residual, 1e-6 * self.reward_size) + 16 * self.rounding(q) if self.endings else 0.0
        tied = self.ties(q, margin)
        policy = mdp.greedy(tied)
        if tied.sum() == (~mdp.terminal).sum():
            return policy
        finals = [mdp.may_end]
        if self.endings:  # where no tie leads to an ending, the best there is may be to rest
            finals.insert(0, self.endings.resting & (q <= margin))
        for final in finals:
            if (tied & final).any():
                heading, distance = toward(mdp, tied, final)
                policy = np.where(np.isfinite(distance), heading, policy)
        return policy


@lru_cache(maxsize=1)
def planner_of(mdp: Mdp) -> Planner:
    return Planner(mdp, bellman_of(mdp), endings_of(mdp) if mdp.discount == 1 else None)
