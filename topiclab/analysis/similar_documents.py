"""The documents most like a given one, by their words or by their topics."""

import numpy as np

from topiclab.analysis.close_reading import matrix_rows
from topiclab.analysis.document_map import topic_directions
from topiclab.core.arrays import Floats, Ints
from topiclab.core.memo import remembered
from topiclab.core.result import Result
from topiclab.models.weights import heaviest, unit_rows, weighted_counts


def _by_words(result: Result, own: Ints) -> Floats:
    matrix = result.prepared.matrix
    weights = remembered(("tf-idf", matrix.id), lambda: weighted_counts(matrix))
    return weights @ unit_rows(weights[own].sum(axis=0))


def _by_topics(result: Result, row: int) -> Floats:
    directions = remembered(
        ("topic directions", result.weights_id),
        lambda: topic_directions(result.document_topic, result.signed),
    )
    return np.einsum("dt,t->d", directions, directions[row])[result.prepared.matrix.documents]


def similar_documents(
    result: Result, row: int, by_words: bool = True, count: int = 5
) -> tuple[Ints, Floats]:
    """Rows, the most similar first, and their similarity from 0 to 1. Copies are left out.

    By words it is the TF-IDF cosine with the other document's closest passage; by topics, the
    overlap of the two mixes (Bhattacharyya's coefficient, or the cosine of signed weights).
    """
    own = matrix_rows(result, row)
    if not len(own):
        return np.empty(0, dtype=np.int64), np.empty(0)
    documents = result.prepared.matrix.documents
    scores = _by_words(result, own) if by_words else _by_topics(result, row)
    scores[own] = 0
    best = np.zeros(len(result.corpus), dtype=scores.dtype)
    np.maximum.at(best, documents, scores)
    best[row] = 0
    rows = heaviest(best, count)
    rows = rows[best[rows] > 0]
    return rows, best[rows].clip(max=1)
