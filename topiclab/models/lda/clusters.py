"""Soft spherical k-means that escapes poor optima by splitting clusters and merging others.

Hard k-means stops at any of countless near-equal boundaries, and the sweeps magnify the
difference. Soft memberships leave few optima, so that different seeds can find the same one.
"""

from dataclasses import dataclass

import numpy as np

from topiclab.core.arrays import Floats, Ints
from topiclab.core.progress import Progress
from topiclab.models.lda.crew import Crew
from topiclab.models.lda.dense import add_product, product
from topiclab.models.lda.lanes import (
    DOUBLING,
    kernel,
    largest,
    load,
    padded,
    rough_exp,
    rows,
    store,
    table,
    total,
)
from topiclab.models.weights import heaviest, unit_rows

_BLOCK = 2000
_FEWEST_SPLITS = 8
_GROWN_STEPS, _MERGED_STEPS, _FULL_STEPS = 5, 10, 20
_SPLIT_STEPS = 60
_WORTHWHILE = 1e-4
_LEAST_SHARPNESS = 20


@dataclass(frozen=True, eq=False)
class _Clusters:
    centres: Floats
    sums: Floats
    score: float


def cluster(
    points: Floats,
    sums: Floats,
    given: Floats,
    rounds: int,
    random: np.random.Generator,
    crew: Crew,
    progress: Progress,
) -> Floats:
    """The centres, found from the `sums` of some first clusters in at most so many `rounds`.

    `points` is a table of unit rows, with more lanes than there are clusters. The first centres
    keep the `given` directions.
    """
    count, given = len(sums), unit_rows(given)
    means = _Means(points, count, given, crew)
    best = means.settled(_merged(np.vstack([given, sums]), count, len(given)), _FULL_STEPS)
    splits = min(count, points.shape[1] - count, max(_FEWEST_SPLITS, count // 4))
    for done in range(rounds):
        progress(done / rounds, "Looking for a good start")
        grown = means.settled(_split(points, best.centres, splits, random), _GROWN_STEPS)
        tried = means.settled(_merged(grown.sums, count, len(given)), _MERGED_STEPS)
        if tried.score > best.score * (1 + _WORTHWHILE):
            best = tried
        elif not (splits := splits // 2):
            break
    return means.settled(best.sums, _FULL_STEPS).centres


def memberships(points: Floats, centres: Floats, count: int) -> tuple[Floats, float]:
    """A table of each point's share in each cluster, and how well the centres fit the points.

    The shares are as sharp as suits `count` clusters, so that scores can be compared.
    """
    # With less than about one for each dimension, the centres would run together.
    sharpness = np.float32(max(_LEAST_SHARPNESS, count))
    members = table(*points.shape)
    members[:, len(centres) :] = -4
    add_product(points, padded(centres.T, points.shape[1]), members)
    nearest, weights = np.zeros((2, len(points)), np.float32)
    _soften(rows(members), sharpness, nearest, weights)
    return members, float((nearest + np.log(weights) / sharpness).sum(dtype=np.float64))


class _Means:
    """Steps of EM on some points. They have no momentum, which would magnify small differences."""

    def __init__(self, points: Floats, count: int, given: Floats, crew: Crew) -> None:
        self._blocks = np.array_split(points, 1 << ((len(points) - 1) // _BLOCK).bit_length())
        self._count, self._given, self._crew = count, given, crew

    def settled(self, directions: Floats, steps: int) -> _Clusters:
        sums = directions
        for _ in range(steps):
            sums, score = self._step(self._centres(sums))
        return _Clusters(self._centres(sums), sums, score)

    def _step(self, centres: Floats) -> tuple[Floats, float]:
        def work(points: Floats) -> tuple[Floats, float]:
            members, score = memberships(points, centres, self._count)
            sums = table(len(centres), points.shape[1])
            add_product(members, points, sums, transposed=True)
            return sums, score

        sums, scores = zip(*self._crew.each(work, self._blocks), strict=True)
        return np.sum(sums, axis=0), sum(scores)

    def _centres(self, directions: Floats) -> Floats:
        return np.vstack([self._given, unit_rows(directions[len(self._given) :])])


def _split(points: Floats, centres: Floats, count: int, random: np.random.Generator) -> Floats:
    """The centres, with two in place of each of the `count` whose points spread the furthest.

    The direction of a cluster's spread comes from power iteration with a random start.
    """
    width = points.shape[1]
    labels = product(points, padded(centres.T, width))[:, : len(centres)].argmax(axis=1)
    own = centres[labels]
    offsets = padded(points - own * np.einsum("ij,ij->i", points, own)[:, None], width)
    directions: Floats = random.standard_normal(centres.shape)
    for _ in range(_SPLIT_STEPS):
        before, directions = padded(unit_rows(directions), width), table(*centres.shape)
        _stretch(rows(offsets), labels, rows(before), rows(directions))
    spreads = np.linalg.norm(directions, axis=1)
    sizes = np.bincount(labels, minlength=len(centres)) + 1
    widest = heaviest(spreads, count)
    steps = np.zeros_like(centres)
    steps[widest] = (unit_rows(directions) * np.sqrt(spreads / sizes)[:, None])[widest]
    return np.vstack([centres + steps, (centres - steps)[widest]])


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
def _soften(members: np.ndarray, sharpness: np.float32, nearest: Floats, weights: Floats) -> None:
    """Turn cosines into memberships, keeping each point's best cosine and its normaliser."""
    doublings = sharpness * np.float32(DOUBLING / np.log(2))
    for row in range(len(members)):
        cosines = load(members, row)
        nearest[row] = largest(cosines)
        shares = rough_exp((cosines - nearest[row]) * doublings)
        weights[row] = total(shares)
        store(members, row, shares * (np.float32(1) / weights[row]))


@kernel
def _stretch(offsets: np.ndarray, labels: Ints, before: np.ndarray, after: np.ndarray) -> None:
    """Multiply each cluster's direction by the scatter matrix of its points."""
    for row in range(len(offsets)):
        offset, label = load(offsets, row), labels[row]
        store(after, label, load(after, label) + offset * total(offset * load(before, label)))
