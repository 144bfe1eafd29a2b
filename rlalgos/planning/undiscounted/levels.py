"""Values whose differences keep all their digits.

Where a policy takes 1e30 steps, a gain of 1e-30 a step matters, and no float near 1 can show it. So each state's value
is kept as an offset from that of an anchor, a state of nearly the same value. Anchors have anchors, up to the ending,
whose value is 0.
"""

from typing import NamedTuple

import numpy as np

from rlalgos.arrays import EPSILON, Array
from rlalgos.compiled.kernel import inline, kernel

_SHALLOW, _NEAR = 3, 16
"""To keep the paths short, past this depth an offset is added to its anchor's, unless that is many times larger."""


class Levels(NamedTuple):
    """Each array has an entry for each state, and a last one for the ending."""

    anchor: Array
    depth: Array
    offset: Array
    size: Array  # of the terms that the offset was summed from, which sets its rounding
    value: Array  # the sum of the offsets
    rounding: Array  # of that sum, and of one more that uses it


def level_ground(states: int) -> Levels:
    """All values are 0."""
    depth = np.ones(states + 1, np.int32)
    depth[-1] = 0
    return Levels(np.full(states + 1, states, np.int32), depth, *(np.zeros(states + 1) for _ in range(4)))


@kernel
def set_values(levels: Levels, states: Array, values: Array, sizes: Array) -> None:
    """With the ending as their anchor."""
    for place in range(len(states)):
        set_level(levels, states[place], len(levels.anchor) - 1, values[place], sizes[place])


@inline
def set_level(levels: Levels, state: int, anchor: int, offset: float, size: float) -> None:
    while levels.depth[anchor] >= _SHALLOW and levels.size[anchor] <= _NEAR * size:
        offset += levels.offset[anchor]
        size, anchor = max(size, levels.size[anchor], abs(offset)), levels.anchor[anchor]
    levels.anchor[state], levels.depth[state] = anchor, levels.depth[anchor] + 1
    levels.offset[state], levels.size[state], levels.value[state] = offset, size, levels.value[anchor] + offset
    levels.rounding[state] = levels.rounding[anchor] + 2 * EPSILON * abs(levels.value[state])


@inline
def rise(levels: Levels, here: int, there: int) -> tuple[float, float]:
    """V(there) − V(here), and a size of which its error is at most one rounding."""
    total = size = sums = 0.0
    while here != there:
        if levels.depth[here] >= levels.depth[there]:
            total, size, here = total - levels.offset[here], max(size, levels.size[here]), levels.anchor[here]
        else:
            total, size, there = total + levels.offset[there], max(size, levels.size[there]), levels.anchor[there]
        sums += abs(total)
    return total, max(size, sums)
