"""The optimum of a finite problem, by whichever method suits it."""

import time
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

import numpy as np

from rlalgos.arrays import Array
from rlalgos.planning.bellman import Bellman, action_values, backup, sweep_in_place
from rlalgos.planning.plan import Planner, planner_of
from rlalgos.planning.policy_values import is_local, policy_values
from rlalgos.planning.reachability import steps_to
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
    indices, numbers = np.zeros(0, np.uint32), np.zeros(0)
    model = Bellman(indices, indices, indices, numbers, numbers, 0.0)
    backup(model, numbers, action_values(model, numbers), numbers, indices.view(np.int32), 0.0, 0.0)
    sweep_in_place(model, indices, numbers)


def _discounted(planner: Planner, tolerance: float) -> tuple[Array, Array, float, bool]:
    """Plain backups, for as long as their changes even out quickly. After that, Gauss-Seidel sweeps between them."""
    mdp, model = planner.mdp, planner.model
    horizon, ends = mdp.discount / (1 - mdp.discount), bool(mdp.may_end.any())
    q, policy = mdp.expected_reward.copy(), np.empty(len(mdp.states), np.int32)
    values, sweeper = mdp.per_state(np.maximum, q), None
    low, high = _extremes(values, ends)
    for done in range(MOST_ROUNDS):
        improved, span, rounding = np.empty_like(values), high - low, planner.rounding(values)
        drift = (-np.inf, np.inf) if sweeper else (mdp.discount * low - rounding, mdp.discount * high + rounding)
        backup(model, values, q, improved, policy, *drift)
        # MacQueen's bounds: the optimum lies between the smallest and the largest change, carried on for ever.
        low, high = _extremes(improved - values, ends)
        bound = horizon * (high - low) / 2 + rounding * (horizon + 1)
        if converged := bound <= tolerance or high - low <= 2 * rounding:
            break
        values = improved
        if sweeper:
            # Sweeps gain at least a factor γ each. Where that is all they gain, an exact evaluation may be cheaper.
            if high - low > span / 2 and (horizon > 200 or sweeper.mixes_well):
                values = np.maximum(values, planner.values_of(policy))
            sweeper.sweep(values, 16)
        elif done >= 2 and high - low > 0.85 * span:
            values = _below(planner, values + horizon * low)
            sweeper = _Sweeper(planner, values)
            sweeper.sweep(values, 2)
    values = improved + horizon * (low + high) / 2
    return values, planner.policy(action_values(model, values), 0.0) if ends else policy, bound, converged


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


class _Sweeper:
    """Values flow outward from the endings, or else from the best states, so the sweeps go that way too."""

    def __init__(self, planner: Planner, values: Array) -> None:
        mdp, self._model = planner.mdp, planner.model
        self._links = mdp.chain(mdp.uniform_policy)
        sources = mdp.per_state(np.logical_or, mdp.may_end) if mdp.may_end.any() else values == values.max()
        self._order = np.argsort(steps_to(self._links, sources), kind="stable").astype(np.uint32)

    @cached_property
    def mixes_well(self) -> bool:
        return not is_local(self._links)

    def sweep(self, values: Array, times: int) -> None:
        for _ in range(times):
            sweep_in_place(self._model, self._order, values)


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
        sweeper = sweeper or _Sweeper(planner, values)
        sweeper.sweep(improved, 8)
        values = np.maximum(improved, planner.values_of(planner.policy(action_values(planner.model, improved), 0.0)))
    return improved, planner.policy(q, residual), planner.error_bound(q, residual), converged
