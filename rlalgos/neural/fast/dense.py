"""The dense network, forward and backward, on a row of samples at a time.

`units` holds a network's inputs and then each layer's outputs, as `(row, unit, lane)`. A seed's samples go
through in blocks of `BLOCK`, in order, so its gradient is the same bits whatever other seeds there are.
"""

from rlalgos.arrays import Array
from rlalgos.compiled.elementary import exp, tanh
from rlalgos.compiled.kernel import inline, kernel
from rlalgos.compiled.lanes import WIDE, WIDTH, Lanes, any_set, full, load, load_like, maximum, minimum, store, wide
from rlalgos.neural.fast.products import add_gradient, layer_of, multiply, transposed

BLOCK = 128
ACTIVATIONS = ("elu", "relu", "tanh")
ELU, RELU, TANH = range(3)

_PARTS = WIDE // WIDTH  # of a row


@inline
def _activated(x: Lanes, activation: int) -> Lanes:
    if activation == ELU:
        return maximum(x, 0) + (exp(minimum(x, 0)) - 1)
    if activation == RELU:
        return maximum(x, 0)
    return tanh(x)


@inline
def _slope(y: Lanes, activation: int) -> Lanes:
    """The activation's derivative, from its output."""
    if activation == ELU:
        return minimum(y, 0) + 1
    if activation == RELU:
        return y > 0
    return 1 - y * y


@inline
def forward(sizes: Array, activation: int, weights: Array, units: Array, zero: Lanes) -> int:
    """Run one seed's network on a row of `units` as wide as `zero`. Returns the unit at which its outputs begin."""
    source, start = 0, 0
    for index in range(1, len(sizes)):
        multiply(layer_of(sizes, weights, start, index, source), units, zero, True)
        source, start = source + sizes[index - 1], start + sizes[index] * (sizes[index - 1] + 1)
        if index < len(sizes) - 1:
            for unit in range(source, source + sizes[index]):
                store(units, unit, _activated(load_like(units, unit, zero), activation))
    return source


@inline
def _backward(
    sizes: Array,
    activation: int,
    weights: Array,
    units: Array,
    slopes: Array,
    rows: int,
    gradient: Array,
    to_inputs: bool,
) -> None:
    """From the outputs' slopes, which are the last in `slopes`. An empty `gradient` is not wanted."""
    source, start, zero = _units(sizes) - sizes[-1], len(weights), wide(0)
    for index in range(len(sizes) - 1, 0, -1):
        source, start = source - sizes[index - 1], start - sizes[index] * (sizes[index - 1] + 1)
        if len(gradient):
            add_gradient(layer_of(sizes, gradient, start, index, source), units, slopes, rows)
        for row in range(rows if index > 1 or to_inputs else 0):
            own = slopes[row]
            multiply(transposed(layer_of(sizes, weights, start, index, source)), own, zero, False)
            for unit in range(source, source + (sizes[index - 1] if index > 1 else 0)):
                store(own, unit, load_like(own, unit, zero) * _slope(load_like(units[row], unit, zero), activation))


@inline
def _units(sizes: Array) -> int:
    count = 0
    for size in sizes:
        count += size
    return count


@inline
def _copy_in(samples: Array, first: int, units: Array, unit: int) -> bool:
    """One row, from `(feature, sample)`, with zeros past the last sample. Returns whether any of them is not 0."""
    seen = False
    for feature in range(len(samples)):
        for part in range(_PARTS):
            inside = first + part * WIDTH < samples.shape[1]
            lanes = load(samples[feature], first // WIDTH + part) if inside else full(0)
            store(units, (unit + feature) * _PARTS + part, lanes)
            seen |= any_set(lanes)
    return seen


@inline
def _copy_out(samples: Array, first: int, units: Array, unit: int) -> None:
    for feature in range(len(samples)):
        for part in range(_PARTS):
            if first + part * WIDTH < samples.shape[1]:
                store(samples[feature], first // WIDTH + part, load(units, (unit + feature) * _PARTS + part))


@kernel
def outputs_of(sizes: Array, activation: int, weights: Array, inputs: Array, kept: Array, outputs: Array) -> None:
    """`kept` has a row of units for each `WIDE` samples of each seed, or else just one, which is used again."""
    row = 0
    for seed in range(len(weights)):
        for first in range(0, inputs.shape[2], WIDE):
            units, row = kept[row], row + (len(kept) > 1)
            _copy_in(inputs[seed], first, units, 0)
            _copy_out(outputs[seed], first, units, forward(sizes, activation, weights[seed], units, wide(0)))


@kernel
def gradients_of(
    sizes: Array,
    activation: int,
    weights: Array,
    inputs: Array,
    kept: Array,
    room: Array,
    of_outputs: Array,
    of_weights: Array,
    of_inputs: Array,
) -> None:
    """The last two start as zeros, and are empty if they are not wanted. `room` has two blocks of units."""
    samples, slopes = inputs.shape[2], room[0]
    for seed in range(len(weights)):
        for first in range(0, samples, BLOCK):
            rows, matters = -(-min(BLOCK, samples - first) // WIDE), False
            for row in range(rows):
                matters |= _copy_in(of_outputs[seed], first + row * WIDE, slopes[row], _units(sizes) - sizes[-1])
            if not matters:  # it is padding
                continue
            units = kept[seed * -(-samples // WIDE) + first // WIDE :] if len(kept) > 1 else room[1]
            for row in range(0 if len(kept) > 1 else rows):
                _copy_in(inputs[seed], first + row * WIDE, units[row], 0)
                forward(sizes, activation, weights[seed], units[row], wide(0))
            _backward(sizes, activation, weights[seed], units, slopes, rows, of_weights[seed], of_inputs.size > 0)
            for row in range(rows):
                _copy_out(of_inputs[seed], first + row * WIDE, slopes[row], 0)
