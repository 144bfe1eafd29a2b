"""An environment's observations as a network sees them: one flat row of numbers, in Gymnasium's order."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from gymnasium import spaces

from rlalgos.arrays import Array
from rlalgos.errors import InputError
from rlalgos.problems.actions import counts_and_starts

MOST_FEATURES = 30_000
MASK = "action_mask"

Shape = tuple[int, ...] | dict[str, tuple[int, ...]]


def seen_part(space: spaces.Space[Any]) -> spaces.Space[Any]:
    """All of it but MiniGrid's mission, which is a sentence."""
    if isinstance(space, spaces.Dict):
        space = spaces.Dict([(key, part) for key, part in space.items() if not _is_mission(part)])
    for name, part in _leaves(space, "its observation"):
        try:
            spaces.flatdim(part)
        except (NotImplementedError, ValueError):
            raise InputError(
                f"{name} is a {type(part).__name__}, which cannot be flattened to a fixed count of numbers. "
                "Use a Box, Discrete, MultiDiscrete or MultiBinary, or a Dict or Tuple of them"
            ) from None
    if not 1 <= (features := spaces.flatdim(space)) <= MOST_FEATURES:
        raise InputError(f"its observations flatten to {features:,} numbers, and should have 1 to {MOST_FEATURES:,}")
    return space


def flattened(space: spaces.Space[Any], observation: Any) -> Array:
    """As Gymnasium's `flatten`, which would cut fractions off in a `Box` of integers, and set a neighbour's flag."""
    if isinstance(space, spaces.Box):
        return np.asarray(observation).reshape(space.low.size)
    if isinstance(space, spaces.Dict | spaces.Tuple):
        return np.concatenate([flattened(part, observation[key]) for key, part in _parts(space)])
    if isinstance(space, spaces.Discrete):
        outside = not space.start <= observation < space.start + space.n
    else:
        outside = isinstance(space, spaces.MultiDiscrete) and not _within(space, np.asarray(observation))
    if outside:
        raise ValueError
    return np.asarray(spaces.flatten(space, observation))


def _within(space: spaces.MultiDiscrete, values: Array) -> bool:
    return bool(((space.start <= values) & (values < space.start + space.nvec)).all())


def shape_of(space: spaces.Space[Any]) -> Shape:
    """As a user's own network gets an observation. A `Box` keeps its shape, also in a `Dict`. All else is flat."""
    if isinstance(space, spaces.Dict):
        return {key: _array_shape(part) for key, part in space.items()}
    return _array_shape(space)


def described(space: spaces.Space[Any]) -> dict[str, Any]:
    """In plain values, for a model that flattens observations without Gymnasium."""
    size: dict[str, Any] = {"size": int(spaces.flatdim(space))}
    if isinstance(space, spaces.Dict | spaces.Tuple):
        return size | {"parts": [[key, described(part)] for key, part in _parts(space)]}
    if isinstance(space, spaces.Discrete | spaces.MultiDiscrete):
        counts, starts = counts_and_starts(space)
        return size | {"shape": space.shape, "counts": counts.tolist(), "starts": starts.tolist()}
    return size | {"shape": _array_shape(space)}


def mask_features(space: spaces.Space[Any], choices: int) -> list[int] | None:
    """Those that hold a `Dict`'s action mask. Where each flag is one-hot itself, those that stand for a 1."""
    sizes = {key: int(spaces.flatdim(part)) for key, part in space.items()} if isinstance(space, spaces.Dict) else {}
    if MASK not in sizes:
        return None
    first, stride = sum([*sizes.values()][: [*sizes].index(MASK)]), sizes[MASK] // choices
    return [*range(first + stride - 1, first + sizes[MASK], stride)]


def _array_shape(space: spaces.Space[Any]) -> tuple[int, ...]:
    return space.shape if isinstance(space, spaces.Box | spaces.MultiBinary) else (int(spaces.flatdim(space)),)


def _parts(space: Any) -> list[tuple[Any, spaces.Space[Any]]]:
    return list(space.items() if isinstance(space, spaces.Dict) else enumerate(space))


def _leaves(space: spaces.Space[Any], name: str) -> Iterator[tuple[str, spaces.Space[Any]]]:
    if isinstance(space, spaces.Dict | spaces.Tuple):
        for key, part in _parts(space):
            yield from _leaves(part, f"{name}[{key!r}]")
    else:
        yield name, space


def _is_mission(space: spaces.Space[Any]) -> bool:
    return any(kind.__module__ == "minigrid.core.mission" for kind in type(space).__mro__)
