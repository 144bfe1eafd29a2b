"""A Numba type that holds sixteen float32 values, one per episode, in vector registers.

Loops this short defeat the auto-vectoriser. With `Lanes`, the physics and the network read as scalar
formulas and always compile to packed instructions. A plain number in a formula stands for all lanes, and
a comparison gives 1 or 0 in each lane. Every lane runs the same instructions, so none depends on another.
"""

import math
import operator
from collections.abc import Callable
from functools import reduce
from typing import Any

from llvmlite import ir
from numba.core import cgutils, types
from numba.extending import intrinsic, models, overload, register_model

from rlalgos.compiled.kernel import inline

WIDTH = 16
Lanes = Any
Body = tuple[Lanes, Lanes, Lanes, Lanes]
"""The state of a compiled environment."""

_FLOATS = ir.VectorType(ir.FloatType(), WIDTH)
_INTEGERS = ir.VectorType(ir.IntType(32), WIDTH)
_LanesType: Any = type("_LanesType", (types.Type,), {"__module__": __name__})
_LANES = _LanesType("Lanes")
register_model(_LanesType)(lambda manager, kind: models.PrimitiveModel(manager, kind, _FLOATS))


def _splat(builder: Any, scalar: Any, vector: Any) -> Any:
    first = builder.insert_element(vector(ir.Undefined), scalar, ir.IntType(32)(0))
    return builder.shuffle_vector(first, first, _INTEGERS(0))


def _operation(emit: Callable[..., Any], result: Any = _LANES) -> Any:
    """Make a compiled function of lanes or numbers from `emit(builder, *vectors)`."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        vectors = [
            value if kind == _LANES else _splat(builder, context.cast(builder, value, kind, types.float32), _FLOATS)
            for kind, value in zip(signature.args, arguments, strict=True)
        ]
        return emit(builder, *vectors)

    typers: list[Callable[..., Any]] = [
        lambda _, a: (result(a), generate),
        lambda _, a, b: (result(a, b), generate),
        lambda _, a, b, c: (result(a, b, c), generate),
    ]
    return intrinsic(typers[emit.__code__.co_argcount - 2])


def _call(builder: Any, name: str, *vectors: Any) -> Any:
    kind = ir.FunctionType(_FLOATS, [_FLOATS] * len(vectors))
    return builder.call(cgutils.get_or_insert_function(builder.module, kind, f"llvm.{name}.v{WIDTH}f32"), vectors)


def _is_set(builder: Any, flags: Any) -> Any:
    return builder.fcmp_unordered("!=", flags, _FLOATS(0.0))


def _overload(symbol: Any, emit: Callable[[Any, Any, Any], Any]) -> None:
    operation = _operation(emit)
    overload(symbol, jit_options={"forceinline": True, "_nrt": False})(
        lambda a, b: (lambda a, b: operation(a, b)) if _LANES in (a, b) else None
    )


def _comparison(symbol: str) -> Callable[[Any, Any, Any], Any]:
    return lambda code, a, b: code.select(code.fcmp_ordered(symbol, a, b), _FLOATS(1.0), _FLOATS(0.0))


_overload(operator.add, lambda code, a, b: code.fadd(a, b, flags=["contract"]))
_overload(operator.sub, lambda code, a, b: code.fsub(a, b, flags=["contract"]))
_overload(operator.mul, lambda code, a, b: code.fmul(a, b, flags=["contract"]))
_overload(operator.truediv, lambda code, a, b: code.fdiv(a, b))
_overload(operator.gt, _comparison(">"))
_overload(operator.ge, _comparison(">="))

full = _operation(lambda code, a: a)
absolute = _operation(lambda code, a: _call(code, "fabs", a))
rounded = _operation(lambda code, a: _call(code, "rint", a))
maximum = _operation(lambda code, a, b: code.select(code.fcmp_ordered(">", a, b), a, b))
minimum = _operation(lambda code, a, b: code.select(code.fcmp_ordered("<", a, b), a, b))
where = _operation(lambda code, flags, a, b: code.select(_is_set(code, flags), a, b))
any_set = _operation(
    lambda builder, flags: cgutils.is_true(builder, builder.bitcast(_is_set(builder, flags), ir.IntType(WIDTH))),
    types.boolean,
)
total = _operation(
    lambda code, a: reduce(code.fadd, (code.extract_element(a, ir.IntType(32)(lane)) for lane in range(WIDTH))),
    types.float32,
)
_power_of_two = _operation(  # of a whole number, by writing a float's exponent field
    lambda code, n: code.bitcast(code.shl(code.add(code.fptosi(n, _INTEGERS), _INTEGERS(127)), _INTEGERS(23)), _FLOATS)
)


def _row(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    rows = context.make_array(signature.args[0])(context, builder, arguments[0])
    index = context.cast(builder, arguments[1], signature.args[1], types.intp)
    return builder.gep(builder.bitcast(rows.data, _FLOATS.as_pointer()), [index])


def _type_load(_: Any, rows: Any, index: Any) -> Any:
    return _LANES(rows, index), lambda *call: call[1].load(_row(*call), align=4)


def _type_store(_: Any, rows: Any, index: Any, value: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        builder.store(arguments[2], _row(context, builder, signature, arguments), align=4)

    return types.none(rows, index, _LANES), generate


def _type_noise(_: Any, key: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        # Murmur3's finaliser over a counter in each lane.
        z = _splat(builder, builder.trunc(arguments[0], ir.IntType(32)), _INTEGERS)
        z = builder.add(z, _INTEGERS([lane * 0x9E3779B9 % 2**32 for lane in range(WIDTH)]))
        for shift, factor in (16, 0x85EBCA6B), (13, 0xC2B2AE35):
            z = builder.mul(builder.xor(z, builder.lshr(z, _INTEGERS(shift))), _INTEGERS(factor))
        z = builder.lshr(builder.xor(z, builder.lshr(z, _INTEGERS(16))), _INTEGERS(8))
        return builder.fmul(builder.sitofp(z, _FLOATS), _FLOATS(2.0**-24))

    return _LANES(types.uint64), generate


load = intrinsic(_type_load)
"""`load(rows, i)`: row `i` of a contiguous float32 array shaped `(row, WIDTH)`."""
store = intrinsic(_type_store)
"""`store(rows, i, lanes)`."""
noise = intrinsic(_type_noise)
"""`noise(key)`: a draw from [0, 1) in each lane, from 64 random bits."""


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
    return series * _power_of_two(n)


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
