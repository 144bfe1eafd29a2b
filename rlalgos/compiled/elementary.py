"""Elementary functions of lanes, as short series."""

import math

from rlalgos.compiled.kernel import inline
from rlalgos.compiled.lanes import Lanes, maximum, minimum, power_of_two, rounded


@inline
def clip(x: Lanes, low: float, high: float) -> Lanes:
    return minimum(maximum(x, low), high)


@inline
def exp(x: Lanes) -> Lanes:
    """Relative error below 5e-6 for |x| < 80: 2ⁿ times a series in the remainder."""
    x = clip(x, -80.0, 80.0)
    n = rounded(x * (1 / math.log(2)))
    r = x - n * math.log(2)
    square = r * r  # terms go in pairs, which shortens the chain of dependent instructions
    series = 1 + r + square * (1 / 2 + r * (1 / 6) + square * (1 / 24 + r * (1 / 120) + square * (1 / 720)))
    return series * power_of_two(n)


@inline
def tanh(x: Lanes) -> Lanes:
    return 1 - 2 / (exp(2 * x) + 1)


@inline
def wrapped(angle: Lanes) -> Lanes:
    """The same angle, between −π and π."""
    return angle - rounded(angle * (1 / math.tau)) * math.tau


@inline
def sin(angle: Lanes) -> Lanes:
    x = wrapped(angle)
    x = maximum(minimum(x, math.pi - x), -math.pi - x)  # the same sine, within ±π/2
    y = x * x
    return x + x * y * (-1 / 6 + y * (1 / 120 + y * (-1 / 5040 + y * (1 / 362880 - y * (1 / 39916800)))))


@inline
def cos(angle: Lanes) -> Lanes:
    return sin(math.pi / 2 - angle)
