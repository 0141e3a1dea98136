"""Passages' shares of topics that are already known, and the chances that follow from them."""

import numpy as np
from scipy.sparse import csr_array

from topiclab.core.arrays import Floats

_PRIOR = 0.1
_FLOOR = 1e-20
_BLOCK_WEIGHTS = 1_000_000


def fold_in(counts: csr_array, topic_term: Floats, prior: Floats | float = _PRIOR) -> Floats:
    """Passages by topics, for any method's topics: also those that give a term no weight."""
    from topiclab.models.lda import fold_in as engine

    return engine.fold_in(counts, np.maximum(topic_term, _FLOOR), np.full(len(topic_term), prior))


def term_chances(counts: csr_array, passage_topic: Floats, topic_term: Floats) -> Floats:
    """For each stored count, the chance that the model gives its term in its passage."""
    rows, terms = counts.tocoo().coords
    term_topic = np.ascontiguousarray(topic_term.T)
    chances = np.empty(len(rows))
    step = _BLOCK_WEIGHTS // len(topic_term)
    for start in range(0, len(rows), step):
        block = slice(start, start + step)
        chances[block] = np.einsum("et,et->e", passage_topic[rows[block]], term_topic[terms[block]])
    return chances
