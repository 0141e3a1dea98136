"""Dense algebra for the start. BLAS and LAPACK round differently with different thread counts."""

import numpy as np
from numba import njit

from topiclab.core.arrays import Floats
from topiclab.models.lda.lanes import kernel, load, rows, store

_BLOCK = 64
_MOST_ROUNDS = 30
_ORTHOGONAL = 1e-6


def add_product(left: Floats, right: Floats, out: Floats, transposed: bool = False) -> None:
    """`out += left @ right`, or with `left` transposed. All three are tables."""
    strides = (1, left.shape[1]) if transposed else (left.shape[1], 1)
    _add_product(left.reshape(-1), *strides, rows(right), rows(out))


@kernel
def _add_product(left: Floats, down: int, across: int, right: np.ndarray, out: np.ndarray) -> None:
    for start in range(0, len(right), _BLOCK):
        for row in range(len(out)):
            lanes = load(out, row)
            for inner in range(start, min(start + _BLOCK, len(right))):
                lanes = lanes + load(right, inner) * left[np.uint64(row * down + inner * across)]
            store(out, row, lanes)


def eigen(gram: Floats) -> tuple[Floats, Floats]:
    """The eigenvalues of a Gram matrix, largest first, and its eigenvectors as columns."""
    vectors = gram.astype(np.float64)
    _orthogonalise(vectors)
    values = np.sqrt(np.square(vectors).sum(axis=1))
    order = np.argsort(-values, kind="stable")
    return values[order], (vectors / np.where(values > 0, values, 1)[:, None])[order].T


@njit(cache=True, nogil=True, error_model="numpy", fastmath={"reassoc", "contract"})
def _orthogonalise(vectors: Floats) -> None:
    """One-sided Jacobi: turn pairs of rows until every pair is at right angles."""
    size = len(vectors)
    for _ in range(_MOST_ROUNDS):
        turned = False
        for i in range(size):
            for j in range(i):
                first = second = overlap = 0.0
                for at in range(size):
                    first += vectors[i, at] * vectors[i, at]
                    second += vectors[j, at] * vectors[j, at]
                    overlap += vectors[i, at] * vectors[j, at]
                if abs(overlap) > _ORTHOGONAL * np.sqrt(first * second):
                    turned = True
                    angle = np.arctan(2 * overlap / (second - first)) / 2
                    cos, sin = np.cos(angle), np.sin(angle)
                    for at in range(size):
                        x, y = vectors[i, at], vectors[j, at]
                        vectors[i, at], vectors[j, at] = cos * x - sin * y, sin * x + cos * y
        if not turned:
            return
