"""The loops over a count matrix's non-zeros. Tables come as `lanes.rows`."""

import numpy as np

from topiclab.core.arrays import Floats, Ints
from topiclab.models.lda.lanes import kernel, larger, load, prefetch, store, total

_AHEAD = 8


@kernel
def sweep_documents(
    offsets: Ints,
    terms: Ints,
    counts: Floats,
    documents: np.ndarray,
    term_topic: np.ndarray,
    next_term_topic: np.ndarray,
    constants: np.ndarray,
    beta: np.float32,
    sums: np.ndarray,
) -> None:
    alpha, scale = load(constants, 0), load(constants, 1)
    zero = alpha * 0
    alpha_gain, beta_gain = zero, zero
    last = len(terms) - 1
    for row in range(len(documents)):
        document = load(documents, row) + alpha
        next_document = zero
        for at in range(offsets[row], offsets[row + 1]):
            term, count = terms[at], counts[at]
            word = load(term_topic, term) + beta
            own = document * scale * word
            own = own * (np.float32(1) / total(own))
            in_document = larger(document - own, alpha) * scale
            in_topic = larger(word - own * count, beta)
            share = in_document * in_topic
            weight = count / total(share)
            next_document = next_document + share * weight
            store(next_term_topic, term, load(next_term_topic, term) + share * weight)
        store(documents, row, next_document)


@kernel
def fold_in_documents(
    offsets: Ints,
    terms: Ints,
    counts: Floats,
    documents: np.ndarray,
    term_topic: np.ndarray,
    constants: np.ndarray,
) -> None:
    alpha = load(constants, 0)
    for row in range(len(documents)):
        document = alpha * 0 + 1
        for _ in range(30):
            next_document = alpha
            for at in range(offsets[row], offsets[row + 1]):
                share = document * load(term_topic, terms[at])
                next_document = next_document + share * (counts[at] / total(share))
            document = next_document
        store(documents, row, document)
