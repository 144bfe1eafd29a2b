"""Numbers with the digits of a float and any exponent, since a product of small chances soon leaves a float's range.

A wide number is kept in a complex one, and stands for real × 2 ** imaginary.
"""

import math

from rlalgos.compiled.kernel import inline

ZERO = complex(0, -1e15)
_STEP = 512  # of the exponent. It is coarse so that most sums have just one
_LARGE = 2.0 ** (_STEP // 2)
_FAR = 4000.0  # a shift that leaves nothing of any float


@inline
def tidy(number: complex) -> complex:
    """The same number with a mantissa within 2 ** ±256, which can be multiplied once. It widens a float too."""
    mantissa = number.real
    if 1 / _LARGE <= abs(mantissa) <= _LARGE:
        return complex(number)
    shift = (math.frexp(mantissa)[1] + _STEP // 2) // _STEP * _STEP
    return complex(math.ldexp(mantissa, -shift), number.imag + shift) if mantissa else ZERO


@inline
def narrow(number: complex) -> float:
    return math.ldexp(number.real, int(min(max(number.imag, -_FAR), _FAR)))


@inline
def times(one: complex, other: complex) -> complex:
    return complex(one.real * other.real, one.imag + other.imag)


@inline
def over(one: complex, other: complex) -> complex:
    return tidy(complex(one.real / other.real, one.imag - other.imag))


@inline
def plus(one: complex, other: complex) -> complex:
    if one.imag == other.imag:
        return complex(one.real + other.real, one.imag)
    large, small = (one, other) if one.imag > other.imag else (other, one)
    return complex(large.real + narrow(complex(small.real, small.imag - large.imag)), large.imag)
