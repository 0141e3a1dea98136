"""Dense algebra for the start. BLAS and LAPACK round differently with different thread counts."""

import numpy as np
from numba import njit

from topiclab.core.arrays import Floats
from topiclab.core.progress import Progress
from topiclab.models.lda.lanes import kernel, load, padded, rows, store, table

# Rows are multiplied in blocks that fit the fastest cache.
_BLOCK_BYTES = 24_000
_MOST_ROUNDS = 30
_ORTHOGONAL, _SIMPLEST = 1e-6, 3e-4
# Of a column's squared length, less than this may be all rounding.
_LEAST_PIVOT = 1e-5

_vectorised = njit(cache=True, nogil=True, error_model="numpy", fastmath={"reassoc", "contract"})


def add_product(left: Floats, right: Floats, out: Floats, transposed: bool = False) -> None:
    """`out += left @ right`, or with `left` transposed. `right` and `out` are tables.

    `left` may be larger than is needed.
    """
    strides = (1, left.shape[1]) if transposed else (left.shape[1], 1)
    _add_product(left.reshape(-1), *strides, rows(right), rows(out))


def product(left: Floats, right: Floats, transposed: bool = False) -> Floats:
    """`left @ right`, or with `left` transposed, as a new table."""
    out = table(left.shape[transposed], right.shape[1])
    add_product(left, right, out, transposed)
    return out


@kernel
def _add_product(left: Floats, down: int, across: int, right: np.ndarray, out: np.ndarray) -> None:
    block = max(_BLOCK_BYTES // right.itemsize, 1)
    for start in range(0, len(right), block):
        for row in range(len(out)):
            lanes = load(out, row)
            for inner in range(start, min(start + block, len(right))):
                lanes = lanes + load(right, inner) * left[np.uint64(row * down + inner * across)]
            store(out, row, lanes)


def whitening(gram: Floats) -> Floats:
    """The triangular table that makes columns with this Gram matrix orthonormal, first to last.

    A column that depends on earlier ones comes out near zero.
    """
    both = np.hstack([gram, np.eye(len(gram))])
    _eliminate(both, _LEAST_PIVOT * both.diagonal() + 1e-60)
    return padded(both[:, len(gram) :].T, len(gram))


@_vectorised
def _eliminate(both: Floats, least: Floats) -> None:
    """Cholesky's method, which leaves the inverse of its factor where the identity was."""
    for i in range(len(both)):
        independent = both[i, i] > least[i]
        scale = max(both[i, i], least[i]) ** -0.5
        for at in range(both.shape[1]):
            both[i, at] *= scale
        for j in range(i + 1, len(both) if independent else 0):
            overlap = both[i, j]
            for at in range(both.shape[1]):
                both[j, at] -= overlap * both[i, at]


def eigen(gram: Floats) -> tuple[Floats, Floats]:
    """The eigenvalues of a Gram matrix, largest first, and its eigenvectors as columns."""
    vectors = gram.astype(np.float64)
    _orthogonalise(vectors)
    values = np.sqrt(np.square(vectors).sum(axis=1))
    order = np.argsort(-values, kind="stable")
    return values[order], (vectors / np.where(values > 0, values, 1)[:, None])[order].T


@_vectorised
def _orthogonalise(vectors: Floats) -> None:
    """One-sided Jacobi: turn pairs of rows until every pair is at right angles."""
    for _ in range(_MOST_ROUNDS):
        turned = False
        for i in range(len(vectors)):
            for j in range(i):
                first = second = overlap = 0.0
                for at in range(vectors.shape[1]):
                    first += vectors[i, at] * vectors[i, at]
                    second += vectors[j, at] * vectors[j, at]
                    overlap += vectors[i, at] * vectors[j, at]
                if abs(overlap) > _ORTHOGONAL * np.sqrt(first * second):
                    turned = True
                    _turn(vectors, i, j, np.arctan(2 * overlap / (first - second)) / 2)
        if not turned:
            return


def quartimax(vectors: Floats, progress: Progress) -> None:
    """Turn pairs of rows until no turn raises the sum of the entries' fourth powers.

    Each row then rests on as few columns as it can.
    """
    for done in range(_MOST_ROUNDS):
        progress(done / _MOST_ROUNDS, "Looking for a good start")
        if not _simplify(vectors):
            return


@_vectorised
def _simplify(vectors: Floats) -> bool:
    """Give each pair of rows its best turn. Tells whether any needed one."""
    turned = False
    for i in range(len(vectors)):
        for j in range(i):
            sine = cosine = np.float32(0)
            for at in range(vectors.shape[1]):
                x, y = vectors[i, at], vectors[j, at]
                real, imaginary = x * x - y * y, (x + x) * y
                sine += (real + real) * imaginary
                cosine += real * real - imaginary * imaginary
            angle = np.arctan2(sine, cosine) / 4
            if abs(angle) > _SIMPLEST:
                turned = True
                _turn(vectors, i, j, angle)
    return turned


@_vectorised
def _turn(vectors: Floats, i: int, j: int, angle: float) -> None:
    cos, sin = vectors.dtype.type(np.cos(angle)), vectors.dtype.type(np.sin(angle))
    first, second = vectors[i], vectors[j]
    for at in range(len(first)):
        x, y = first[at], second[at]
        first[at], second[at] = cos * x + sin * y, cos * y - sin * x
