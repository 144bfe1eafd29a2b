"""Policy iteration (Howard, 1960): evaluate the policy exactly, then switch wherever another action is better."""

from collections.abc import Sequence

import numpy as np

from rlalgos.arrays import PerSeed
from rlalgos.planning import sweeps
from rlalgos.planning.bellman import action_values
from rlalgos.planning.plan import planner_of
from rlalgos.planning.sweeps import Settings, learned
from rlalgos.problems.mdp import Mdp

__all__ = ["PROBLEMS", "RANDOM", "Settings", "advance", "learned", "start"]

PROBLEMS, RANDOM = (Mdp,), False


def start(mdp: Mdp, settings: Settings, seeds: Sequence[int]) -> PerSeed:
    loops = planner_of(mdp).loops  # at discount 1, only a policy that ends has values to improve on
    policy = loops.policy if loops else mdp.greedy(mdp.expected_reward)
    return sweeps.start(mdp, settings, seeds) | {"policy": policy[None].astype(np.int64)}


def advance(mdp: Mdp, settings: Settings, state: PerSeed, chunk: range) -> PerSeed:
    planner, policy = planner_of(mdp), state["policy"][0]
    for _ in chunk:
        state["v"][0] = planner.values_of(policy)
        q = action_values(planner.model, state["v"][0])
        # A switch needs a gain beyond the evaluation's rounding, or tied actions could take turns for ever.
        beaten = ~planner.ties(q, 64 * planner.rounding(q))[policy] & ~mdp.terminal
        policy[beaten] = mdp.greedy(q)[beaten]
        metrics = sweeps.record(mdp, settings, state, q) | {"switched": np.array([beaten.sum()])}
        state["finished"] |= not beaten.any()
    return metrics
