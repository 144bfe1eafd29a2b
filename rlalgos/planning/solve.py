"""The optimum of a finite problem, by whichever method suits it."""

import time
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

import numpy as np

from rlalgos.arrays import EPSILON, Array
from rlalgos.errors import InputError
from rlalgos.planning.average import solve_average
from rlalgos.planning.bellman import action_values
from rlalgos.planning.discounted import solve_discounted
from rlalgos.planning.horizon import solve_horizon
from rlalgos.planning.optimum import Optimum
from rlalgos.planning.plan import Planner, planner_of
from rlalgos.planning.policy_values import policy_values
from rlalgos.planning.undiscounted.loops import loops_of
from rlalgos.planning.undiscounted.solver import solve_undiscounted
from rlalgos.problems.mdp import Criterion, Mdp, Outcomes
from rlalgos.settings import Model, Positive, Probability

SMALL_OUTCOMES = 20_000


class SolveSettings(Model):
    discount: Probability | None = None
    tolerance: Positive | None = None
    criterion: Criterion = "total"


@dataclass(frozen=True, eq=False)
class Solution:
    """The optimal values and a policy that earns them. At discount 1, a dead end's value is −inf, or as a cost inf.

    With a horizon, they are those with all the steps to go.
    """

    mdp: Mdp
    found: Optimum
    seconds: float

    @property
    def earned(self) -> Array:
        """(state,): the values as rewards, also in a problem of costs."""
        return self.found.values

    @property
    def pairs(self) -> Array:
        """(state,): the policy."""
        return self.found.policy

    @property
    def error_bound(self) -> float:
        """It is infinite if none could be proven."""
        return self.found.error_bound

    @property
    def converged(self) -> bool:
        return self.found.converged

    @cached_property
    def v(self) -> Array:
        return self.mdp.reported(self.earned)

    @cached_property
    def q(self) -> Array:
        q = action_values(planner_of(self.mdp).model, self.earned) if self.found.q is None else self.found.q
        return self.mdp.reported(q)

    @cached_property
    def ties(self) -> Array:
        """(pair,): whether it is optimal, for all that the error bound can tell."""
        margin = 2 * self.error_bound if self.error_bound < np.inf else 0
        return planner_of(self.mdp).ties(self.mdp.reported(self.q), margin)

    @property
    def never_ends(self) -> Array:
        """(state,): at discount 1, whether the policy may stay in a free loop, since nothing earns more."""
        loops = planner_of(self.mdp).loops
        if not (loops and (loops.free.inside.any() or loops.mdp is not self.mdp)):  # in that one, absorbing states end
            return np.zeros(len(self.v), bool)
        return np.asarray(policy_values(self.mdp, self.mdp.certain(self.pairs)).never_ends & ~loops.dead)

    @property
    def start_value(self) -> float:
        return float(self.mdp.at_start(self.v))

    @property
    def values(self) -> dict[str, float]:
        return dict(zip(self.mdp.states, self.v.tolist(), strict=True))

    @property
    def policy(self) -> dict[str, str]:
        return self._named(self.pairs)

    def policy_with(self, steps_left: int) -> dict[str, str]:
        """In a problem with a horizon, the policy with that many steps to go."""
        if self.found.schedule is None or not 1 <= steps_left <= len(self.found.schedule):
            raise InputError(f"steps_left cannot be {steps_left}: it should be from 1 to the problem's horizon")
        return self._named(self.found.schedule[steps_left - 1])

    def best_actions(self, state: int) -> list[str]:
        """The policy's action, then those that tie with it."""
        mdp, chosen = self.mdp, self.pairs[state]
        tied = [pair for pair in range(*mdp.first_pair[state : state + 2]) if pair != chosen and self.ties[pair]]
        return [mdp.actions[mdp.pair_action[pair]] for pair in [chosen, *tied]] if chosen >= 0 else []

    @property
    def tied_actions(self) -> dict[str, list[str]]:
        """The best actions of the states that have several."""
        tied = np.flatnonzero(self.mdp.per_state(np.add, self.ties.astype(int)) > 1).tolist()
        return {self.mdp.states[state]: self.best_actions(state) for state in tied}

    def _named(self, pairs: Array) -> dict[str, str]:
        actions = zip(self.mdp.states, self.mdp.actions_of(pairs).tolist(), strict=True)
        return {state: self.mdp.actions[action] for state, action in actions if action >= 0}

    @property
    def path_length(self) -> int | None:
        """In a maze without slip, the steps of the policy's path, if it reaches a goal."""
        maze = self.mdp.maze
        return maze.path_length(self.mdp.actions_of(self.pairs)) if maze and self.mdp.has_one_path else None


@lru_cache(maxsize=1)
@np.errstate(all="ignore")  # what overflows ends up without a proof
def solve_mdp(mdp: Mdp, tolerance: float | None = None) -> Solution:
    """Only a discount below 1 needs a tolerance. The other methods go on until rounding stops them."""
    if not mdp.horizon:
        _load_kernels(mdp.discount < 1)
    began, planner = time.perf_counter(), planner_of(mdp)
    if mdp.horizon:
        found = solve_horizon(mdp)
    elif mdp.average:
        found = _judged(mdp, solve_average(mdp), tolerance)
    elif planner.loops:
        found = _judged(mdp, solve_undiscounted(planner.loops), tolerance)
    else:
        found = _discounted(planner, tolerance)
    return Solution(mdp, found, time.perf_counter() - began)


def _judged(mdp: Mdp, found: Optimum, tolerance: float | None) -> Optimum:
    """It has converged if its bound is a millionth of the values, or of the rewards that they are summed from."""
    values, policy = found.values[np.isfinite(found.values)], found.policy[found.policy >= 0]
    size = max(abs(values).max(), mdp.reward_error[policy if values.any() else slice(None)].max() / EPSILON)
    return found._replace(converged=bool(found.error_bound <= max(tolerance or 0, 1e-6 * size)))


def _discounted(planner: Planner, tolerance: float | None) -> Optimum:
    """The default tolerance is 1e-6, or 1e-10 for a small problem. It shrinks with rewards smaller than 1."""
    mdp = planner.mdp
    default = (1e-10 if len(mdp.next_state) <= SMALL_OUTCOMES else 1e-6) * min(1.0, planner.reward_size)
    found = solve_discounted(planner, default if tolerance is None else tolerance)
    # Discounting can shrink a distant goal to less than the tolerance. It takes every digit to find the way there.
    if tolerance is None and found.converged:
        lost = mdp.maze and mdp.deterministic and mdp.maze.path_length(mdp.actions_of(found.policy)) is None
        if lost or abs(mdp.at_start(found.values)) < 1000 * found.error_bound:
            found = min(found, solve_discounted(planner, 0.0), key=lambda optimum: optimum.error_bound)
            return found._replace(converged=True)
    return found


@cache
def _load_kernels(discounted: bool) -> None:
    """Run the usual ones on a tiny model, so that compiling or loading them does not count as solving."""
    one, zero = np.ones(1), np.zeros(1, int)
    mdp = Mdp.of(Outcomes(zero, zero, zero, one, one, one > 0), ["start"], ["go"], 0, 0.5 if discounted else 1)
    if discounted:
        solve_discounted(Planner(mdp, None), 1)
    else:
        solve_undiscounted(loops_of(mdp))
