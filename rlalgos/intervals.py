"""95% intervals over seeds. Every command, picture and stored metric takes them from here."""

import warnings

import numpy as np
from scipy import special

from rlalgos.arrays import Array

LEVEL = 0.05
Z = float(special.ndtri(1 - LEVEL / 2))
SOLVER_NOISE = 1e-10
"""Scores that differ by less than this share of their size are the same."""
ENOUGH_OTHERS = 10


def summary(values: Array, is_share: bool = False, scale: float = 0) -> dict[str, float]:
    """The mean of some seeds' scores under the key "", and its interval under `_low` and `_high`.

    Where most seeds have one score and just a few have another, the spread is all but unknown, and the interval
    misses too often. Then `_min` and `_max` give the seeds' range, to be shown in its place.
    """
    mean, low, high = map(float, mean_interval(values))
    if len(values) < 2:
        return {"": mean}
    if is_share:
        return dict(zip(["", "_low", "_high"], [mean, *share_interval(values.sum(), len(values))], strict=True))
    others = len(values) - np.bincount(levels(values, scale)).max()
    unsure = 0 < others < min(ENOUGH_OTHERS, len(values) / 2)
    return {"": mean, "_low": low, "_high": high} | ({"_min": values.min(), "_max": values.max()} if unsure else {})


def levels(values: Array, scale: float = 0) -> Array:
    """Each score's place among the different ones. A gap is the difference of two values, whose size is `scale`."""
    distinct, places = np.unique(values, return_inverse=True)
    apart = np.diff(distinct) > SOLVER_NOISE * np.maximum(abs(distinct[1:]), scale)
    return np.concatenate([[0], apart.cumsum()])[places]


def mean_interval(values: Array) -> tuple[Array, Array, Array]:
    """The mean over the first axis, and Student's interval. NaN is skipped, and one value has no interval."""
    with warnings.catch_warnings(action="ignore", category=RuntimeWarning):
        count, mean = np.isfinite(values).sum(axis=0), np.nanmean(values, axis=0)
        # Equal values have exactly their own mean and no spread, whatever a sum rounds to.
        equal = np.nanmin(values, axis=0) == np.nanmax(values, axis=0)
        mean = np.where(equal, np.nanmin(values, axis=0), mean)
        half = (
            special.stdtrit(count - 1, 1 - LEVEL / 2)
            * np.where(equal, 0, np.nanstd(values, axis=0, ddof=1))
            / np.sqrt(count)
        )
    return mean, mean - half, mean + half


def share_interval(successes: float, count: int) -> tuple[float, float]:
    """Wilson's interval, which stays honest at 0 and at all."""
    return _least_share(successes, count), 1 - _least_share(count - successes, count)


def _least_share(successes: float, count: int) -> float:
    """After one or two successes, Wilson's bound is too high (Brown, Cai and DasGupta, 2001). The exact one is not."""
    centre = (successes + Z**2 / 2) / (count + Z**2)
    half = Z * (successes * (count - successes) / count + Z**2 / 4) ** 0.5 / (count + Z**2)
    exact = special.betaincinv(successes, count - successes + 1, LEVEL) if successes in (1, 2) else 1
    return float(min(centre - half, exact)) if successes else 0.0


def exceeds(first: Array, second: Array, margin: float = 0) -> bool:
    """Whether one sample's mean is above the other's by the margin, and by three standard errors."""
    error = sum(sample.var(ddof=1) / len(sample) for sample in (first, second) if len(sample) > 1) ** 0.5
    return bool(first.mean() - second.mean() > max(margin, 3 * error))
