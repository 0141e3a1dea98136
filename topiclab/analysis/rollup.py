"""From passages to documents, weighted by their numbers of terms."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from topiclab.core.arrays import Floats, Ints
from topiclab.core.prepared import Exclusion, Prepared


@dataclass(frozen=True, eq=False)
class Rollup:
    """`weights` is documents by matrix rows; a modelled document's row sums to 1."""

    weights: csr_array
    lengths: Ints
    exclusions: Ints

    def documents(self, passage_topic: Floats) -> Floats:
        return self.weights @ passage_topic


def roll_up(prepared: Prepared, documents: int) -> Rollup:
    modelled = prepared.matrix_rows >= 0
    parents, rows = prepared.passages.row[modelled], prepared.matrix_rows[modelled]
    terms = prepared.matrix.counts.sum(axis=1)[rows]
    lengths = np.bincount(parents, terms, minlength=documents).astype(np.int64)
    weights = csr_array(
        ((terms / lengths[parents]).astype(np.float32), (parents, rows)),
        shape=(documents, prepared.matrix.counts.shape[0]),
    )
    # Reasons are numbered from the least to the most telling.
    exclusions = np.zeros(documents, dtype=np.int8)
    np.maximum.at(exclusions, prepared.passages.row, prepared.exclusions.astype(np.int8))
    exclusions[lengths > 0] = Exclusion.NONE
    return Rollup(weights, lengths, exclusions)


def leading_columns(weights: Floats, signed: bool) -> Ints:
    """Each row's strongest topic, or -1 where all are equal: the method knows nothing of it."""
    strengths = np.abs(weights) if signed else weights
    stands_out = strengths.max(axis=1) > strengths.min(axis=1) * (strengths.shape[1] > 1)
    return np.where(stands_out, strengths.argmax(axis=1), -1)
