"""95% intervals over seeds."""

import warnings

import numpy as np
from scipy import special

from rlalgos.arrays import Array

Z = float(special.ndtri(0.975))


def mean_interval(values: Array) -> tuple[Array, Array, Array]:
    """The mean over the first axis, and Student's interval. NaN is skipped, and one value has no interval."""
    with warnings.catch_warnings(action="ignore", category=RuntimeWarning):
        count, mean = np.isfinite(values).sum(axis=0), np.nanmean(values, axis=0)
        # Equal values have exactly their own mean and no spread, whatever a sum rounds to.
        equal = np.nanmin(values, axis=0) == np.nanmax(values, axis=0)
        mean = np.where(equal, np.nanmin(values, axis=0), mean)
        half = (
            special.stdtrit(count - 1, 0.975) * np.where(equal, 0, np.nanstd(values, axis=0, ddof=1)) / np.sqrt(count)
        )
    return mean, mean - half, mean + half


def share_interval(successes: float, count: int) -> tuple[float, float]:
    """Wilson's interval, which stays honest at 0 and at all."""
    centre = (successes + Z**2 / 2) / (count + Z**2)
    half = Z * (successes * (count - successes) / count + Z**2 / 4) ** 0.5 / (count + Z**2)
    return max(0.0, centre - half), min(1.0, centre + half)
