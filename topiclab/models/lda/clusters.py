"""Spherical k-means that escapes poor optima by adding centres and merging them away again."""

import numpy as np

from topiclab.core.arrays import Floats, Ints
from topiclab.core.progress import Progress
from topiclab.models.lda.lanes import kernel, larger, largest, load, padded, rows, store, table

_MOST_POINTS = 8000
_STEPS = 3
_LAST_STEPS = 10


def cluster(
    points: Floats,
    count: int,
    given: Floats,
    rounds: int,
    random: np.random.Generator,
    progress: Progress,
) -> Ints:
    """Each point's cluster. The first clusters keep the `given` directions as their centres.

    `points` is a table of unit rows, with more lanes than `count`. A cluster is held as the sum of
    its points, whose length is what k-means raises.
    """
    width = points.shape[1]
    # Every seed clusters the same sample: the seed is there to vary the search, not the data.
    chosen = np.random.default_rng(0).permutation(len(points))[:_MOST_POINTS]
    sample = padded(points[chosen], width)
    best, best_score, distances = given, -1.0, np.ones(len(sample))
    for done in range(rounds):
        progress(done / rounds, "Looking for a good start")
        far = random.choice(len(sample), width - len(best), p=distances / distances.sum())
        sums, _ = _settled(sample, np.vstack([best, sample[far]]), given, _STEPS)
        sums, cosines = _settled(sample, _merged(sums, count, len(given)), given, _STEPS)
        if (score := cosines.sum(dtype=np.float64)) > best_score:
            best, best_score = sums, score
            distances = np.maximum(1 - cosines.astype(np.float64), 1e-6)
    best, _ = _settled(sample, best, given, _LAST_STEPS)
    return _assigned(points, best, given)[0]


def _settled(points: Floats, sums: Floats, given: Floats, steps: int) -> tuple[Floats, Floats]:
    """The clusters after some of Lloyd's steps, and each point's cosine with its centre."""
    for _ in range(steps):
        _, cosines, sums = _assigned(points, sums, given)
    return sums, cosines


def _assigned(points: Floats, sums: Floats, given: Floats) -> tuple[Ints, Floats, Floats]:
    width = points.shape[1]
    centres = np.vstack([given, sums[len(given) :]])
    centres /= np.sqrt(np.square(centres).sum(axis=1, keepdims=True)) + 1e-20
    used = np.flatnonzero(centres.any(axis=0)).max(initial=0) + 1
    constants = table(2, width)
    constants[0], constants[1, len(centres) :] = np.arange(width), -2
    labels, cosines = np.empty(len(points), np.int32), np.empty(len(points), np.float32)
    new_sums = table(len(centres), width)
    tables = points, padded(centres.T[:used], width), constants, new_sums
    _assign(points, *map(rows, tables), labels, cosines)
    return labels, cosines, new_sums


def _merged(sums: Floats, count: int, given: int) -> Floats:
    """Join the pair that costs least until `count` are left, never two given clusters."""
    sums = sums.astype(np.float64)
    gram = np.einsum("ik,jk->ij", sums, sums)
    barred = np.tri(len(sums), dtype=bool)
    barred[:given, :given] = True
    kept = list(range(len(sums)))
    while len(kept) > count:
        squares = gram.diagonal()
        joined = np.maximum(squares[:, None] + squares + 2 * gram, 0)
        lengths = np.sqrt(np.maximum(squares, 0))
        cost = np.where(barred, np.inf, lengths[:, None] + lengths - np.sqrt(joined))
        into, gone = divmod(int(cost.argmin()), len(sums))
        sums[into] += sums[gone]
        gram[into] += gram[gone]
        gram[:, into] += gram[:, gone]
        barred[gone] = barred[:, gone] = True
        kept.remove(gone)
    return sums[kept]


@kernel
def _assign(
    coordinates: Floats,
    points: np.ndarray,
    axes: np.ndarray,
    constants: np.ndarray,
    sums: np.ndarray,
    labels: Ints,
    cosines: Floats,
) -> None:
    """`axes` has a lane for each centre; `constants` is the lanes' numbers and a bar on spares."""
    for row in range(len(points)):
        scores = load(constants, 1)
        for axis in range(len(axes)):
            scores = scores + load(axes, axis) * coordinates[row, axis]
        cosines[row] = largest(scores)
        # Only the winning lane keeps its number: the others sink far below zero.
        labels[row] = largest(larger((scores - cosines[row]) * 1e30 + load(constants, 0), 0))
    for row in range(len(points)):
        store(sums, labels[row], load(sums, labels[row]) + load(points, row))
