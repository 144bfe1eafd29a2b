"""From values to a plan: where to start, what rounding can do to them, and which policy they give."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from rlalgos.arrays import EPSILON, Array
from rlalgos.planning.bellman import Bellman, action_values, bellman_of
from rlalgos.planning.policy_values import policy_values
from rlalgos.planning.reachability import toward
from rlalgos.planning.undiscounted.loops import Loops, loops_of
from rlalgos.problems.mdp import Mdp

ROUNDING = 4 * EPSILON
"""The usual error of one backup, relative to the values."""


@dataclass(frozen=True, eq=False)
class Planner:
    """What all planners know about a problem before they start."""

    mdp: Mdp
    loops: Loops | None  # at discount 1

    @cached_property
    def model(self) -> Bellman:
        return bellman_of(self.mdp)

    @cached_property
    def reward_size(self) -> float:
        return float(abs(self.mdp.expected_reward).max())

    def first_values(self) -> Array:
        """Zero. But at discount 1, with rewards of both signs, sweeps are only right from a real policy's values."""
        reward = self.mdp.expected_reward
        if not self.loops:
            return np.zeros(len(self.mdp.states))
        if reward.min() < 0 < reward.max():
            return self.values_of(self.loops.policy)
        return np.where(self.loops.dead, -np.inf, 0.0)

    def values_of(self, policy: Array) -> Array:
        return policy_values(self.mdp, self.mdp.certain(policy)).values

    def change(self, old: Array, new: Array) -> Array:
        """`new − old`, and 0 in dead ends, where both are −inf."""
        return np.subtract(new, old, where=np.isfinite(old), out=np.zeros_like(old))

    def rounding(self, values: Array) -> float:
        return ROUNDING * float(abs(values).max(initial=0, where=np.isfinite(values)))

    def backup_error(self, size: float) -> float:
        """The most that a backup of values of this size can be off, with the typed discount and probabilities."""
        return (self._most_outcomes + 4) * EPSILON * size

    def reward_error(self, values: Array) -> float:
        """The most that a pair which may be the best has its reward off by. A bet's large stakes can cancel."""
        error = self.mdp.reward_error
        if (largest := float(error.max())) <= 4 * self.backup_error(abs(values).max()):
            return largest
        q = action_values(self.model, values)
        return float((error + (q - self.mdp.per_state(np.maximum, q)[self.mdp.pair_state])).max())

    @cached_property
    def _most_outcomes(self) -> int:
        return int(np.diff(self.mdp.first_outcome).max())

    def ties(self, q: Array, margin: float) -> Array:
        """(pair,): whether it is within `margin`, plus rounding, of its state's best."""
        best = self.mdp.per_state(np.maximum, q)[self.mdp.pair_state]
        return np.asarray(q >= best - margin - 16 * ROUNDING * abs(best))

    def policy(self, q: Array, residual: float) -> Array:
        """A greedy policy, with ties broken toward an ending. At discount 1, another may never collect its value."""
        mdp = self.mdp
        margin = min(2 * residual, 1e-6 * self.reward_size) + 16 * self.rounding(q) if self.loops else 0.0
        tied = self.ties(q, margin)
        policy = mdp.greedy(tied)
        if tied.sum() == (~mdp.terminal).sum():
            return policy
        finals = [(self.loops.mdp if self.loops else mdp).may_end]
        if self.loops:  # where no tie leads to an ending, the best there is may be to rest
            finals.insert(0, self.loops.free.inside & (q <= margin))
        for final in finals:
            if (tied & final).any():
                heading, distance = toward(mdp, tied, final)
                policy = np.where(np.isfinite(distance), heading, policy)
        return policy


@lru_cache(maxsize=1)
def planner_of(mdp: Mdp) -> Planner:
    return Planner(mdp, loops_of(mdp) if mdp.episodic else None)
