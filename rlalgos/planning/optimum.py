"""What each method of solving finds."""

from typing import NamedTuple

from rlalgos.arrays import Array


class Optimum(NamedTuple):
    values: Array
    policy: Array
    error_bound: float  # infinite if none was proven
    converged: bool = True
    q: Array | None = None  # unless it is one backup of the values
    schedule: Array | None = None  # (horizon, state): the policy with 1 step left, with 2, and so on
