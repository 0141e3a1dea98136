"""Pair the topics of two models one to one, by the cosine between their top words."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from topiclab.core.arrays import Floats, Ints, Mask
from topiclab.models.weights import heaviest

TOP_WORDS = 20
FOUND_ABOVE = 0.7


@dataclass(frozen=True, eq=False)
class Matches:
    """For each topic of the first set, the position of its partner in the second, and their cosine.

    Topics left over when the second set is smaller have partner -1 and cosine 0.
    """

    partner: Ints
    cosine: Floats

    @property
    def found(self) -> Mask:
        """Which topics have a partner close enough to count as the same topic."""
        return self.cosine > FOUND_ABOVE


def top_words(topic_term: Floats | csr_array, n: int = TOP_WORDS) -> csr_array:
    """Topics by terms, with only each topic's `n` weights of largest size left."""
    columns = np.arange(topic_term.shape[1])
    if isinstance(topic_term, csr_array):
        columns = np.union1d(topic_term.indices, [0])
        weights = topic_term[:, columns].toarray()
    else:
        weights = topic_term
    top = np.sort(heaviest(np.abs(weights), n), axis=1)
    kept = np.take_along_axis(weights, top, axis=1).ravel()
    offsets = np.arange(len(top) + 1) * top.shape[1]
    words = csr_array((kept, columns[top].ravel(), offsets), shape=topic_term.shape)
    words.eliminate_zeros()
    return words


def cosines(
    first: Floats | csr_array,
    second: Floats | csr_array,
    first_vocabulary: Sequence[str] | None = None,
    second_vocabulary: Sequence[str] | None = None,
) -> Floats:
    """First topics by second topics, from 0 to 1. Give the vocabularies when they differ.

    A signed topic and its mirror image are the same topic, so the cosine's sign is dropped.
    """
    left, right = _unit_rows(top_words(first)), _unit_rows(top_words(second))
    if first_vocabulary is not None and second_vocabulary is not None:
        columns = {second_vocabulary[term]: term for term in right.indices}
        shared = [term for term in np.unique(left.indices) if first_vocabulary[term] in columns]
        left = left[:, shared]
        right = right[:, [columns[first_vocabulary[term]] for term in shared]]
    return np.minimum(np.abs((left @ right.T).toarray()), 1.0)


def match_topics(
    first: Floats | csr_array,
    second: Floats | csr_array,
    first_vocabulary: Sequence[str] | None = None,
    second_vocabulary: Sequence[str] | None = None,
) -> Matches:
    """The best one-to-one pairing of two topic-by-term arrays, which may differ in size."""
    return pair_up(cosines(first, second, first_vocabulary, second_vocabulary))


def pair_up(similarity: Floats) -> Matches:
    """The pairing that finds the most topics and, among those, has the largest total cosine."""
    from scipy.optimize import linear_sum_assignment

    bonus = len(similarity) * (similarity > FOUND_ABOVE)
    rows, columns = linear_sum_assignment(similarity + bonus, maximize=True)
    partner, cosine = np.full(len(similarity), -1), np.zeros(len(similarity))
    partner[rows], cosine[rows] = columns, similarity[rows, columns]
    return Matches(partner, cosine)


def _unit_rows(words: csr_array) -> csr_array:
    # Square roots keep one dominant word from making two topics look alike on its own.
    roots = words.astype(np.float64)
    roots.data = np.sign(roots.data) * np.sqrt(np.abs(roots.data))
    lengths = np.sqrt(roots.power(2).sum(axis=1))
    roots.data /= np.repeat(lengths, np.diff(roots.indptr))
    return roots
