"""Passages' shares of topics that are already known."""

import numpy as np
from numba import njit
from scipy.sparse import csr_array

from topiclab.core.arrays import Floats, Ints

_STEPS = 30
_PRIOR = 0.1


def fold_in(counts: csr_array, topic_term: Floats, prior: Floats | float = _PRIOR) -> Floats:
    """Passages by topics, by EM from even shares. A row never depends on the other rows."""
    _check_shapes(counts, topic_term)
    passage_topic = np.empty((counts.shape[0], len(topic_term)), dtype=np.float32)
    priors = np.full(len(topic_term), prior, dtype=np.float32)
    _fold(*_parts(counts), _by_term(topic_term), priors, passage_topic)
    return passage_topic


def term_chances(counts: csr_array, passage_topic: Floats, topic_term: Floats) -> Floats:
    """For each stored count, the chance that the model gives its term in its passage."""
    _check_shapes(counts, topic_term, passage_topic)
    offsets, terms, _ = _parts(counts)
    shares = np.ascontiguousarray(passage_topic, dtype=np.float32)
    return _chances(offsets, terms, shares, _by_term(topic_term))


def _check_shapes(
    counts: csr_array, topic_term: Floats, passage_topic: Floats | None = None
) -> None:
    """The kernels check no bounds, and these arrays may come from a damaged project."""
    rows, terms = counts.shape
    fits = passage_topic is None or passage_topic.shape == (rows, len(topic_term))
    if not fits or topic_term.shape[1] != terms:
        raise ValueError("The model and the counts differ in shape")


def _parts(counts: csr_array) -> tuple[Ints, Ints, Floats]:
    """Fixed types, so that each kernel is compiled once."""
    return (
        counts.indptr.astype(np.int64),
        counts.indices.astype(np.int32),
        counts.data.astype(np.float32),
    )


def _by_term(topic_term: Floats) -> Floats:
    return np.array(topic_term.T, dtype=np.float32, order="C")


@njit(cache=True, nogil=True, fastmath=True)
def _fold(
    offsets: Ints, terms: Ints, counts: Floats, term_topic: Floats, priors: Floats, shares: Floats
) -> None:
    topics = len(priors)
    gathered = np.empty(topics, dtype=np.float32)
    for row in range(len(shares)):
        share = shares[row]
        share[:] = 1 / topics
        for _ in range(_STEPS):
            gathered[:] = 0
            for entry in range(offsets[row], offsets[row + 1]):
                weights = term_topic[terms[entry]]
                chance = np.float32(1e-30)
                for topic in range(topics):
                    chance += share[topic] * weights[topic]
                scale = counts[entry] / chance
                for topic in range(topics):
                    gathered[topic] += scale * weights[topic]
            total = np.float32(0)
            for topic in range(topics):
                share[topic] = share[topic] * gathered[topic] + priors[topic]
                total += share[topic]
            for topic in range(topics):
                share[topic] /= total


@njit(cache=True, nogil=True)
def _chances(offsets: Ints, terms: Ints, shares: Floats, term_topic: Floats) -> Floats:
    chances = np.zeros(len(terms))
    for row in range(len(shares)):
        for entry in range(offsets[row], offsets[row + 1]):
            for topic in range(shares.shape[1]):
                chances[entry] += shares[row, topic] * term_topic[terms[entry], topic]
    return chances
