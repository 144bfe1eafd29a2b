"""A Gymnasium environment with discrete actions, as a problem."""

import warnings
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

import gymnasium
import numpy as np
from gymnasium import spaces, wrappers

from rlalgos.arrays import Array
from rlalgos.errors import InputError, exits_as_errors, unknown
from rlalgos.problems.names import BUILT_IN

DISCOUNT = 0.99
LONGEST_EPISODE = 10_000
"""Where an environment has no time limit of its own, episodes are cut here."""
MOST_FEATURES = 10_000

_STANDARD_WRAPPERS = (wrappers.TimeLimit, wrappers.OrderEnforcing, wrappers.PassiveEnvChecker)
_CLASSIC = "gymnasium.envs.classic_control"
_COMPILED = {
    f"{_CLASSIC}.cartpole.CartPoleEnv": "cartpole",
    f"{_CLASSIC}.acrobot.AcrobotEnv": "acrobot",
    f"{_CLASSIC}.mountain_car.MountainCarEnv": "mountain-car",
}


def make(source: str, options: Mapping[str, Any]) -> gymnasium.Env[Any, Any]:
    """`gymnasium.make`, with its complaints as an `InputError`."""
    if ":" not in source and source not in gymnasium.registry:
        raise unknown("problem", source, [*BUILT_IN, *reversed(gymnasium.registry)])
    try:
        # No warnings, since an old version such as CartPole-v0 is asked for by name.
        with warnings.catch_warnings(action="ignore"), exits_as_errors():
            return gymnasium.make(source, **{"disable_env_checker": True, **options})
    except Exception as error:  # the constructor may be the user's, and raise anything
        given = f" with the options {dict(options)}" if options else ""
        raise InputError(f"Gymnasium cannot make it{given}: {str(error).split(' was raised from')[0]}") from None


def extra_wrappers(env: gymnasium.Env[Any, Any]) -> list[str]:
    """The wrappers that may change what an environment does."""
    if not isinstance(env, gymnasium.Wrapper):
        return []
    return [type(env).__name__] * (type(env) not in _STANDARD_WRAPPERS) + extra_wrappers(env.env)


@dataclass(frozen=True, eq=False)
class Control:
    """An environment as a network sees it: flat observations, and actions counted from 0."""

    source: str
    options: Mapping[str, Any]
    discount: float
    low: Array  # (feature,): the bounds of a flat observation
    high: Array
    actions: int
    first_action: int
    time_limit: int
    threshold: float | None
    dynamics: str | None  # the compiled copy, if one does just what the environment does

    @classmethod
    def of(cls, env: gymnasium.Env[Any, Any], source: str, options: Mapping[str, Any], discount: float) -> Self:
        if not isinstance(env.action_space, spaces.Discrete):
            raise InputError(f"its actions are {env.action_space}, and only Discrete actions are supported")
        flat = spaces.flatten_space(env.observation_space)
        if not isinstance(flat, spaces.Box) or flat.shape[0] > MOST_FEATURES:
            raise InputError(f"its observations do not flatten to at most {MOST_FEATURES:,} numbers")
        assert env.spec
        inner = type(env.unwrapped)
        plain = not env.spec.kwargs and not extra_wrappers(env)
        return cls(
            source=source,
            options=options,
            discount=discount,
            low=flat.low.astype(np.float32),
            high=flat.high.astype(np.float32),
            actions=int(env.action_space.n),
            first_action=int(env.action_space.start),
            time_limit=env.spec.max_episode_steps or LONGEST_EPISODE,
            # A threshold is stated for the environment as registered. Options may put it out of reach.
            threshold=None if options else env.spec.reward_threshold,
            dynamics=_COMPILED.get(f"{inner.__module__}.{inner.__name__}") if plain else None,
        )

    @property
    def features(self) -> int:
        return len(self.low)
