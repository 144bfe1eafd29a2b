"""What all code on arrays shares: the names of their types, the rounding of a float, and ragged rows."""

from typing import Any

import numpy as np
import numpy.typing as npt

Array = npt.NDArray[Any]

PerSeed = dict[str, Array]
"""Named arrays whose first axis is the seed: a training state, a chunk's metrics, or learned tables."""

EPSILON = float(np.finfo(float).eps)


def spans(first: Array, rows: Array) -> tuple[Array, Array]:
    """Row i owns the entries first[i] to first[i + 1]. For some rows alone: their `first`, and their entries."""
    counts = first[rows + 1] - first[rows]
    new_first = np.append(0, counts).cumsum(dtype=np.int32)
    return new_first, np.arange(new_first[-1], dtype=np.int32) + (first[rows] - new_first[:-1]).repeat(counts)
