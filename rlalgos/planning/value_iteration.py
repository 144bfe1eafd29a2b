"""Value iteration: V(s) ← max Σ p(s′ | s, a) [r + γ V(s′)], for all states at once."""

from rlalgos.arrays import PerSeed
from rlalgos.planning.bellman import action_values
from rlalgos.planning.plan import planner_of
from rlalgos.planning.sweeps import Settings, learned, record, start
from rlalgos.problems.mdp import Mdp

__all__ = ["PROBLEMS", "RANDOM", "Settings", "advance", "learned", "start"]

PROBLEMS, RANDOM = (Mdp,), False


def advance(mdp: Mdp, settings: Settings, state: PerSeed, chunk: range) -> PerSeed:
    for _ in chunk:
        metrics = record(mdp, settings, state, action_values(planner_of(mdp).model, state["v"][0]))
    return metrics
