"""An environment's actions as a network gives them: choices counted from 0, or real numbers from −1 to 1."""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from gymnasium import spaces

from rlalgos.arrays import Array
from rlalgos.errors import InputError

MOST_CHOICES = 100_000
NO_BOUND = 1e30
"""A bound this large, such as the largest float, stands for none."""


@dataclass(frozen=True, eq=False)
class Actions:
    """An action has one or more parts. The environment gets `origin + unit × part`, cut to `low` and `high`."""

    space: spaces.Space[Any]
    choices: tuple[int, ...]  # for each part. Real numbers have none
    origin: Array  # (part,)
    unit: Array
    low: Array
    high: Array

    @classmethod
    def of(cls, space: spaces.Space[Any]) -> Self:
        if isinstance(space, spaces.Box):
            low, high = (np.clip(bound.ravel().astype(float), -NO_BOUND, NO_BOUND) for bound in (space.low, space.high))
            bounded = (low > -NO_BOUND) & (high < NO_BOUND)
            origin = np.where(bounded, (low + high) / 2, np.clip(0, low, high))
            return cls(space, (), origin, np.where(bounded, (high - low) / 2, 1), low, high)
        counts, starts = counts_and_starts(space)
        if counts.sum() > MOST_CHOICES:
            raise InputError(f"it has {counts.sum():,} actions, and the limit is {MOST_CHOICES:,}")
        return cls(space, tuple(counts.tolist()), starts, np.ones(len(counts)), starts, starts + counts - 1)

    @property
    def parts(self) -> int:
        return len(self.origin)

    @property
    def continuous(self) -> bool:
        return not self.choices

    @property
    def bounded(self) -> bool:
        return bool(max(-self.low.min(), self.high.max()) < NO_BOUND)

    def in_space(self, actions: Array) -> Array:
        """From `(episode, part)`. Even the NaN of a network that has diverged becomes an action of the space."""
        values = self.origin + self.unit * np.where(np.isfinite(actions), actions, 0)
        values = np.minimum(np.maximum(values, self.low), self.high)
        assert self.space.dtype is not None and self.space.shape is not None
        whole = self.space.dtype.kind != "f"
        return np.asarray(values.round() if whole else values, self.space.dtype).reshape(-1, *self.space.shape)


def counts_and_starts(space: spaces.Space[Any]) -> tuple[Array, Array]:
    """Of the choices in each part."""
    if isinstance(space, spaces.Discrete):
        return np.array([space.n], int), np.array([space.start], int)
    if isinstance(space, spaces.MultiDiscrete):
        return space.nvec.ravel().astype(int), space.start.ravel().astype(int)
    if isinstance(space, spaces.MultiBinary):
        return np.full(space.shape, 2).ravel(), np.zeros(space.shape, int).ravel()
    raise InputError(f"its actions are {space}. They should be Discrete, MultiDiscrete, MultiBinary or a Box")
