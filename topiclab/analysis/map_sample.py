"""What a map draws: a sample of the documents or, when they are few and long, of passages."""

from dataclasses import dataclass

import numpy as np

from topiclab.analysis.rollup import leading_columns
from topiclab.core.arrays import Floats, Ints
from topiclab.core.memo import remembered
from topiclab.core.result import EXCLUDED, NO_CLEAR_TOPIC, Result

MOST_MAPPED = 20_000
_FEW_DOCUMENTS = 200


@dataclass(frozen=True, eq=False)
class Sample:
    """Dots in a random order that never changes, so that the first few are a fair sample too.

    Each stands for the text from character `starts` of document `rows`, and has `weights` of the
    topics and a main topic. They were drawn from `total`.
    """

    unit: str
    total: int
    rows: Ints
    starts: Ints
    weights: Floats
    main_topic: Ints


def map_sample(result: Result) -> Sample:
    return remembered(("map sample", result.weights_id), lambda: _draw(result))


def _shuffled(units: Ints) -> Ints:
    return np.random.default_rng(0).choice(units, min(len(units), MOST_MAPPED), replace=False)


def _draw(result: Result) -> Sample:
    documents = np.flatnonzero(result.main_topic != EXCLUDED)
    passages = np.flatnonzero(result.prepared.matrix_rows >= 0)
    if len(documents) >= min(_FEW_DOCUMENTS, len(passages)):
        rows = _shuffled(documents)
        weights, main = result.document_topic[rows], result.main_topic[rows]
        return Sample("document", len(documents), rows, np.zeros_like(rows), weights, main)
    drawn = _shuffled(passages)
    matrix_rows, places = result.prepared.matrix_rows[drawn], result.prepared.passages
    weights, main = result.passage_topic[matrix_rows], _main_topics(result, matrix_rows)
    return Sample("passage", len(passages), places.row[drawn], places.start[drawn], weights, main)


def _main_topics(result: Result, matrix_rows: Ints) -> Ints:
    weights = result.model.passage_topic[matrix_rows]
    topics = (*result.topics, *result.set_aside)
    merged = [weights[:, np.array(topic.members) - 1].sum(axis=1) for topic in topics]
    leading = leading_columns(np.column_stack(merged), result.signed)
    numbers = np.array([topic.number for topic in topics])
    return np.where(
        (leading >= 0) & (leading < len(result.topics)), numbers[leading], NO_CLEAR_TOPIC
    )
