"""Q-iteration: Q(s, a) ← Σ p(s′ | s, a) [r + γ max Q(s′, ·)], for all pairs at once."""

import numpy as np

from rlalgos.arrays import PerSeed
from rlalgos.planning.bellman import action_values
from rlalgos.planning.plan import planner_of
from rlalgos.planning.sweeps import Settings, learned, record, start
from rlalgos.problems.mdp import Mdp

__all__ = ["PROBLEMS", "RANDOM", "Settings", "advance", "learned", "start"]

PROBLEMS, RANDOM = (Mdp,), False


def advance(mdp: Mdp, settings: Settings, state: PerSeed, chunk: range) -> PerSeed:
    for _ in chunk:
        q = action_values(planner_of(mdp).model, mdp.per_state(np.maximum, state["q"][0]))
        metrics = record(mdp, settings, state, q)
    return metrics
