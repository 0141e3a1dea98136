"""Place documents on the main axes of a regularised correspondence analysis.

Dividing by the square roots of the margins makes the axes follow association and not frequency;
adding to the margins keeps rare terms and short documents from claiming axes of their own.
"""

from dataclasses import replace

import numpy as np

from topiclab.core.arrays import Floats, Ints
from topiclab.core.progress import Progress
from topiclab.models.lda.dense import add_product, eigen
from topiclab.models.lda.lanes import kernel, load, padded, prefetch, rows, store, table, width_for
from topiclab.models.lda.shards import LOOK_AHEAD, Shard, ShardedCounts

_SPARE_AXES = 10
_DOCUMENT_MARGIN, _TERM_MARGIN = 1.0, 0.1
_STEPS_PER_ROUND = 2
_FADE = 0.1
_POWER = 0.25
_NEGLIGIBLE = 1e-7


def embed(
    data: ShardedCounts, axes: int, rounds: int, random: np.random.Generator, progress: Progress
) -> Floats:
    """A table of unit rows, found by subspace iteration from random directions."""
    data = _standardised(data)
    width = width_for(axes + _SPARE_AXES)
    basis, product = table(len(data.frequencies), width), table(len(data.frequencies), width)
    random.random(dtype=np.float32, out=basis)
    basis -= 0.5
    points, sums = table(len(data.lengths), width), data.term_tables(width)
    grams = np.zeros((len(data.shards), width, width), np.float32)
    shift = np.float32(0)

    def project(shard: Shard, back: bool = True) -> None:
        tables = basis, points[shard.documents], sums[shard.number]
        _project(*data.entries(shard), *map(rows, tables), back)

    def collect(shard: Shard) -> None:
        basis[shard.terms] *= -shift
        for shard_sums in sums[:, shard.terms]:
            basis[shard.terms] += shard_sums
            shard_sums[:] = 0

    def measure(shard: Shard) -> None:
        grams[shard.number] = 0
        add_product(basis[shard.terms], basis[shard.terms], grams[shard.number], transposed=True)

    def turn(shard: Shard) -> None:
        product[shard.terms] = 0
        add_product(basis[shard.terms], rotation, product[shard.terms])

    for done in range(rounds):
        for step in range(_STEPS_PER_ROUND):
            progress((done + step / _STEPS_PER_ROUND) / rounds, "Looking for a good start")
            data.each(project)
            data.each(collect)
        data.each(measure)
        squares, vectors = eigen(grams.sum(axis=0))
        rotation = padded(vectors / np.sqrt(squares + _NEGLIGIBLE * squares[0]), width)
        data.each(turn)
        basis, product = product, basis
        values = squares ** (0.5 / _STEPS_PER_ROUND) + shift
        # Centring the unwanted eigenvalues on zero doubles the speed at which they die away.
        shift = np.float32(values[-1] / 2 if done else 0)
    data.each(lambda shard: project(shard, back=False))
    points *= _axis_weights(values, axes).astype(np.float32)
    points /= np.sqrt(np.einsum("ij,ij->i", points, points))[:, None] + np.float32(1e-20)
    return points


def _axis_weights(values: Floats, axes: int) -> Floats:
    """Axes past the last fade out, so that it matters little which of two near ties came first."""
    values = values + _NEGLIGIBLE * values[0]
    return np.clip(1 + (values / values[axes - 1] - 1) / _FADE, 0, 1) * values ** (_POWER - 0.5)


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
