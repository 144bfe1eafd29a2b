"""Environments with a transition table `P`, such as Gymnasium's toy-text ones, as exact models."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces, wrappers

from rlalgos.arrays import Array
from rlalgos.errors import InputError
from rlalgos.problems.control import DISCOUNT, extra_wrappers
from rlalgos.problems.maze import Maze
from rlalgos.problems.mdp import Mdp, Outcomes
from rlalgos.problems.trial import RESETS, Table, only_start, tried

NO_TIME_LIMIT = (
    "a transition table has no time limit, so max_episode_steps would be ignored. "
    "For a problem that ends after some steps, set problem.horizon. "
    "A tabular learner cuts its episodes at its setting max_steps"
)
_ACTIONS = {
    "FrozenLakeEnv": ("left", "down", "right", "up"),
    "CliffWalkingEnv": ("up", "right", "down", "left"),
    "TaxiEnv": ("south", "north", "east", "west", "pickup", "dropoff"),
}


def has_table(env: gymnasium.Env[Any, Any]) -> bool:
    inner = env.unwrapped
    finite = hasattr(inner, "initial_state_distrib") or _is_discrete(inner)
    return finite and isinstance(getattr(inner, "P", None), Mapping | list | tuple)


def table_of(env: gymnasium.Env[Any, Any]) -> Table:
    """Outcomes with different rewards stay apart, since a learner must see their noise."""
    inner: Any = env.unwrapped
    table: Table = defaultdict(float)
    try:
        for state, choices in _entries(inner.P).items():
            for action, outcomes in _entries(choices).items():
                for probability, next_state, reward, ends in outcomes:
                    table[int(state), int(action), int(next_state), float(reward), bool(ends)] += probability
    except (TypeError, ValueError) as error:
        form = "P[state][action] should be a list of (probability, next state, reward, terminated), with whole numbers"
        raise InputError(f"{form} for the states and actions: {error}") from None
    return dict(table)


def check_same(env: gymnasium.Env[Any, Any], again: gymnasium.Env[Any, Any]) -> None:
    """Refuse an environment that draws a new table each time that it is made: no result on it could be repeated."""
    try:
        differs = table_of(env) != table_of(again)
    except InputError:  # its P is something else, which is no matter to a network
        return
    if differs:
        raise InputError(
            "its table is drawn anew each time that it is made, so each load would be another problem. Fix the draw "
            "with its options. For FrozenLake, give a map as problem.desc=[SFF,FHF,FFG], or a problem.map_name"
        )


def from_environment(env: gymnasium.Env[Any, Any], discount: float = DISCOUNT, horizon: int | None = None) -> Mdp:
    """The model in an environment's transition table. Refused where the table is not the whole truth."""
    inner: Any = env.unwrapped
    if not has_table(env):
        raise InputError("this environment has no transition table `P`")
    if hidden := _hidden(env):
        raise InputError(
            f"the transition table does not show {', '.join(hidden)}, so no answer from it would be exact. "
            "reinforce, ppo and dqn learn from the environment itself"
        )
    notes = [] if horizon else _time_limit_notes(env)
    if not (table := table_of(env)):
        raise InputError("its table P is empty")
    state, action, next_state, reward, ends = map(np.array, zip(*table, strict=True))
    states = np.union1d([*map(int, _entries(inner.P))], next_state)
    start = _start(inner, states)
    if not hasattr(inner, "initial_state_distrib"):
        notes.append(f"The start is state {states[start.argmax()]}, where all of {RESETS:,} resets began.")
    if _is_discrete(inner) and not type(inner).__module__.startswith("gymnasium."):
        notes += tried(inner, table, dict(zip(states.tolist(), start.tolist(), strict=True)))
    actions = np.arange(min(action.min(), 0), action.max() + 1)
    places = np.searchsorted(states, state), action - actions[0], np.searchsorted(states, next_state)
    rows = Outcomes(*places, np.array([*table.values()]), reward, ends)
    names = _ACTIONS.get(type(inner).__name__) or tuple(map(str, actions))
    mdp = Mdp.of(rows, [*map(str, states.tolist())], names, start, discount)
    return replace(mdp, horizon=horizon, board=_board(inner, start), notes=(*mdp.notes, *notes))


def _hidden(env: gymnasium.Env[Any, Any]) -> list[str]:
    """What may act behind the table's back."""
    inner, hidden = env.unwrapped, extra_wrappers(env)
    steps = [vars(each)["step"] for each in (inner, *type(inner).__mro__) if "step" in vars(each)]
    if sum(step is not gymnasium.Env.step and not hasattr(step, "__isabstractmethod__") for step in steps) > 1:
        hidden.append(f"what {type(inner).__name__} overrides in step")
    if getattr(inner, "fickle_passenger", False):
        hidden.append("fickle_passenger")
    return hidden


def _start(inner: Any, states: Array) -> Array:
    """(state,): the chances to start there."""
    if hasattr(inner, "initial_state_distrib"):
        start = np.asarray(inner.initial_state_distrib, float)
        if not (start.shape == states.shape and abs(start.sum() - 1) < 1e-6 and start.min() >= 0):
            raise InputError(f"initial_state_distrib should be {len(states)} probabilities that add up to 1")
        return start
    if (state := only_start(inner)) is None or state not in states:
        raise InputError("reset gives no one start among the states of P. Give the chances as initial_state_distrib")
    return np.asarray(states == state, float)


def _time_limit_notes(env: gymnasium.Env[Any, Any]) -> list[str]:
    """The limit that it was registered with is noted. One that was asked for is refused."""
    spec = env.unwrapped.spec and gymnasium.registry.get(env.unwrapped.spec.id)
    registered, limits = spec and spec.max_episode_steps, []
    while isinstance(env, gymnasium.Wrapper):
        limits += [env._max_episode_steps] if isinstance(env, wrappers.TimeLimit) else []
        env = env.env
    if {*limits} - {registered}:
        raise InputError(NO_TIME_LIMIT)
    note = f"The time limit of {registered} steps is not part of the model, whose episodes may go on for longer."
    return [note] if limits else []


def _entries(table: Any) -> Mapping[Any, Any]:
    return table if isinstance(table, Mapping) else dict(enumerate(table))


def _is_discrete(inner: Any) -> bool:
    return isinstance(getattr(inner, "observation_space", None), spaces.Discrete)


def _board(inner: Any, start: Array) -> Maze | None:
    if type(inner).__name__ == "FrozenLakeEnv":
        goals, holes = inner.desc == b"G", inner.desc == b"H"
    elif type(inner).__name__ == "CliffWalkingEnv":
        goals, holes = np.arange(len(start)).reshape(inner.shape) == len(start) - 1, inner._cliff
    else:
        return None
    floor = np.ones_like(goals)
    return Maze(floor, floor, floor, start.reshape(floor.shape) > 0, goals, holes)
