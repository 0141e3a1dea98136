"""Soft spherical k-means that escapes poor optima by adding centres and merging them away again.

Hard k-means stops at any of countless near-equal boundaries, and the sweeps magnify the
difference. Soft memberships leave few optima, so that different seeds can find the same one.
"""

import numpy as np

from topiclab.core.arrays import Floats, Ints
from topiclab.core.progress import Progress
from topiclab.models.lda.crew import Crew
from topiclab.models.lda.dense import add_product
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

_MOST_POINTS, _POINTS_PER_CLUSTER = 8000, 1000
_CLIMBERS = 2
_WIDE_ROUNDS, _ROUNDS_PER_CLUSTER = 2, 1.5
_MOST_ROUNDS = 32
_TAKEN, _ADDED = 2, 4
_GROWN_STEPS, _MERGED_STEPS, _LAST_STEPS = 5, 10, 30
_MOMENTUM = 0.7
_LEAST_SHARPNESS = 20


def cluster(
    points: Floats,
    count: int,
    given: Floats,
    budget: float,
    random: np.random.Generator,
    crew: Crew,
    progress: Progress,
) -> Ints:
    """Each point's cluster. The first clusters keep the `given` directions as their centres.

    `points` is a table of unit rows, with more lanes than `count`. The search has as many rounds as
    `budget` is times the size of the table that it works on, within limits.
    """
    # Every seed clusters the same sample: the seed is there to vary the search, not the data.
    chosen = np.random.default_rng(0).permutation(len(points))[
        : min(_MOST_POINTS, _POINTS_PER_CLUSTER * count)
    ]
    sample = padded(points[chosen], points.shape[1])
    climbers = [_Climber(sample, count, _unit(given), own) for own in random.spawn(_CLIMBERS)]
    rounds = max(
        _WIDE_ROUNDS, int(min(budget / sample.size, _ROUNDS_PER_CLUSTER * count, _MOST_ROUNDS))
    )
    for done in range(rounds):
        progress(done / rounds, "Looking for a good start")
        crew.each(_Climber.climb, climbers)
    crew.each(_Climber.finish, climbers)
    progress(1, "Looking for a good start")
    centres = max(climbers, key=lambda climber: climber.score).centres
    cosines = table(*points.shape)
    add_product(points, padded(centres.T, points.shape[1]), cosines)
    return cosines[:, :count].argmax(axis=1)


class _Climber:
    """One search, and the best centres that it has found."""

    def __init__(
        self, points: Floats, count: int, given: Floats, random: np.random.Generator
    ) -> None:
        self.centres, self.score = given, -np.inf
        self._rounds = 0
        self._points, self._count, self._given, self._random = points, count, given, random
        self._axes = np.flatnonzero(points.any(axis=0)).max(initial=0) + 1
        # With less than about one for each dimension, the centres would run together.
        self._sharpness = np.float32(max(_LEAST_SHARPNESS, count))
        self._distances = np.ones(len(points))
        self._members = table(*points.shape)
        self._nearest, self._weights = np.zeros((2, len(points)), np.float32)

    def climb(self) -> None:
        """Add centres at points far from any, settle, merge back, settle, and keep what is better.

        The first rounds fill every spare lane. Merging soon only undoes that, so later rounds
        first take away a few centres at random.
        """
        self._rounds += 1
        kept, size = self.centres, self._points.shape[1]
        if self._rounds > _WIDE_ROUNDS:
            free = self._random.permutation(np.arange(len(self._given), self._count))
            kept, size = np.delete(kept, free[:_TAKEN], axis=0), self._count + _ADDED
        chances = self._distances / self._distances.sum()
        far = self._random.choice(self._points, size - len(kept), p=chances)
        _, sums, _ = self._settled(np.vstack([kept, far]), _GROWN_STEPS)
        merged = _merged(sums, self._count, len(self._given))
        centres, _, score = self._settled(self._centres(merged), _MERGED_STEPS)
        if score > self.score:
            self.centres, self.score = centres, score
            self._distances = np.maximum(1 - self._nearest.astype(np.float64), 1e-6)

    def finish(self) -> None:
        self.centres, _, self.score = self._settled(self.centres, _LAST_STEPS)

    def _centres(self, sums: Floats) -> Floats:
        return np.vstack([self._given, _unit(sums[len(self._given) :])])

    def _settled(self, centres: Floats, steps: int) -> tuple[Floats, Floats, float]:
        """After some steps of EM: the centres, the sum of each cluster's points, and the score."""
        width, ahead = self._points.shape[1], centres
        bar = table(1, width)
        bar[0, len(centres) :] = -4
        for step in range(steps):
            self._members[:] = bar
            add_product(self._points, padded(ahead.T[: self._axes], width), self._members)
            _soften(rows(self._members), self._sharpness, self._nearest, self._weights)
            sums = table(len(centres), width)
            add_product(self._members, self._points, sums, transposed=True)
            before, centres = centres, self._centres(sums)
            ahead = _unit(centres + _MOMENTUM * (centres - before)) if step else centres
        scores = self._nearest + np.log(self._weights) / self._sharpness
        return centres, sums, float(scores.sum(dtype=np.float64))


def _unit(vectors: Floats) -> Floats:
    return vectors / (np.sqrt(np.square(vectors).sum(axis=1, keepdims=True)) + 1e-20)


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
