"""Gymnasium's toy-text environments as exact models."""

from collections import defaultdict
from dataclasses import replace
from typing import Any

import gymnasium
import numpy as np

from rlalgos.arrays import Array
from rlalgos.errors import InputError
from rlalgos.problems.control import DISCOUNT, extra_wrappers
from rlalgos.problems.maze import Maze
from rlalgos.problems.mdp import Mdp, Outcomes

_ACTIONS = {
    "FrozenLakeEnv": ("left", "down", "right", "up"),
    "CliffWalkingEnv": ("up", "right", "down", "left"),
    "TaxiEnv": ("south", "north", "east", "west", "pickup", "dropoff"),
}


def has_table(env: gymnasium.Env[Any, Any]) -> bool:
    return hasattr(env.unwrapped, "P") and hasattr(env.unwrapped, "initial_state_distrib")


def from_environment(env: gymnasium.Env[Any, Any], discount: float = DISCOUNT) -> Mdp:
    """The model in an environment's transition table. Refused where the table is not the whole truth."""
    inner: Any = env.unwrapped
    if not has_table(env):
        raise InputError("this environment has no transition table (`P` and `initial_state_distrib`)")
    if hidden := extra_wrappers(env) + ["fickle_passenger"] * bool(getattr(inner, "fickle_passenger", False)):
        raise InputError(
            f"the transition table does not show {', '.join(hidden)}, so no answer from it would be exact. "
            "reinforce, ppo and dqn learn from the environment itself"
        )
    # Outcomes with different rewards stay apart, since a learner must see their noise.
    merged: dict[tuple[int, int, int, float, bool], float] = defaultdict(float)
    for state in range(len(inner.P)):
        for action, outcomes in inner.P[state].items():
            for probability, next_state, reward, ends in outcomes:
                merged[state, action, int(next_state), float(reward), bool(ends)] += probability
    states, actions, next_states, rewards, endings = map(np.array, zip(*merged, strict=True))
    rows = Outcomes(states, actions, next_states, np.array([*merged.values()]), rewards, endings)
    names = _ACTIONS.get(type(inner).__name__) or tuple(map(str, range(actions.max() + 1)))
    start = np.asarray(inner.initial_state_distrib, float)
    mdp = Mdp.of(rows, [str(state) for state in range(len(inner.P))], names, start, discount)
    return replace(mdp, board=_board(inner, start))


def _board(inner: Any, start: Array) -> Maze | None:
    if type(inner).__name__ == "FrozenLakeEnv":
        goals, holes = inner.desc == b"G", inner.desc == b"H"
    elif type(inner).__name__ == "CliffWalkingEnv":
        goals, holes = np.arange(len(start)).reshape(inner.shape) == len(start) - 1, inner._cliff
    else:
        return None
    floor = np.ones_like(goals)
    return Maze(floor, floor, floor, start.reshape(floor.shape) > 0, goals, holes)
