"""Names for the arrays that pass between the stages."""

from typing import Any

import numpy.typing as npt

Array = npt.NDArray[Any]

PerSeed = dict[str, Array]
"""Named arrays whose first axis is the seed: a training state, a chunk's metrics, or learned tables."""
