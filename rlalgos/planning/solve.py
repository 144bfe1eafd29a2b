"""The optimum of a finite problem, by whichever method suits it."""

import time
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

import numpy as np

from rlalgos.arrays import Array
from rlalgos.planning.bellman import Bellman, action_values, backup, room_for_greedy
from rlalgos.planning.discounted import solve_discounted
from rlalgos.planning.episodic import solve_episodic
from rlalgos.planning.plan import planner_of
from rlalgos.planning.policy_values import policy_values
from rlalgos.problems.mdp import Mdp
from rlalgos.settings import Model, Positive, Probability

SMALL_OUTCOMES = 20_000


class SolveSettings(Model):
    discount: Probability | None = None
    tolerance: Positive | None = None


@dataclass(frozen=True, eq=False)
class Solution:
    """The optimal values `v` and a policy that earns them. At discount 1, a dead end's value is −inf."""

    mdp: Mdp
    v: Array  # (state,)
    pairs: Array  # (state,): the policy
    error_bound: float
    converged: bool  # False if the solver reached its cap, or the limits of rounding, well short of its tolerance
    seconds: float

    @cached_property
    def q(self) -> Array:
        return action_values(planner_of(self.mdp).model, self.v)

    @cached_property
    def ties(self) -> Array:
        """(pair,): whether it is optimal, for all that the error bound can tell."""
        return planner_of(self.mdp).ties(self.q, 2 * self.error_bound)

    @property
    def never_ends(self) -> Array:
        """(state,): at discount 1, whether the policy may stay in a free loop, since nothing earns more."""
        endings = planner_of(self.mdp).endings
        if not (endings and endings.resting.any()):
            return np.zeros(len(self.v), bool)
        return np.asarray(policy_values(self.mdp, self.mdp.certain(self.pairs)).never_ends & ~endings.dead)

    @property
    def start_value(self) -> float:
        return float(self.mdp.at_start(self.v))

    @property
    def values(self) -> dict[str, float]:
        return dict(zip(self.mdp.states, self.v.tolist(), strict=True))

    @property
    def policy(self) -> dict[str, str]:
        actions = zip(self.mdp.states, self.mdp.actions_of(self.pairs).tolist(), strict=True)
        return {state: self.mdp.actions[action] for state, action in actions if action >= 0}

    @property
    def path_length(self) -> int | None:
        """In a maze without slip, the steps of the policy's path, if it reaches a goal."""
        maze = self.mdp.maze
        return maze.path_length(self.mdp.actions_of(self.pairs)) if maze and self.mdp.deterministic else None


@lru_cache(maxsize=1)
def solve_mdp(mdp: Mdp, tolerance: float | None = None) -> Solution:
    """The default tolerance is 1e-6, or 1e-10 for a small problem. It shrinks with rewards smaller than 1."""
    _load_kernels()
    began, planner = time.perf_counter(), planner_of(mdp)
    method = solve_episodic if planner.endings else solve_discounted
    default = (1e-10 if len(mdp.next_state) <= SMALL_OUTCOMES else 1e-6) * min(1.0, planner.reward_size)
    found = method(planner, default if tolerance is None else tolerance)
    # Discounting can shrink a distant goal to less than the tolerance. It takes every digit to find the way there.
    if tolerance is None and found.converged and not planner.endings:
        lost = mdp.maze and mdp.deterministic and mdp.maze.path_length(mdp.actions_of(found.policy)) is None
        if lost or abs(mdp.at_start(found.values)) < 1000 * found.error_bound:
            found = min(found, method(planner, 0.0), key=lambda optimum: optimum.error_bound)._replace(converged=True)
    return Solution(mdp, *found, time.perf_counter() - began)


@cache
def _load_kernels() -> None:
    """Run each on a model of no states, so that compiling or loading them does not count as solving."""
    indices, numbers = np.zeros(1, np.uint32), np.zeros(0)
    model = Bellman(indices, indices, indices, numbers, numbers, 0.0)
    backup(model, action_values(model, numbers), room_for_greedy(model))
