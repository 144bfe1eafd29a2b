"""A Numba type that holds sixteen float32 values, one per episode, in vector registers.

Loops this short defeat the auto-vectoriser. With `Lanes`, the physics and the network read as scalar
formulas and always compile to packed instructions. A plain number in a formula stands for all lanes, and
a comparison gives 1 or 0 in each lane. Every lane runs the same instructions, so none depends on another.
"""

import ctypes
import math
import operator
from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import binding, ir
from numba import config
from numba.core import cgutils, types
from numba.extending import intrinsic, models, overload, register_model

from rlalgos.arrays import Array

WIDTH = 16
Lanes = Any
Body = tuple[Lanes, Lanes, Lanes, Lanes]
"""The state of a compiled environment."""

_FEATURES = config.CPU_FEATURES if config.CPU_FEATURES is not None else binding.get_host_cpu_features().flatten()
REGISTER, WIDE = (WIDTH, 4 * WIDTH) if "+avx512f" in _FEATURES else (WIDTH // 2, WIDTH)
"""Two more counts of lanes, for matrix products: one register's, and so many that four values fill half of all."""


class _LanesType(types.Type):
    def __init__(self, width: int) -> None:
        self.width = width
        super().__init__(f"Lanes{width}")


register_model(_LanesType)(lambda manager, kind: models.PrimitiveModel(manager, kind, _floats(kind.width)))
_LANES = _LanesType(WIDTH)


def aligned(*shape: int) -> Array:
    """An empty float32 array that starts on a cache line, so that no vector spans two."""
    raw = np.empty(math.prod(shape) + WIDTH, np.float32)
    return np.ndarray(shape, np.float32, raw, -ctypes.addressof(ctypes.c_char.from_buffer(raw.data)) % (4 * WIDTH))


def _floats(width: int) -> Any:
    return ir.VectorType(ir.FloatType(), width)


def _integers(width: int) -> Any:
    return ir.VectorType(ir.IntType(32), width)


def _splat(builder: Any, scalar: Any, vector: Any) -> Any:
    first = builder.insert_element(vector(ir.Undefined), scalar, ir.IntType(32)(0))
    return builder.shuffle_vector(first, first, _integers(vector.count)(0))


def _operation(emit: Callable[..., Any], result: Any = None, usual: Any = _LANES) -> Any:
    """Make a compiled function of lanes or numbers from `emit(builder, *vectors)`."""

    def typed(*kinds: Any) -> Any:
        lanes = next((kind for kind in kinds if isinstance(kind, _LanesType)), usual)

        def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
            def vector(kind: Any, value: Any) -> Any:
                if kind == lanes:
                    return value
                return _splat(builder, context.cast(builder, value, kind, types.float32), _floats(lanes.width))

            return emit(builder, *map(vector, signature.args, arguments))

        return (result or lanes)(*kinds), generate

    typers: list[Callable[..., Any]] = [
        lambda _, a: typed(a),
        lambda _, a, b: typed(a, b),
        lambda _, a, b, c: typed(a, b, c),
    ]
    return intrinsic(typers[emit.__code__.co_argcount - 2])


def _call(builder: Any, name: str, vector: Any) -> Any:
    kind = ir.FunctionType(vector.type, [vector.type])
    return builder.call(
        cgutils.get_or_insert_function(builder.module, kind, f"llvm.{name}.v{vector.type.count}f32"), [vector]
    )


def _is_set(builder: Any, flags: Any) -> Any:
    return builder.fcmp_unordered("!=", flags, flags.type(0.0))


def _totals(builder: Any, vectors: list[Any]) -> Any:
    """A short vector of each one's sum. Halves are added, and two vectors share each addition while they can."""
    half = vectors[0].type.count
    while half := half // 2:
        length = vectors[0].type.count * min(2, len(vectors))
        lower = [place for place in range(length) if place % (2 * half) < half]
        halves = [_integers(len(lower))([place + shift for place in lower]) for shift in (0, half)]
        pairs = zip(vectors[::2], vectors[1::2] or vectors, strict=True)
        vectors = [builder.fadd(*(builder.shuffle_vector(a, b, places) for places in halves)) for a, b in pairs]
    return vectors[0]


def _power(builder: Any, whole: Any) -> Any:
    """Of two, by writing a float's exponent field."""
    integers = _integers(whole.type.count)
    return builder.bitcast(
        builder.shl(builder.add(builder.fptosi(whole, integers), integers(127)), integers(23)), whole.type
    )


def _overload(symbol: Any, emit: Callable[[Any, Any, Any], Any]) -> None:
    operation = _operation(emit)
    overload(symbol, jit_options={"forceinline": True, "_nrt": False})(
        lambda a, b: (lambda a, b: operation(a, b)) if _LanesType in (type(a), type(b)) else None
    )


def _comparison(symbol: str) -> Callable[[Any, Any, Any], Any]:
    return lambda code, a, b: code.select(code.fcmp_ordered(symbol, a, b), a.type(1.0), a.type(0.0))


_overload(operator.add, lambda code, a, b: code.fadd(a, b, flags=["contract"]))
_overload(operator.sub, lambda code, a, b: code.fsub(a, b, flags=["contract"]))
_overload(operator.mul, lambda code, a, b: code.fmul(a, b, flags=["contract"]))
_overload(operator.truediv, lambda code, a, b: code.fdiv(a, b))
_overload(operator.gt, _comparison(">"))
_overload(operator.ge, _comparison(">="))

full = _operation(lambda code, a: a)
wide = _operation(lambda code, a: a, usual=_LanesType(WIDE))
narrow = _operation(lambda code, a: a, usual=_LanesType(REGISTER))
like = _operation(lambda code, lanes, a: a)
"""`like(lanes, number)`: the number, in as many lanes."""
absolute = _operation(lambda code, a: _call(code, "fabs", a))
sqrt = _operation(lambda code, a: _call(code, "sqrt", a))
log = _operation(lambda code, a: _call(code, "log", a))
rounded = _operation(lambda code, a: _call(code, "rint", a))
maximum = _operation(lambda code, a, b: code.select(code.fcmp_ordered(">", a, b), a, b))
minimum = _operation(lambda code, a, b: code.select(code.fcmp_ordered("<", a, b), a, b))
where = _operation(lambda code, flags, a, b: code.select(_is_set(code, flags), a, b))
any_set = _operation(
    lambda code, flags: cgutils.is_true(code, code.bitcast(_is_set(code, flags), ir.IntType(flags.type.count))),
    types.boolean,
)
total = _operation(lambda code, a: code.extract_element(_totals(code, [a]), ir.IntType(32)(0)), types.float32)
first_lane = _operation(lambda code, a: code.extract_element(a, ir.IntType(32)(0)), types.float32)
power_of_two = _operation(_power)


def _row(width: int, context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    rows = context.make_array(signature.args[0])(context, builder, arguments[0])
    index = context.cast(builder, arguments[1], signature.args[1], types.intp)
    return builder.gep(builder.bitcast(rows.data, _floats(width).as_pointer()), [index])


def _type_load(_: Any, rows: Any, index: Any) -> Any:
    return _LANES(rows, index), lambda *call: call[1].load(_row(WIDTH, *call), align=4)


def _type_load_like(_: Any, rows: Any, index: Any, lanes: Any) -> Any:
    return lanes(rows, index, lanes), lambda *call: call[1].load(_row(lanes.width, *call), align=4)


def _type_store(_: Any, rows: Any, index: Any, lanes: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        builder.store(arguments[2], _row(lanes.width, context, builder, signature, arguments), align=4)

    return types.none(rows, index, lanes), generate


def _type_add_totals(_: Any, numbers: Any, start: Any, stride: Any, count: Any, vectors: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        first, (_, _, step, wanted, values) = _row(1, context, builder, signature, arguments), arguments
        totals, four = _totals(builder, cgutils.unpack_tuple(builder, values)), _integers(4)
        mask = builder.icmp_signed("<", four([*range(4)]), _splat(builder, builder.trunc(wanted, four.element), four))
        for row in range(len(vectors) // 4):
            part = builder.shuffle_vector(totals, totals, four([*range(4 * row, 4 * row + 4)]))
            place = builder.gep(
                builder.bitcast(first, ir.FloatType().as_pointer()), [builder.mul(step, step.type(row))]
            )
            place = builder.bitcast(place, part.type.as_pointer())
            builder.store(
                builder.fadd(builder.load(place, align=4), builder.select(mask, part, part.type(0.0))), place, align=4
            )

    return types.none(numbers, start, types.uint64, types.uint64, vectors), generate


def _type_noise(_: Any, key: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        # Murmur3's finaliser over a counter in each lane.
        integers, floats = _integers(WIDTH), _floats(WIDTH)
        z = _splat(builder, builder.trunc(arguments[0], ir.IntType(32)), integers)
        z = builder.add(z, integers([lane * 0x9E3779B9 % 2**32 for lane in range(WIDTH)]))
        for shift, factor in (16, 0x85EBCA6B), (13, 0xC2B2AE35):
            z = builder.mul(builder.xor(z, builder.lshr(z, integers(shift))), integers(factor))
        z = builder.lshr(builder.xor(z, builder.lshr(z, integers(16))), integers(8))
        return builder.fmul(builder.sitofp(z, floats), floats(2.0**-24))

    return _LANES(types.uint64), generate


load = intrinsic(_type_load)
"""`load(rows, i)`: row `i` of a contiguous float32 array shaped `(row, WIDTH)`."""
load_like = intrinsic(_type_load_like)
"""`load_like(rows, i, lanes)`: the same, where a row has as many lanes as those."""
store = intrinsic(_type_store)
"""`store(rows, i, lanes)`."""
add_totals = intrinsic(_type_add_totals)
"""`add_totals(numbers, start, stride, count, vectors)` adds the sums of 4, 8 or 16 vectors to rows of four numbers.

Past the first `count` of a row, it adds 0.
"""
noise = intrinsic(_type_noise)
"""`noise(key)`: a draw from [0, 1) in each lane, from 64 random bits."""
