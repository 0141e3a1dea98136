"""A topic's terms, set against how common they are in the whole corpus."""

import numpy as np
import pandas as pd

from topiclab.core.arrays import Floats, Ints
from topiclab.core.memo import remembered
from topiclab.core.prepared import TermMatrix
from topiclab.core.result import Result
from topiclab.models.weights import heaviest


def term_counts(matrix: TermMatrix) -> Ints:
    """How often each term occurs in the modelled text, in which a repeated text counts once."""
    return remembered(("term counts", matrix.id), lambda: matrix.counts.sum(axis=0))


def term_relevance(weights: Floats, counts: Ints, balance: float) -> Floats:
    """Sievert and Shirley's relevance: by weight at `balance` 1, by lift over the corpus at 0."""
    overall = np.maximum(counts, 1) / counts.sum()
    return np.log(np.maximum(weights, np.finfo(np.float32).tiny)) - (1 - balance) * np.log(overall)


def top_terms(result: Result, number: int, n: int = 10, relevance: float = 1.0) -> pd.DataFrame:
    """The topic's `n` most relevant terms; with signed weights, those of largest size.

    Columns: `term`; `weight` in the topic; `overall`, its share of all words; `count`, its
    occurrences in the corpus; and `topic_count`, the model's estimate of how many of those belong
    to this topic (NaN with signed weights).
    """
    place = result.index(number)
    weights = result.topic_term[place]
    matrix = result.prepared.matrix
    counts = term_counts(matrix)
    scores = np.abs(weights) if result.signed else term_relevance(weights, counts, relevance)
    if not result.signed and relevance < 1:
        # A term that the topic would not use even once owes its lift to smoothing alone.
        expected = weights * result.topics[place].share * counts.sum()
        scores = np.where(expected >= min(0.5, expected.max()), scores, scores - 1000)
    terms = heaviest(scores, n)
    return pd.DataFrame(
        {
            "term": [matrix.vocabulary[term] for term in terms],
            "weight": weights[terms],
            "overall": counts[terms] / counts.sum(),
            "count": counts[terms],
            "topic_count": np.nan
            if result.signed
            else counts[terms] * term_topics(result, terms)[place],
        }
    )


def term_topics(result: Result, terms: Ints) -> Floats:
    """Topics by terms: the part of each term's uses that falls to each topic that is shown."""
    shares = np.array([topic.share for topic in result.topics])
    uses = shares[:, None] * result.topic_term[:, terms]
    total = uses.sum(axis=0)
    for topic in result.set_aside:
        members = result.model.topic_term[np.array(topic.members) - 1]
        total += topic.share * members[:, terms].mean(axis=0)
    return uses / np.maximum(total, np.finfo(np.float32).tiny)
