"""The matrix products of one layer. Each keeps several sums in registers, which hides the delay of a multiply-add."""

from typing import Any, NamedTuple

import numpy as np

from rlalgos.arrays import Array
from rlalgos.compiled.kernel import inline
from rlalgos.compiled.lanes import REGISTER, WIDE, WIDTH, Lanes, add_totals, like, load_like, narrow, store, total, wide

OVERHANG = 3
"""The numbers past the end of a gradient that may be added to, with zeros."""

_index: Any = np.uint64  # unsigned, so that Numba drops its test for negative indices
_0, _1, _2, _3, _4 = map(_index, range(5))
_REGISTERS = _index(WIDE // REGISTER)  # in a row of one unit
_MANY_REGISTERS = WIDE > WIDTH
_AT_ONCE = _4 if _MANY_REGISTERS else _2
Four = tuple[Lanes, Lanes, Lanes, Lanes]


class _Matrix(NamedTuple):
    """A layer's weights or their transpose, between two runs of units."""

    numbers: Array
    across: int  # the stride from one output to the next
    along: int  # and from one input to the next
    inputs: int
    outputs: int
    source: int  # the unit at which its inputs begin
    target: int  # and its outputs


@inline
def layer_of(sizes: Array, weights: Array, start: int, index: int, source: int) -> _Matrix:
    inputs, outputs = _index(sizes[index - 1]), _index(sizes[index])
    return _Matrix(weights[start:], inputs + _1, _1, inputs, outputs, _index(source), _index(source) + inputs)


@inline
def transposed(layer: _Matrix) -> _Matrix:
    return _Matrix(layer.numbers, layer.along, layer.across, layer.outputs, layer.inputs, layer.target, layer.source)


@inline
def multiply(matrix: _Matrix, units: Array, zero: Lanes, biased: bool) -> None:
    """outputs ← matrix × inputs. A bias comes after an output's last weight."""
    numbers, across, along, inputs, outputs, source, target = matrix
    fours = outputs - outputs % _4
    for output in range(_0, fours, _4):
        a, b, c, d = zero, zero, zero, zero
        w, x, y, z = output * across, (output + _1) * across, (output + _2) * across, (output + _3) * across
        if biased:
            a, b = like(zero, numbers[w + inputs]), like(zero, numbers[x + inputs])
            c, d = like(zero, numbers[y + inputs]), like(zero, numbers[z + inputs])
        for i in range(inputs):
            unit, at = load_like(units, source + i, zero), i * along
            a, b = a + numbers[w + at] * unit, b + numbers[x + at] * unit
            c, d = c + numbers[y + at] * unit, d + numbers[z + at] * unit
        store(units, target + output, a)
        store(units, target + output + _1, b)
        store(units, target + output + _2, c)
        store(units, target + output + _3, d)
    for output in range(fours, outputs):
        a = like(zero, numbers[output * across + inputs]) if biased else zero
        for i in range(inputs):
            a = a + numbers[output * across + i * along] * load_like(units, source + i, zero)
        store(units, target + output, a)


@inline
def _register(units: Array, unit: int, part: int) -> Lanes:
    return load_like(units, unit * _REGISTERS + part, narrow(0))


@inline
def _four_inputs(units: Array, first: int, last: int, part: int) -> Four:
    """Past the last input, that one again."""
    a, b, c, d = first, min(first + _1, last), min(first + _2, last), min(first + _3, last)
    return _register(units, a, part), _register(units, b, part), _register(units, c, part), _register(units, d, part)


@inline
def _plus(sums: Four, inputs: Four, slope: Lanes) -> Four:
    (a, b, c, d), (w, x, y, z) = sums, inputs
    return a + w * slope, b + x * slope, c + y * slope, d + z * slope


@inline
def add_gradient(layer: _Matrix, units: Array, slopes: Array, rows: int) -> None:
    """Each weight gets its output's slope times its input, for four inputs and a few outputs at once."""
    gradient, across, _, inputs, outputs, source, target = layer
    grouped, last = outputs - outputs % _AT_ONCE, source + inputs - _1
    zeros = narrow(0), narrow(0), narrow(0), narrow(0)
    for output in range(_0, grouped, _AT_ONCE):
        for first in range(_0, inputs, _4):
            a, b, c, d, unit = zeros, zeros, zeros, zeros, target + output
            for row in range(_index(rows)):
                for part in range(_REGISTERS):
                    four, own = _four_inputs(units[row], source + first, last, part), slopes[row]
                    a, b = _plus(a, four, _register(own, unit, part)), _plus(b, four, _register(own, unit + _1, part))
                    if _MANY_REGISTERS:
                        c = _plus(c, four, _register(own, unit + _2, part))
                        d = _plus(d, four, _register(own, unit + _3, part))
            if _MANY_REGISTERS:
                add_totals(gradient, output * across + first, across, inputs - first, a + b + c + d)
            else:
                add_totals(gradient, output * across + first, across, inputs - first, a + b)
    for output in range(grouped, outputs):
        for first in range(_0, inputs, _4):
            a = zeros
            for row in range(_index(rows)):
                for part in range(_REGISTERS):
                    four = _four_inputs(units[row], source + first, last, part)
                    a = _plus(a, four, _register(slopes[row], target + output, part))
            add_totals(gradient, output * across + first, across, inputs - first, a)
    for output in range(outputs):
        bias = wide(0)
        for row in range(_index(rows)):
            bias = bias + load_like(slopes[row], target + output, bias)
        gradient[output * across + inputs] += total(bias)
