"""The optimum of a finite problem, by whichever method suits it."""

import time
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

import numpy as np

from rlalgos.arrays import Array
from rlalgos.planning.bellman import Bellman, action_values, backup, room_for_greedy
from rlalgos.planning.gauss_seidel import Sweeper
from rlalgos.planning.plan import Planner, planner_of
from rlalgos.planning.policy_values import policy_values
from rlalgos.problems.mdp import Mdp
from rlalgos.settings import Model, Positive, Probability

MOST_ROUNDS = 2000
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
    converged: bool  # False if the solver reached its cap before its tolerance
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
    began = time.perf_counter()
    planner = planner_of(mdp)
    if tolerance is None:
        tolerance = (1e-10 if len(mdp.next_state) <= SMALL_OUTCOMES else 1e-6) * min(1.0, planner.reward_size)
    if planner.endings:
        values, policy, bound, converged = _undiscounted(planner, planner.endings.policy, tolerance)
    else:
        values, policy, bound, converged = _discounted(planner, tolerance)
    return Solution(mdp, values, policy, bound, converged, time.perf_counter() - began)


@cache
def _load_kernels() -> None:
    """Run each on a model of no states, so that compiling or loading them does not count as solving."""
    indices, numbers = np.zeros(1, np.uint32), np.zeros(0)
    model = Bellman(indices, indices, indices, numbers, numbers, 0.0)
    backup(model, action_values(model, numbers), room_for_greedy(model))


def _discounted(planner: Planner, tolerance: float) -> tuple[Array, Array, float, bool]:
    """Modified policy iteration, for as long as the changes even out quickly. After that, Gauss-Seidel sweeps."""
    mdp, model = planner.mdp, planner.model
    horizon, ends = mdp.discount / (1 - mdp.discount), bool(mdp.may_end.any())
    values, greedy, sweeper, span = mdp.per_state(np.maximum, mdp.expected_reward), room_for_greedy(model), None, np.inf
    for done in range(MOST_ROUNDS):
        improved, rounding = backup(model, values, greedy), planner.rounding(values)
        # MacQueen's bounds: the optimum lies between the smallest and the largest change, carried on for ever.
        low, high = _extremes(improved - values, ends)
        values, span, earlier_span = improved, high - low, span
        bound, estimate = horizon * span / 2 + rounding * (horizon + 1), improved + horizon * (low + high) / 2
        if converged := bound <= tolerance or span <= 2 * rounding:
            break
        slow = span > earlier_span / 2
        if sweeper:
            # Sweeps gain at least a factor γ each. Where that is all they gain, an exact evaluation may be cheaper.
            if slow and (horizon > 200 or sweeper.mixes_well):
                values = np.maximum(values, planner.values_of(greedy.policy))
            sweeper.sweep(values, 3, follow=10)
        elif slow and done >= 2:
            values = _below(planner, values + horizon * low)
            sweeper = Sweeper(mdp, values)
            sweeper.sweep(values, 2)
        else:
            values = _follow(greedy.model, values, 2 ** min(done + 1, 4), tolerance / (horizon + 1))
    policy = planner.policy(action_values(model, estimate), 0.0) if ends else greedy.policy
    return estimate, policy, bound, converged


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
    stays = mdp.per_pair(np.logical_and, mdp.next_state == mdp.pair_state.repeat(np.diff(mdp.first_outcome)))
    staying = np.where(stays & ~mdp.may_end, mdp.expected_reward / (1 - mdp.discount), -np.inf)
    return np.maximum(values, mdp.per_state(np.maximum, staying))


def _undiscounted(planner: Planner, policy: Array, tolerance: float) -> tuple[Array, Array, float, bool]:
    """Policy iteration from a policy that ends, with Gauss-Seidel sweeps to carry each improvement further."""
    mdp, sweeper = planner.mdp, None
    values = planner.values_of(policy)
    for _ in range(MOST_ROUNDS):
        q = action_values(planner.model, values)
        improved = mdp.per_state(np.maximum, q)
        residual = float(abs(planner.change(values, improved)).max())
        settled = residual <= 4 * planner.rounding(values)
        if converged := settled or (residual <= tolerance and planner.error_bound(q, residual) <= tolerance):
            break
        sweeper = sweeper or Sweeper(mdp, values)
        sweeper.sweep(improved, 8)
        values = np.maximum(improved, planner.values_of(planner.policy(action_values(planner.model, improved), 0.0)))
    return improved, planner.policy(q, residual), planner.error_bound(q, residual), converged
