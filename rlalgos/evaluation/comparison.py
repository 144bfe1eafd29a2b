"""Whether one run's seeds do better than another's by more than luck (after Agarwal et al., 2021).

Scores are signed so that more is better. A seed without a score, such as one that diverged, has −inf.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np
from scipy import stats

from rlalgos.arrays import Array
from rlalgos.intervals import LEVEL, levels

MOST_WORK = 50_000_000
"""Of counting all the ways to deal the ranks, in additions. That allows 50 seeds against 50."""
RESAMPLES = 9999


@dataclass(frozen=True)
class Contrast:
    first: int
    second: int
    chance: float  # that a seed of the first beats a seed of the second, with ties as half
    p_value: float  # corrected for the number of pairs
    differs: bool


def interquartile_mean(scores: Array) -> float:
    return float(stats.trim_mean(scores, 0.25))


def contrasts(runs: Sequence[Array], scale: float = 0) -> list[Contrast]:
    """Mann and Whitney's test on each pair of runs, with Holm's correction. `scale` is as for `levels`."""
    pairs = list(combinations(range(len(runs)), 2))
    chances, raw = np.array([_test(runs[first], runs[second], scale) for first, second in pairs]).reshape(-1, 2).T
    order, corrected = np.argsort(raw), np.empty(len(pairs))
    corrected[order] = np.maximum.accumulate(raw[order] * np.arange(len(pairs), 0, -1)).clip(max=1)
    return [
        Contrast(*pair, chance, p, p < LEVEL)
        for pair, chance, p in zip(pairs, chances.tolist(), corrected.tolist(), strict=True)
    ]


def _test(first: Array, second: Array, scale: float) -> tuple[float, float]:
    """The chance that the first wins, and the two-sided p-value of its ranks. No approximation holds with ties."""
    ranks = stats.rankdata(levels(np.concatenate([first, second]), scale))
    own, other = ranks[: len(first)], ranks[len(first) :]
    chance = (own.mean() - (len(own) + 1) / 2) / len(other)
    return chance, _p_value(*sorted([own, other], key=len))


def _p_value(fewer: Array, more: Array) -> float:
    """Twice the share of all ways to deal the ranks that give a sum this far out on its side."""
    ranks = (2 * np.concatenate([fewer, more])).astype(int)  # a tie's rank may end in a half
    observed, largest = ranks[: len(fewer)].sum(), np.sort(ranks)[len(more) :].sum()
    if len(ranks) * len(fewer) * largest > MOST_WORK:  # a random sample of the ways keeps the level as well
        options = {"vectorized": True, "n_resamples": RESAMPLES, "batch": 200, "rng": 0}
        return float(stats.permutation_test([fewer, more], lambda dealt, _, axis: dealt.sum(axis), **options).pvalue)
    ways = np.zeros((len(fewer) + 1, largest + 1))  # (ranks dealt, their sum)
    ways[0, 0] = 1
    for rank in ranks:
        ways[1:, rank:] += ways[:-1, :-rank]
    return float(min(1, 2 * min(ways[-1, : observed + 1].sum(), ways[-1, observed:].sum()) / ways[-1].sum()))
