"""Which topics are alike, and which occur together."""

import numpy as np

from topiclab.core.arrays import Floats
from topiclab.core.result import Result

_MOST_PASSAGES = 100_000


def word_similarity(result: Result) -> Floats:
    """Topics by topics: the cosine between their top words, from 0 to 1."""
    from topiclab.analysis.matching import cosines

    return cosines(result.topic_term, result.topic_term)


def co_occurrence(result: Result) -> Floats:
    """Topics by topics: the correlation of their shares over passages; NaN for a constant one."""
    step = -(-len(result.passage_topic) // _MOST_PASSAGES)
    with np.errstate(invalid="ignore", divide="ignore"):
        return np.atleast_2d(np.corrcoef(result.passage_topic[::step], rowvar=False))
