"""The passages and documents that show a topic best, and those at its border."""

from collections.abc import Iterator

import numpy as np

from topiclab.core.arrays import Floats, Ints
from topiclab.core.memo import remembered
from topiclab.core.result import Result
from topiclab.models.weights import heaviest, weighted_counts

_CANDIDATES = 200
# A share measured on this many terms is trusted half as much as one measured on a long text.
_HALF_TRUST_TERMS = 5
_LIKENESS_PENALTY = 0.8


def representative_documents(result: Result, number: int, n: int) -> Ints:
    """The documents that the topic leads most clearly, without repeated texts."""
    matrix = result.prepared.matrix
    rows = np.flatnonzero(result.main_topic == number)
    rows = rows[np.isin(rows, matrix.documents, kind="table")]
    shares = result.document_topic[rows, result.index(number)]
    return rows[heaviest(_trusted(shares, result.lengths[rows]), n)]


def typical_passages(result: Result, number: int) -> Iterator[int]:
    """Rows of the matrix, best first: high in the topic, rich in its terms, unlike each other."""
    place = result.index(number)
    weights = result.passage_topic[:, place]
    rows = heaviest(_trusted(weights, _lengths(result)), _CANDIDATES)
    leads = np.abs(result.passage_topic[rows]).argmax(axis=1) == place
    rows = rows[leads] if leads.any() else rows
    profiles = weighted_counts(result.prepared.matrix.take(rows))
    likeness = profiles @ np.sqrt(np.abs(result.topic_term[place]))
    merit = np.abs(weights[rows]) * np.sqrt(likeness)
    merit /= max(merit.max(initial=0), np.finfo(np.float32).tiny)
    documents = result.prepared.matrix.documents[rows]
    nearest = np.zeros(len(rows))
    for _ in rows:
        chosen = int(np.argmax(merit - _LIKENESS_PENALTY * nearest))
        yield int(rows[chosen])
        overlap = profiles @ profiles[[chosen]].toarray()[0]
        nearest = np.maximum(nearest, np.maximum(overlap, 0.5 * (documents == documents[chosen])))
        merit[chosen] = -np.inf


def borderline_passages(result: Result, number: int) -> Iterator[tuple[int, int]]:
    """Rows of the matrix that the topic leads only narrowly, each with the runner-up's number."""
    place = result.index(number)
    leaders = remembered(
        ("passage leaders", result.weights_id), lambda: np.abs(result.passage_topic).argmax(axis=1)
    )
    rows = np.flatnonzero(leaders == place)
    if len(result.topics) < 2:
        return
    rivals = np.abs(result.passage_topic[rows])
    rivals[:, place] = -1
    for chosen in heaviest(
        _trusted(rivals.max(axis=1).clip(0), _lengths(result)[rows]), _CANDIDATES
    ):
        yield int(rows[chosen]), result.topics[int(rivals[chosen].argmax())].number


def _lengths(result: Result) -> Ints:
    matrix = result.prepared.matrix
    return remembered(("passage lengths", matrix.id), lambda: matrix.counts.sum(axis=1))


def _trusted(weights: Floats, lengths: Ints) -> Floats:
    return np.abs(weights) * lengths / (lengths + _HALF_TRUST_TERMS)
