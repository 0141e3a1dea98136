"""Rescaling and ranking counts and weights."""

import numpy as np
from scipy.sparse import csr_array

from topiclab.core.arrays import Floats, Ints
from topiclab.core.prepared import TermMatrix
from topiclab.models.method import Option

WEIGHTING = Option(
    "weighting",
    "Word weights",
    "TF-IDF plays down words that are in many documents; counts take words as they come.",
    "tf-idf",
    choices=("tf-idf", "counts"),
)


def shares(weights: Floats) -> Floats:
    """Rows scaled to sum to 1. A row of zeros becomes even."""
    scaled = np.array(weights, dtype=np.float32, order="C")
    scaled[~scaled.any(axis=1)] = 1
    scaled /= scaled.sum(axis=1, keepdims=True, dtype=np.float64).astype(np.float32)
    return scaled


def unit_rows(vectors: Floats) -> Floats:
    """Rows scaled to length 1, so that their products are cosines. Zeros stay zeros."""
    lengths = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return vectors / np.where(lengths > 0, lengths, 1)


def heaviest(weights: Floats, depth: int) -> Ints:
    """The columns of each row's `depth` largest weights, largest first; ties go to the lower.

    One row may be given alone, and may be empty.
    """
    if weights.ndim == 1:
        return heaviest(weights[None, :], depth)[0] if len(weights) else np.zeros(0, np.int64)
    depth = min(depth, weights.shape[1])
    cuts = np.partition(weights, -depth, axis=1)[:, -depth]
    top = np.empty((len(weights), depth), dtype=np.int64)
    for index, (row, cut) in enumerate(zip(weights, cuts, strict=True)):
        columns = np.flatnonzero(row >= cut)
        top[index] = columns[np.argsort(-row[columns], kind="stable")[:depth]]
    return top


def topic_sizes(passage_topic: Floats, matrix: TermMatrix, signed: bool) -> Floats:
    """Each topic's number of words, repeats included, or with signed weights its sum of squares."""
    if signed:
        return np.square(passage_topic).sum(axis=0, dtype=np.float64)
    words = matrix.copies * matrix.counts.sum(axis=1)
    return np.einsum("p,pt->t", words, passage_topic, dtype=np.float64)


def weighted_counts(matrix: TermMatrix, weighting: str = "tf-idf") -> csr_array:
    """The counts as floats, or their TF-IDF with damped counts and rows of length 1."""
    weights = matrix.counts.astype(np.float32)
    if weighting == "tf-idf":
        weights.data = _damped(weights.data) * matrix.idf[weights.indices].astype(np.float32)
        lengths = np.sqrt(weights.power(2).sum(axis=1))
        weights.data /= np.repeat(np.where(lengths > 0, lengths, 1), np.diff(weights.indptr))
    return weights


def _damped(counts: Floats) -> Floats:
    """One plus the logarithm, continued in a straight line to zero for fractions of a count."""
    return np.minimum(counts, 1) + np.log(np.maximum(counts, 1))
