"""A Gymnasium environment, as a problem."""

import importlib
import warnings
from collections.abc import Mapping
from contextlib import redirect_stdout
from dataclasses import dataclass
from typing import Any, Self, cast

import gymnasium
import numpy as np
from gymnasium import spaces, wrappers

from rlalgos.arrays import Array
from rlalgos.errors import InputError, exits_as_errors, unknown
from rlalgos.problems.actions import Actions
from rlalgos.problems.names import BUILT_IN
from rlalgos.problems.observations import seen_part

DISCOUNT = 0.99
LONGEST_EPISODE = 10_000
"""Where an environment has no time limit of its own, episodes are cut here."""

_STANDARD_WRAPPERS = (wrappers.TimeLimit, wrappers.OrderEnforcing, wrappers.PassiveEnvChecker)
_CLASSIC = "gymnasium.envs.classic_control"
_COMPILED = {
    f"{_CLASSIC}.cartpole.CartPoleEnv": "cartpole",
    f"{_CLASSIC}.acrobot.AcrobotEnv": "acrobot",
    f"{_CLASSIC}.mountain_car.MountainCarEnv": "mountain-car",
    f"{_CLASSIC}.pendulum.PendulumEnv": "pendulum",
}
_MINIGRID_IDS = ("MiniGrid-", "BabyAI-")
_EXTRAS = {"Box2D": "box2d", "MuJoCo": "mujoco"}


def make(source: str, options: Mapping[str, Any]) -> gymnasium.Env[Any, Any]:
    """`gymnasium.make`, with its complaints as an `InputError`."""
    if source.startswith(_MINIGRID_IDS) and source not in gymnasium.registry:
        _register_minigrid()
    if ":" not in source and source not in gymnasium.registry:
        raise unknown("problem", source, [*BUILT_IN, *reversed(gymnasium.registry)])
    try:
        # No warnings, since an old version such as CartPole-v0 is asked for by name.
        with warnings.catch_warnings(action="ignore"), exits_as_errors():
            return gymnasium.make(source, **{"disable_env_checker": True, **options})
    except Exception as error:  # the constructor may be the user's, and raise anything
        for name, extra in _EXTRAS.items():
            if isinstance(error, gymnasium.error.DependencyNotInstalled) and name in str(error):
                raise InputError(f"it needs {name}. In the project's folder: pip install '.[{extra}]'") from None
        given = f" with the options {dict(options)}" if options else ""
        raise InputError(f"Gymnasium cannot make it{given}: {str(error).split(' was raised from')[0]}") from None


def _register_minigrid() -> None:
    try:
        with redirect_stdout(None):  # pygame greets
            importlib.import_module("minigrid")
    except ImportError:
        raise InputError("it needs MiniGrid: pip install minigrid") from None


def extra_wrappers(env: gymnasium.Env[Any, Any]) -> list[str]:
    """The wrappers that may change what an environment does."""
    if not isinstance(env, gymnasium.Wrapper):
        return []
    return [type(env).__name__] * (type(env) not in _STANDARD_WRAPPERS) + extra_wrappers(env.env)


@dataclass(frozen=True, eq=False)
class Control:
    """An environment as a network sees it."""

    source: str
    options: Mapping[str, Any]
    discount: float
    observation_space: spaces.Space[Any]
    low: Array  # (feature,): the bounds of a flat observation
    high: Array
    action_space: Actions
    masked: bool  # whether to look for action masks
    time_limit: int
    threshold: float | None
    dynamics: str | None  # the compiled copy, if one does just what the environment does
    renders: bool
    notes: tuple[str, ...]

    @classmethod
    def of(cls, env: gymnasium.Env[Any, Any], source: str, options: Mapping[str, Any], discount: float) -> Self:
        actions, seen = Actions.of(env.action_space), seen_part(env.observation_space)
        flat = spaces.flatten_space(seen)
        assert isinstance(flat, spaces.Box)
        assert env.spec
        inner = type(env.unwrapped)
        plain = not env.spec.kwargs and not extra_wrappers(env)
        dynamics = _COMPILED.get(f"{inner.__module__}.{inner.__name__}") if plain else None
        whole = not isinstance(seen, spaces.Dict) or len(seen) == len(cast(spaces.Dict, env.observation_space))
        return cls(
            source=source,
            options=options,
            discount=discount,
            observation_space=seen,
            low=flat.low.astype(np.float32),
            high=flat.high.astype(np.float32),
            action_space=actions,
            masked=not (dynamics or actions.continuous),
            time_limit=env.spec.max_episode_steps or LONGEST_EPISODE,
            # A threshold is stated for the environment as registered. Options may put it out of reach.
            threshold=None if options else env.spec.reward_threshold,
            dynamics=dynamics,
            renders="rgb_array" in (env.metadata.get("render_modes") or ()),
            notes=() if whole else ("The network does not see the mission's text.",),
        )

    @property
    def features(self) -> int:
        return len(self.low)

    @property
    def actions(self) -> int:
        """The choices in all parts of an action together, or else its real numbers."""
        return sum(self.action_space.choices) or self.action_space.parts

    @property
    def mask_size(self) -> int:
        return self.actions if self.masked else 0
