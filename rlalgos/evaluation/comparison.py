"""Whether one run's seeds do better than another's by more than luck (after Agarwal et al., 2021).

Scores are signed so that more is better. A seed without a score, such as one that diverged, has −inf.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any

import numpy as np
from scipy import stats

from rlalgos.arrays import Array

LEVEL = 0.05
RESAMPLES = 2000


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float


@dataclass(frozen=True)
class Contrast:
    first: int
    second: int
    chance: float  # that a seed of the first beats a seed of the second, with ties as half
    p_value: float  # corrected for the number of pairs
    differs: bool


def interquartile_mean(scores: Array, axis: int = -1) -> Any:
    return stats.trim_mean(scores, 0.25, axis=axis)


def bootstrap(scores: Array, statistic: Callable[..., Any]) -> Estimate:
    """A statistic with its 95% percentile interval. One seed has no interval."""
    with np.errstate(invalid="ignore"):
        value = float(statistic(scores))
        if len(scores) < 2:
            return Estimate(value, np.nan, np.nan)
        resampled = statistic(np.random.default_rng(0).choice(scores, (RESAMPLES, len(scores))), axis=1)
        return Estimate(value, *np.quantile(resampled, [LEVEL / 2, 1 - LEVEL / 2], method="nearest").tolist())


def contrasts(runs: Sequence[Array]) -> list[Contrast]:
    """Mann and Whitney's test on each pair of runs, with Holm's correction."""
    pairs = list(combinations(range(len(runs)), 2))
    rounded = [np.array([float(f"{score:.10g}") for score in run]) for run in runs]  # a solver's noise is no lead
    tests = [stats.mannwhitneyu(rounded[first], rounded[second]) for first, second in pairs]
    raw = np.nan_to_num([test.pvalue for test in tests], nan=1.0)
    order, corrected = np.argsort(raw), np.empty(len(pairs))
    corrected[order] = np.maximum.accumulate(raw[order] * np.arange(len(pairs), 0, -1)).clip(max=1)
    return [
        Contrast(first, second, float(test.statistic) / (len(runs[first]) * len(runs[second])), p, p < LEVEL)
        for (first, second), test, p in zip(pairs, tests, corrected.tolist(), strict=True)
    ]
