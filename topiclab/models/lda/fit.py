"""Fit LDA to a count matrix."""

import numpy as np
from scipy.sparse import csr_array

from topiclab.core.arrays import Floats
from topiclab.core.progress import Progress
from topiclab.models.lda.kernels import fold_in_documents, sweep_documents
from topiclab.models.lda.lanes import padded, rows, table, width_for

ALPHA, BETA, SWEEPS = 0.1, 0.1, 150


def _arrays(counts: csr_array) -> tuple[np.ndarray, ...]:
    return counts.indptr.astype(np.int64), counts.indices.astype(np.uint32), counts.data.astype("f")


def fit_lda(counts: csr_array, topics: int, seed: int, progress: Progress) -> tuple[Floats, Floats]:
    width, arrays = width_for(topics), _arrays(counts)
    shares = np.random.default_rng(seed).dirichlet(np.ones(topics), counts.shape[0])
    documents = padded(shares * counts.sum(axis=1)[:, None], width)
    terms = padded(counts.T @ shares, width)
    constants = padded(np.full((2, topics), ALPHA), width)
    for done in range(SWEEPS):
        progress(done / SWEEPS, "Finding topics")
        constants[1, :topics] = 1 / (terms.sum(axis=0)[:topics] + BETA * len(terms))
        following = table(len(terms), width)
        tables = map(rows, (documents, terms, following, constants))
        sweep_documents(*arrays, *tables, np.float32(BETA), rows(constants))
        terms = following
    topic_term = terms[:, :topics].T + BETA
    return topic_term / topic_term.sum(axis=1, keepdims=True), documents[:, :topics] + ALPHA


def fold_in(counts: csr_array, topic_term: Floats) -> Floats:
    topics, width = len(topic_term), width_for(len(topic_term))
    documents = table(counts.shape[0], width)
    tables = documents, padded(topic_term.T, width), padded(np.full((1, topics), ALPHA), width)
    fold_in_documents(*_arrays(counts), *map(rows, tables))
    return documents[:, :topics]
