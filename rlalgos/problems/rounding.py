"""How far from 1 the rounding of their digits can take a sum of probabilities."""

import numpy as np

from rlalgos.arrays import Array

NOISE = 1e-12
"""Of adding floats. It is not worth a note."""
MOST_ROUNDING = 0.005
"""Beyond this, a forgotten outcome is as likely as rounding: 0.7, 0.2 and 0.09 could be either."""
SINGLE_PRECISION = 1e-6
_COMPUTED = 13  # digits, more than anyone types


def explained(probability: Array, first: Array, decimals: Array | None = None) -> Array:
    """For each group of probabilities, which begins at `first`, whether rounding explains its distance from 1.

    `decimals` are those that were typed, where that is known: the value alone cannot tell 0.3330 from 0.333.

    >>> explained(np.array([0.333, 0.333, 0.333, 0.996, 0.5, 0.499]), np.array([0, 3, 4])).tolist()
    [True, False, False]
    """
    error = abs(np.add.reduceat(probability, first) - 1)
    if (error <= NOISE).all():
        return np.asarray(error <= NOISE)
    counts = np.diff(first, append=len(probability))
    doubtful = (probability > 0) & ((error > NOISE) & (error <= MOST_ROUNDING + NOISE)).repeat(counts)
    group = np.arange(len(first), dtype=np.int32).repeat(counts)[doubtful]
    typed = np.zeros(len(group), np.int16) if decimals is None else decimals[doubtful]
    slack = _slack(probability[doubtful], group, len(first), typed)
    return np.asarray((error <= NOISE) | (error < slack - NOISE))


def rescaling_note(total: Array, place: str) -> str:
    """`place` is that of the sum which is furthest from 1."""
    count, worst = (abs(total - 1) > NOISE).sum(), total[abs(total - 1).argmax()]
    others = f" So were {count - 1:,} more sums that were no further from 1." if count > 1 else ""
    return f"The probabilities of {place} add up to {worst:.13g}, and were rescaled to 1.{others}"


def _slack(probability: Array, group: Array, groups: int, typed: Array) -> Array:
    """Half a unit of each number's last place, added up by group."""
    exponent = np.floor(np.log10(probability)).astype(np.int16)
    digits = _digits(probability, exponent, typed)
    decimals, short = digits - 1 - exponent, digits < 3
    # Beside 0.496, a 0.5 is 0.500. Beside 0.0005, a 0.999 is 0.9990. But beside 0.0123, a 0.988 has just three digits.
    finest, finest_short = np.zeros((2, groups), decimals.dtype)
    np.maximum.at(finest, group, decimals)
    np.maximum.at(finest_short, group[short], decimals[short])
    decimals = np.where(short, finest[group], np.maximum(decimals, finest_short[group]))
    slack = np.bincount(group, 0.5 * 0.1 ** np.arange(decimals.max(initial=0) + 1)[decimals], groups)
    computed = (np.bincount(group, digits >= 7, groups) > 1) | (np.bincount(group, digits >= _COMPUTED, groups) > 0)
    return np.asarray(np.maximum(slack, SINGLE_PRECISION * computed))


def _digits(probability: Array, exponent: Array, typed: Array) -> Array:
    """The significant digits of each number: those that were typed, or else the fewest that give its value."""
    digits = np.where(typed > 0, typed + 1 + exponent, _COMPUTED)
    rest = np.flatnonzero(typed == 0)
    mantissa = probability[rest] / 10.0 ** exponent[rest].clip(-300)
    for count in range(1, _COMPUTED):
        found = abs(mantissa.round(count - 1) - mantissa) < 1e-14
        digits[rest[found]] = count
        rest, mantissa = rest[~found], mantissa[~found]
    return digits
