"""One environment, with its answers read as numbers. A fault is named here, before it can spoil a network."""

import math
from collections.abc import Mapping
from itertools import accumulate, pairwise
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces

from rlalgos.arrays import Array
from rlalgos.errors import InputError
from rlalgos.problems.control import Control
from rlalgos.problems.observations import MASK, flattened

LARGEST = 1e30
"""Of a reward. Sums of larger ones would not fit in float32."""


class CheckedEnvironment:
    """It writes the flat observation, and then the mask, into the row `seen`."""

    def __init__(self, problem: Control, env: gymnasium.Env[Any, Any], seen: Array) -> None:
        self._problem, self._env, self._space = problem, env, problem.observation_space
        self._observation, self._mask = seen[: problem.features], seen[problem.features :]
        self._mask[:], self._has_method = 1, False
        self._mask_is_observed = isinstance(self._space, spaces.Dict) and MASK in self._space.spaces
        self.has_masks = False

    def reset(self, seed: int | None = None) -> None:
        answer: Any = self._env.reset() if seed is None else self._env.reset(seed=seed)
        if not (isinstance(answer, tuple | list) and len(answer) == 2 and isinstance(answer[1], Mapping | None)):
            raise self._fault(f"`reset` should return (observation, info), and returned {answer!r:.80}")
        self._observe(answer[0])
        self._has_method = bool(len(self._mask)) and self._env.has_wrapper_attr("action_masks")
        self._note_mask(answer[0], answer[1], last=False)

    def step(self, action: Any) -> tuple[float, bool, bool]:
        """The reward, whether the episode has ended, and whether it is over, which a time limit makes it too."""
        try:
            observation, reward, terminated, truncated, info = self._env.step(action)
        except ValueError as error:  # Gymnasium's own wrappers are the first to unpack the answer
            if "(expected 5, got 4)" in str(error):
                raise self._fault("`step` should return (observation, reward, terminated, truncated, info)") from None
            raise
        terminated, last = bool(terminated), bool(terminated or truncated)
        self._observe(observation)
        if not terminated:
            self._note_mask(observation, info, last)
        return self._reward(reward), terminated, last

    def check_finite(self) -> None:
        if len(places := np.flatnonzero(~np.isfinite(self._observation))):
            value = "NaN" if np.isnan(self._observation[places[0]]) else "infinity"
            raise self._fault(f"it returned an observation with {value} in it, at index {places[0]} of its flat form")

    def _observe(self, observation: Any) -> None:
        try:
            self._observation[:] = flattened(self._space, observation).reshape(self._observation.shape)
        except (TypeError, ValueError, LookupError):
            raise self._fault(f"its observation {observation!r:.80} does not fit {self._space!s:.120}") from None

    def _reward(self, reward: Any) -> float:
        try:
            number = float(reward if isinstance(reward, float | int) else np.asarray(reward).item())
        except (TypeError, ValueError):
            number = math.nan
        if not abs(number) < LARGEST:
            raise self._fault(f"its reward should be one finite number, and is {reward!r:.80}")
        return number

    def _note_mask(self, observation: Any, info: Any, last: bool) -> None:
        if not len(self._mask):
            return
        mask = observation[MASK] if self._mask_is_observed else info.get(MASK) if info else None
        if mask is None and self._has_method:
            mask = self._env.get_wrapper_attr("action_masks")
            mask = mask() if callable(mask) else mask
        if mask is not None:
            self._mask[:], self.has_masks = self._checked(mask, last), True
        elif self.has_masks:
            self._mask[:] = 1

    def _checked(self, mask: Any, last: bool) -> Array:
        """A mask may be flat, or have an array for each part of an action."""
        flags = np.concatenate([*map(np.ravel, mask)]) if isinstance(mask, tuple | list) and mask else np.ravel(mask)
        if flags.shape != self._mask.shape or not ((flags == 0) | (flags == 1)).all():
            rule = f"a 1 or a 0 for each of {len(self._mask)} choices, where 1 allows it"
            raise self._fault(f"its action mask should have {rule}, and is {mask!r:.80}. To ignore it, set masks=false")
        parts = pairwise(accumulate(self._problem.action_space.choices, initial=0))
        if all(flags[begin:end].any() for begin, end in parts):
            return flags
        if not last:
            raise self._fault("its action mask allows no action, though the episode is not over")
        return np.ones_like(flags)

    def _fault(self, text: str) -> InputError:
        return InputError(f"the environment {self._problem.source} is at fault: {text}")
