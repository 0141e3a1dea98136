"""Place documents on the main axes of a regularised correspondence analysis.

Dividing by the square roots of the margins makes the axes follow association and not frequency;
adding to the margins keeps rare terms and short documents from claiming axes of their own.
"""

from dataclasses import replace

import numpy as np

from topiclab.core.arrays import Floats, Ints
from topiclab.core.progress import Progress
from topiclab.models.lda.dense import eigen, product, whitening
from topiclab.models.lda.lanes import kernel, load, padded, prefetch, rows, store, table, width_for
from topiclab.models.lda.shards import LOOK_AHEAD, Shard, ShardedCounts

_SPARE_AXES = 10
_DOCUMENT_MARGIN, _TERM_MARGIN = 1.0, 0.1
_FIRST_STEPS, _LONGEST_ROUND = 2, 4
# Between two orthonormalisations, the first axis may outgrow the last this much in float32.
_MOST_GROWTH = 1e5
# Where the eigenvalues are too close for a step to gain this much, no axis is better than the next.
_LEAST_GAIN = 0.35
_NEGLIGIBLE = 1e-6


def embed(
    data: ShardedCounts, axes: int, accuracy: float, random: np.random.Generator, progress: Progress
) -> tuple[Floats, Floats]:
    """A table of documents by axes, and the axes' eigenvalues: its columns' sums of squares.

    Iteration from random directions finds the first `axes` with an error of about exp(-`accuracy`)
    times the one that it began with. A few more follow them, less exact.
    """
    subspace = _Subspace(_standardised(data), width_for(axes + _SPARE_AXES), random)
    subspace.iterate(_FIRST_STEPS, 0)
    gained, steps, least = 0.0, _FIRST_STEPS, 0.0
    while gained < accuracy:
        progress(gained / accuracy, "Looking for a good start")
        values = subspace.iterate(steps, least)
        if least:
            gained += steps * max(_gain(values[axes - 1], least), _LEAST_GAIN)
        least = values[-1] + _NEGLIGIBLE * values[0]
        safe = max(1, int(np.log(_MOST_GROWTH) / _gain(values[0], least)))
        steps = min(safe, steps + 1, _LONGEST_ROUND)
    return subspace.main_axes(axes + _SPARE_AXES // 2)


def _gain(value: float, least: float) -> float:
    """The log of how much a step favours this eigenvalue over all that are below `least`."""
    return float(np.arccosh(max(2 * value / least - 1, 1.001)))


class _Subspace:
    """Directions among the terms, which turn towards the main axes."""

    def __init__(self, data: ShardedCounts, width: int, random: np.random.Generator) -> None:
        self._data, self._width = data, width
        self._basis, self._before = (table(len(data.frequencies), width) for _ in range(2))
        random.random(dtype=np.float32, out=self._basis)
        self._basis -= 0.5
        self._points, self._sums = table(len(data.lengths), width), data.term_tables(width)

    def iterate(self, steps: int, least: float) -> Floats:
        """Steps of Chebyshev's recurrence, which damps eigenvalues below `least` the fastest.

        Gives the eigenvalues as estimated before them, largest first.
        """
        estimates = [self._step(np.float32(least / 2)) for _ in range(steps)]
        turn = whitening(self._gram(self._basis))
        self._turn(self._basis, turn)
        self._turn(self._before, turn)
        return np.sort(estimates[0])[::-1]

    def main_axes(self, axes: int) -> tuple[Floats, Floats]:
        self._project(back=False)
        values, vectors = eigen(self._gram(self._points))
        self._turn(self._points, padded(vectors[:, :axes], self._width))
        return self._points, values[:axes] + _NEGLIGIBLE * values[0]

    def _step(self, centre: np.float32) -> Floats:
        self._project(back=True)
        values = table(len(self._data.shards), self._width)
        tables = self._sums, self._basis, self._before, values
        self._data.each(
            lambda shard: _advance(
                shard.number, shard.terms.start, shard.terms.stop, *map(rows, tables), centre
            )
        )
        self._basis, self._before = self._before, self._basis
        return values.sum(axis=0, dtype=np.float64)

    def _project(self, back: bool) -> None:
        def work(shard: Shard) -> None:
            tables = self._basis, self._points[shard.documents], self._sums[shard.number]
            _project(*self._data.entries(shard), *map(rows, tables), back)

        self._data.each(work)

    def _gram(self, values: Floats) -> Floats:
        parts = np.array_split(values, len(self._data.shards))
        grams = self._data.crew.each(lambda part: product(part, part, transposed=True), parts)
        return np.sum(grams, axis=0, dtype=np.float64)

    def _turn(self, values: Floats, turn: Floats) -> None:
        parts = np.array_split(values, len(self._data.shards))
        self._data.crew.each(lambda part: np.copyto(part, product(part, turn)), parts)


def _standardised(data: ShardedCounts) -> ShardedCounts:
    weights = np.log1p(data.counts)
    documents, terms = np.zeros(len(data.lengths)), np.zeros(len(data.frequencies))
    _add_margins(data.offsets, data.terms, weights, documents, terms)
    for margin, added in ((documents, _DOCUMENT_MARGIN), (terms, _TERM_MARGIN)):
        margin[:] = (margin + added * margin[margin > 0].mean()) ** -0.5
    weights *= np.repeat(documents.astype(np.float32), np.diff(data.offsets))
    weights *= terms.astype(np.float32)[data.terms[: len(weights)]]
    return replace(data, counts=weights)


@kernel
def _add_margins(
    offsets: Ints, terms: Ints, weights: Floats, by_document: Floats, by_term: Floats
) -> None:
    for row in range(len(by_document)):
        for at in range(offsets[row], offsets[row + 1]):
            by_document[row] += weights[at]
            by_term[terms[at]] += weights[at]


@kernel
def _project(
    offsets: Ints,
    terms: Ints,
    weights: Floats,
    basis: np.ndarray,
    points: np.ndarray,
    sums: np.ndarray,
    back: bool,
) -> None:
    """`points = X @ basis`, and if `back`, `sums += X.T @ points`."""
    for row in range(len(points)):
        point = load(basis, 0) * 0
        for at in range(np.uint64(offsets[row]), np.uint64(offsets[row + 1])):
            prefetch(basis, terms[at + np.uint64(LOOK_AHEAD // 2)])
            point = point + load(basis, terms[at]) * weights[at]
        store(points, row, point)
        if back:
            for at in range(np.uint64(offsets[row]), np.uint64(offsets[row + 1])):
                prefetch(sums, terms[at + np.uint64(LOOK_AHEAD // 2)])
                store(sums, terms[at], load(sums, terms[at]) + point * weights[at])


@kernel
def _advance(
    shard: int,
    first: int,
    last: int,
    sums: np.ndarray,
    basis: np.ndarray,
    before: np.ndarray,
    values: np.ndarray,
    centre: np.float32,
) -> None:
    """Empty the shards' tables, and put some rows of the next basis where the one before was.

    `values` gets those rows' part of each direction's Rayleigh quotient.
    """
    quotients, momentum = load(values, shard), centre * centre / np.float32(4)
    for term in range(first, last):
        image = quotients * 0
        for at in range(term, len(sums), len(basis)):
            image = image + load(sums, at)
            store(sums, at, 0)
        quotients = quotients + image * load(basis, term)
        store(before, term, image - load(basis, term) * centre - load(before, term) * momentum)
    store(values, shard, quotients)
