"""A map on which documents with similar topics lie together (t-SNE)."""

from dataclasses import dataclass
from itertools import count

import numpy as np
import pandas as pd

from topiclab.analysis.map_sample import map_sample
from topiclab.core.arrays import Floats, Ints
from topiclab.core.errors import TopicLabError
from topiclab.core.memo import remembered
from topiclab.core.progress import Progress, silent
from topiclab.core.result import Result
from topiclab.models.weights import unit_rows

LANDMARKS = 1500
_FEWEST_DISTINCT = 4
_NEIGHBOURS = 3
_EARLY_STEPS, _LATE_STEPS = 100, 200
_STEPS_PER_REPORT = 25
_CHUNK = 1000


@dataclass(frozen=True, eq=False)
class DocumentMap:
    """The x and y of each dot of `map_sample`."""

    positions: Floats


def topic_directions(weights: Floats, signed: bool) -> Floats:
    """Rows whose distances compare topic mixes: Hellinger's for shares, else by angle."""
    return unit_rows(weights) if signed else np.sqrt(weights)


def _points(result: Result) -> tuple[Floats, Ints]:
    """The sampled documents' points, and the first of each distinct one."""

    def find() -> tuple[Floats, Ints]:
        points = topic_directions(map_sample(result).weights, result.signed)
        repeated = pd.DataFrame(points.round(3)).duplicated()
        return points, np.flatnonzero(~repeated)

    return remembered(("map points", result.weights_id), find)


def check_document_map(result: Result) -> None:
    if len(result.topics) < 2 or len(_points(result)[1]) < _FEWEST_DISTINCT:
        raise TopicLabError(
            f"A map needs two topics and {_FEWEST_DISTINCT} documents that differ in them: "
            "add documents or ask for more topics."
        )


def map_documents(result: Result, progress: Progress = silent) -> DocumentMap:
    """t-SNE places some distinct documents, and each other one goes beside its neighbours."""
    check_document_map(result)
    points, distinct = _points(result)
    landmarks = distinct[:LANDMARKS]
    anchors = _tsne(points[landmarks], progress)
    positions = _beside_neighbours(points, points[landmarks], anchors)
    positions[landmarks] = anchors
    return DocumentMap(positions.astype(np.float32))


def _tsne(points: Floats, progress: Progress) -> Floats:
    from openTSNE import TSNE

    steps = count(0, _STEPS_PER_REPORT)

    def report(*_: object) -> None:
        progress(next(steps) / (_EARLY_STEPS + _LATE_STEPS), "Placing documents on the map")

    report()
    embedding = TSNE(
        perplexity=min(30, (len(points) - 1) / 3),
        early_exaggeration_iter=_EARLY_STEPS,
        n_iter=_LATE_STEPS,
        negative_gradient_method="bh",
        theta=0.8,
        neighbors="exact",
        callbacks=report,
        callbacks_every_iters=_STEPS_PER_REPORT,
        n_jobs=1,
        random_state=0,
    ).fit(points.astype(np.float64))
    return np.array(embedding)


def _nearest(points: Floats, landmarks: Floats, depth: int) -> Ints:
    """Each point's `depth` nearest landmarks, the nearest first."""
    half_squares = (landmarks**2).sum(axis=1) / 2
    nearest = np.empty((len(points), depth), dtype=np.int64)
    for start in range(0, len(points), _CHUNK):
        closeness = points[start : start + _CHUNK] @ landmarks.T - half_squares
        for rank in range(depth):
            nearest[start : start + _CHUNK, rank] = best = closeness.argmax(axis=1)
            closeness[np.arange(len(best)), best] = -np.inf
    return nearest


def _beside_neighbours(points: Floats, landmarks: Floats, anchors: Floats) -> Floats:
    """At the median of the nearest landmarks, scattered over the room that a landmark has."""
    nearest = _nearest(points, landmarks, _NEIGHBOURS)
    centres = np.median(anchors[nearest], axis=1)
    third = _nearest(anchors, anchors, _NEIGHBOURS + 1)[:, -1]
    room = np.median(np.linalg.norm(anchors - anchors[third], axis=1))
    span = np.ptp(anchors, axis=0).max()
    spread = np.clip(0.7 * room, span / 300, span / 60)
    return centres + np.random.default_rng(0).normal(0, spread, centres.shape)
