"""The state, the stop rule and the tables that the three planners share."""

from collections.abc import Sequence

import numpy as np

from rlalgos.arrays import Array, PerSeed
from rlalgos.planning.plan import Planner, planner_of
from rlalgos.planning.solve import solve_mdp
from rlalgos.problems.mdp import Mdp
from rlalgos.settings import AlgorithmSettings, Count, Positive


class Settings(AlgorithmSettings):
    sweeps: Count = 100_000
    """Stop after this many sweeps, even if the tolerance is not reached."""
    tolerance: Positive = 1e-9
    """Stop once no value can be further than this from the optimum. It shrinks with rewards smaller than 1."""

    def budget(self) -> tuple[int, str]:
        return self.sweeps, "sweeps"

    def chunk(self) -> int:
        return -(-self.sweeps // 100_000)


def start(mdp: Mdp, settings: Settings, seeds: Sequence[int]) -> PerSeed:
    """Nothing here is random, so an experiment with a planner has just one seed."""
    values = planner_of(mdp).first_values()
    state = {"q": values[mdp.pair_state], "v": values, "residual": np.inf, "steps": 0, "finished": False}
    return {name: np.array([value]) for name, value in state.items()}


def record(mdp: Mdp, settings: Settings, state: PerSeed, q: Array) -> PerSeed:
    """Keep a sweep's Q, and stop if the values are close enough to the optimum, or as close as rounding allows."""
    planner, values = planner_of(mdp), mdp.per_state(np.maximum, q)
    residual = float(abs(planner.change(state["v"][0], values)).max())
    tolerance = settings.tolerance * min(1.0, planner.reward_size)
    state["q"][0], state["v"][0], state["residual"][0] = q, values, residual
    state["steps"] += mdp.pairs
    # At discount 1, steps that gain less than rounding can still add up, so a stalled sweep is no proof.
    stalled = residual <= planner.rounding(values)
    enough = max(tolerance, 1e9 * planner.rounding(values)) if stalled else tolerance
    state["finished"][0] = (stalled and not planner.loops) or (
        residual <= enough and error_bound(planner, values, residual) <= enough
    )
    return {"value_estimate": mdp.at_start(state["v"]), "residual": state["residual"]}


def learned(mdp: Mdp, settings: Settings, state: PerSeed) -> PerSeed:
    planner, q, residual = planner_of(mdp), state["q"][0], state["residual"][0]
    # Ties go toward an ending only at the optimum. Before that, they would find the way that the values have not.
    policy = planner.policy(q, residual) if state["finished"][0] else mdp.greedy(q)
    return {
        "q": state["q"],
        "v": state["v"],
        "policy": mdp.actions_of(policy)[None],
        "error_bound": np.array([error_bound(planner, state["v"][0], residual) if residual < np.inf else np.inf]),
    }


def error_bound(planner: Planner, values: Array, residual: float) -> float:
    """How far values can be from the optimum, if the sweep that gave them changed none by more than `residual`.

    Each step to come can add the residual again, which makes γ / (1 − γ) times it. At discount 1 there is no such
    rule, and the values are held against the proven ones.
    """
    mdp = planner.mdp
    if not planner.loops:
        rounding = planner.backup_error(abs(values).max()) + planner.reward_error(values)
        return (mdp.discount * residual + rounding) / (1 - mdp.discount)
    optimum = solve_mdp(mdp)
    return float(abs(planner.change(optimum.earned, values)).max()) + optimum.error_bound
