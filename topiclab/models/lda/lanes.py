"""A row of float32, one lane for each topic, as a single SIMD value inside numba kernels.

LLVM leaves short loops over topics scalar. A `<width x float>` value says what is meant, and LLVM
splits it into whatever registers the processor has: AVX-512, AVX2, SSE or NEON. The width is part
of a table's dtype, so numba compiles and caches each kernel once for each width.

numba's cache watches only a kernel's own file: after editing this one, delete `__pycache__`.
"""

import operator
from collections.abc import Callable, Sequence
from functools import cache, partial, reduce
from typing import Any, TypeAlias

import numpy as np
from llvmlite import ir
from numba import njit, types
from numba.core import cgutils
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable

from topiclab.core.arrays import Floats

kernel: Callable[..., Callable[..., Any]] = njit(cache=True, nogil=True, error_model="numpy")
# Kernels call an intrinsic without its first argument, which a type checker cannot follow.
_intrinsic: Any = intrinsic

Instruction: TypeAlias = Callable[[Any, Any, Any], Any]

_CACHE_LINE = 64
_PIECE = 16
_FUSED = ("contract",)
_FLOAT, _INT = ir.FloatType(), ir.IntType(32)
_BITS = ir.VectorType(_INT, _PIECE)

DOUBLING = 2.0**23
"""The unit of `rough_log` and `rough_exp`, which read a float's bits as its logarithm.

They are off by less than a tenth of a doubling, which is close enough for a start.
"""
_BITS_OF_ONE = 127 * DOUBLING
# Far enough from zero that no product of a result is a slow, denormal float.
_LEAST_LOG = -30 * DOUBLING


def width_for(topics: int) -> int:
    """The lanes that hold this many topics. Widths are few, since each is compiled separately."""
    step = _PIECE if topics <= 8 * _PIECE else 4 * _PIECE
    return -(-topics // step) * step


def table(height: int, width: int) -> Floats:
    """Zeros whose rows start on cache lines."""
    buffer = np.zeros(height * width + _CACHE_LINE // 4, np.float32)
    start = -buffer.ctypes.data % _CACHE_LINE // 4
    return buffer[start : start + height * width].reshape(height, width)


def padded(values: Floats, width: int) -> Floats:
    """A table of `values`, with zeros in the lanes to spare."""
    wide = table(len(values), width)
    wide[:, : values.shape[1]] = values
    return wide


def rows(values: Floats) -> np.ndarray:
    """The view of a table, or of one row, that kernels load from and store to."""
    return values.reshape(-1).view(_row_dtype(values.shape[-1]))


@cache
def _row_dtype(width: int) -> np.dtype:
    return np.dtype([("lanes", np.float32, (width,))])


class Lanes(types.Type):
    """Held as pieces of 16 lanes, since LLVM is poor at vectors that are not a power of two."""

    def __init__(self, width: int) -> None:
        self.piece = ir.VectorType(_FLOAT, _PIECE)
        self.pieces = width // _PIECE
        super().__init__(f"Lanes({width})")

    @classmethod
    def of(cls, array: Any) -> "Lanes":
        return cls(array.dtype.size // 4)


@register_model(Lanes)
class _LanesModel(models.PrimitiveModel):
    def __init__(self, manager: Any, lanes: Lanes) -> None:
        super().__init__(manager, lanes, ir.ArrayType(lanes.piece, lanes.pieces))


def _addresses(context: Any, builder: Any, signature: Any, arguments: Any) -> list[Any]:
    """Where each piece of `array[index]` lies, for a call that starts with those two."""
    array, index = signature.args[:2]
    lanes = Lanes.of(array)
    data = context.make_array(array)(context, builder, arguments[0]).data
    row = builder.gep(data, [context.cast(builder, arguments[1], index, types.intp)])
    first = builder.bitcast(row, lanes.piece.as_pointer())
    return [builder.gep(first, [_INT(piece)]) for piece in range(lanes.pieces)]


def _shuffle(builder: Any, vector: Any, order: Sequence[int]) -> Any:
    return builder.shuffle_vector(vector, vector, ir.VectorType(_INT, len(order))(list(order)))


def _pieces(context: Any, builder: Any, value: Any, kind: Any, lanes: Lanes) -> list[Any]:
    """The pieces of some lanes, or of a number copied to every lane."""
    if isinstance(kind, Lanes):
        return cgutils.unpack_tuple(builder, value)
    number = context.cast(builder, value, kind, types.float32)
    single = builder.insert_element(lanes.piece(ir.Undefined), number, _INT(0))
    return [_shuffle(builder, single, [0] * lanes.piece.count)] * lanes.pieces


@_intrinsic
def load(typing: Any, array: Any, index: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        addresses = _addresses(context, builder, signature, arguments)
        return cgutils.pack_array(builder, [builder.load(at, align=4) for at in addresses])

    return Lanes.of(array)(array, index), emit


@_intrinsic
def store(typing: Any, array: Any, index: Any, value: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        pieces = _pieces(context, builder, arguments[2], value, Lanes.of(array))
        for piece, at in zip(
            pieces, _addresses(context, builder, signature, arguments), strict=True
        ):
            builder.store(piece, at, align=4)
        return context.get_dummy_value()

    return types.void(array, index, value), emit


@_intrinsic
def prefetch(typing: Any, array: Any, index: Any) -> Any:
    """Start fetching a row that will be needed soon."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        kind = ir.FunctionType(ir.VoidType(), [cgutils.voidptr_t, _INT, _INT, _INT])
        fetch = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
        for at in _addresses(context, builder, signature, arguments):
            builder.call(fetch, [builder.bitcast(at, cgutils.voidptr_t), _INT(0), _INT(3), _INT(1)])
        return context.get_dummy_value()

    return types.void(array, index), emit


def _add(builder: Any, left: Any, right: Any) -> Any:
    return builder.fadd(left, right, flags=_FUSED)


def _maximum(builder: Any, left: Any, right: Any) -> Any:
    return builder.select(builder.fcmp_ordered(">", left, right), left, right)


def _reduction(instruction: Instruction) -> Any:
    """A function from lanes to one number, in an order that no compiler may change."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        vector = reduce(partial(instruction, builder), cgutils.unpack_tuple(builder, arguments[0]))
        while (half := vector.type.count // 2) > 0:
            halves = range(half), range(half, 2 * half)
            vector = instruction(builder, *(_shuffle(builder, vector, order) for order in halves))
        return builder.extract_element(vector, _INT(0))

    return _intrinsic(lambda typing, lanes: (types.float32(lanes), emit))


def _each_piece(instruction: Callable[[Any, Any], Any]) -> Any:
    """A function from lanes to lanes."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        pieces = cgutils.unpack_tuple(builder, arguments[0])
        return cgutils.pack_array(builder, [instruction(builder, piece) for piece in pieces])

    return _intrinsic(lambda typing, lanes: (lanes(lanes), emit))


def _log(builder: Any, piece: Any) -> Any:
    bits = builder.sitofp(builder.bitcast(piece, _BITS), piece.type)
    return builder.fsub(bits, piece.type([_BITS_OF_ONE] * _PIECE))


def _exp(builder: Any, piece: Any) -> Any:
    floored = _maximum(builder, piece, piece.type([_LEAST_LOG] * _PIECE))
    bits = builder.fadd(floored, piece.type([_BITS_OF_ONE] * _PIECE))
    return builder.bitcast(builder.fptosi(bits, _BITS), piece.type)


total = _reduction(_add)
largest = _reduction(_maximum)
rough_log = _each_piece(_log)
rough_exp = _each_piece(_exp)


def larger(lanes: Any, other: Any) -> Any:
    """The greater of the two in each lane; like the operators, it exists only inside kernels."""
    raise TypeError("larger() can only be called from a kernel")


def _define(function: Callable[..., Any], instruction: Instruction) -> None:
    """Give a function of two values its meaning for lanes with lanes or with a number."""

    @type_callable(function)
    def result_type(context: Any) -> Any:
        return lambda left, right: next((x for x in (left, right) if isinstance(x, Lanes)), None)

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        left, right = (
            _pieces(context, builder, value, kind, signature.return_type)
            for value, kind in zip(arguments, signature.args, strict=True)
        )
        return cgutils.pack_array(builder, list(map(partial(instruction, builder), left, right)))

    for kinds in ((Lanes, Lanes), (Lanes, types.Number), (types.Number, Lanes)):
        lower_builtin(function, *kinds)(emit)


_define(operator.add, _add)
_define(operator.sub, lambda builder, a, b: builder.fsub(a, b, flags=_FUSED))
_define(operator.mul, lambda builder, a, b: builder.fmul(a, b, flags=_FUSED))
_define(operator.truediv, lambda builder, a, b: builder.fdiv(a, b))
_define(larger, _maximum)
