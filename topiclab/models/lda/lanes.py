"""A row of float32, one lane for each topic, as a single SIMD value inside numba kernels.

LLVM leaves short loops over topics scalar. A `<width x float>` value says what is meant, and LLVM
splits it into whatever registers the processor has: AVX-512, AVX2, SSE or NEON. The width is part
of a table's dtype, so numba compiles and caches each kernel once for each width.
"""

import operator
from collections.abc import Callable
from functools import cache, reduce
from typing import Any

import numpy as np
from llvmlite import ir
from numba import njit, types
from numba.core import cgutils
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable

from topiclab.core.arrays import Floats

kernel = njit(cache=True, nogil=True, error_model="numpy", no_cfunc_wrapper=True)

_CACHE_LINE = 64
_FLOAT, _INT = ir.FloatType(), ir.IntType(32)


def width_for(topics: int) -> int:
    """The lanes that hold this many topics. Widths are few, since each is compiled separately."""
    return max(8, 1 << (topics - 1).bit_length())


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
    def __init__(self, width: int) -> None:
        self.width = width
        super().__init__(f"Lanes({width})")


@register_model(Lanes)
class _LanesModel(models.PrimitiveModel):
    def __init__(self, manager: Any, lanes: Lanes) -> None:
        super().__init__(manager, lanes, ir.VectorType(_FLOAT, lanes.width))


def _address(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    array, index = signature.args[:2]
    data = context.make_array(array)(context, builder, arguments[0]).data
    vector = ir.VectorType(_FLOAT, array.dtype.size // 4)
    offset = context.cast(builder, arguments[1], index, types.intp)
    return builder.gep(builder.bitcast(data, vector.as_pointer()), [offset])


def _shuffle(builder: Any, vector: Any, order: list[int]) -> Any:
    return builder.shuffle_vector(vector, vector, ir.VectorType(_INT, len(order))(order))


def _spread(context: Any, builder: Any, value: Any, kind: Any, width: int) -> Any:
    """Lanes as they are; a number copied to every lane."""
    if isinstance(kind, Lanes):
        return value
    number = context.cast(builder, value, kind, types.float32)
    single = builder.insert_element(ir.VectorType(_FLOAT, 1)(ir.Undefined), number, _INT(0))
    return _shuffle(builder, single, [0] * width)


@intrinsic
def load(typing: Any, array: Any, index: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.load(_address(context, builder, signature, arguments), align=4)

    return Lanes(array.dtype.size // 4)(array, index), emit


@intrinsic
def store(typing: Any, array: Any, index: Any, value: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        lanes = _spread(context, builder, arguments[2], value, array.dtype.size // 4)
        builder.store(lanes, _address(context, builder, signature, arguments), align=4)
        return context.get_dummy_value()

    return types.void(array, index, value), emit


@intrinsic
def prefetch(typing: Any, array: Any, index: Any) -> Any:
    """Start fetching a row that will be needed soon."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        row = builder.bitcast(_address(context, builder, signature, arguments), cgutils.voidptr_t)
        kind = ir.FunctionType(ir.VoidType(), [cgutils.voidptr_t, _INT, _INT, _INT])
        fetch = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
        for offset in range(0, array.dtype.size, _CACHE_LINE):
            builder.call(fetch, [builder.gep(row, [_INT(offset)]), _INT(0), _INT(3), _INT(1)])
        return context.get_dummy_value()

    return types.void(array, index), emit


@intrinsic
def total(typing: Any, lanes: Any) -> Any:
    """The sum of the lanes, in an order that no compiler may change."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        def fold(vector: Any, size: int) -> Any:
            starts = range(0, vector.type.count, size)
            parts = [_shuffle(builder, vector, list(range(at, at + size))) for at in starts]
            return reduce(builder.fadd, parts)

        vector = arguments[0]
        for size in (16, 8, 4, 2, 1):
            if size < vector.type.count:
                vector = fold(vector, size)
        return builder.extract_element(vector, _INT(0))

    return types.float32(lanes), emit


def larger(lanes: Any, other: Any) -> Any:
    """The greater of the two in each lane; like the operators, it exists only inside kernels."""
    raise NotImplementedError


def _define(function: Callable[..., Any], instruction: Callable[[Any, Any, Any], Any]) -> None:
    """Give a function of two values its meaning for lanes with lanes or with a number."""

    @type_callable(function)
    def result_type(context: Any) -> Any:
        return lambda left, right: next((x for x in (left, right) if isinstance(x, Lanes)), None)

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        left, right = (
            _spread(context, builder, value, kind, signature.return_type.width)
            for value, kind in zip(arguments, signature.args, strict=True)
        )
        return instruction(builder, left, right)

    for kinds in ((Lanes, Lanes), (Lanes, types.Number), (types.Number, Lanes)):
        lower_builtin(function, *kinds)(emit)


_FUSED = ("contract",)
_define(operator.add, lambda builder, a, b: builder.fadd(a, b, flags=_FUSED))
_define(operator.sub, lambda builder, a, b: builder.fsub(a, b, flags=_FUSED))
_define(operator.mul, lambda builder, a, b: builder.fmul(a, b, flags=_FUSED))
_define(operator.truediv, lambda builder, a, b: builder.fdiv(a, b))
_define(larger, lambda builder, a, b: builder.select(builder.fcmp_ordered(">", a, b), a, b))
