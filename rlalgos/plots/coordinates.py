"""States and actions whose names are numbers, or pairs of numbers."""

import re
from collections.abc import Sequence

import numpy as np

from rlalgos.arrays import Array

MOST_OTHERS = 3
"""A few states, such as `done` or `broken`, may have other names."""
_NUMBER = r"([-+]?(?:(?:0|[1-9]\d*)(?:\.\d*)?|\.\d+)(?:e[-+]?\d{1,2})?)"  # not 0010, which is a code
_PLACE = re.compile(rf"[(\[]?\s*{_NUMBER}(?:[\s,;_]+{_NUMBER})?,?\s*[)\]]?", re.I)
_CODE = re.compile(r"[\d,]+")


def coordinates(names: Sequence[str], others: int = MOST_OTHERS) -> Array | None:
    """(name, 1 or 2), with NaN for the others.

    >>> coordinates(["(1, 2)", "0 -3.5", "done"]).tolist()
    [[1.0, 2.0], [0.0, -3.5], [nan, nan]]
    """
    places: dict[tuple[float, ...], int] = {}
    for row, name in enumerate(names):
        if match := _PLACE.fullmatch(name):
            if places.setdefault(tuple(float(number) for number in match.groups() if number), row) != row:
                return None  # 1.1 and 1.10 are labels
        elif _CODE.fullmatch(name):
            return None
        if row + 1 - len(places) > others:
            return None
    if len(sizes := set(map(len, places))) != 1 or 2 * len(places) <= len(names):
        return None
    found = np.full((len(names), *sizes), np.nan)
    found[list(places.values())] = list(places)
    return found


def in_order(names: Sequence[str]) -> Array:
    """The indices of the names: by size if they are numbers, and otherwise as they come."""
    places = coordinates(names)
    return np.arange(len(names)) if places is None else np.lexsort(places.T[::-1])
