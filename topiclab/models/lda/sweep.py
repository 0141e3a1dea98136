"""The update: one pass over the non-zero counts, with no state kept for each token.

For a term `w` that is `c` times in document `d`, with expected counts `N`:

    own   ∝ (N_dk + α_k) (N_wk + β) / (N_k + Vβ)
    share ∝ (max(N_dk − own, 0) + α_k) (max(N_wk − c·own, 0) + β) / (N_k + Vβ)

and `c · share` is added to the next `N_dk` and `N_wk`. This is CVB0 (Asuncion et al. 2009), except
that the share to leave out is estimated again instead of stored. With nothing left out, and no
priors, it is a step of EM for pLSA.
"""

import numpy as np

from topiclab.core.arrays import Floats, Ints
from topiclab.models.lda.lanes import kernel, larger, load, prefetch, store, total
from topiclab.models.lda.shards import LOOK_AHEAD

TILE = LOOK_AHEAD

_ONE = np.float32(1)
# Momentum may shrink a count to this part of itself, never to zero or below.
_SLOWEST = np.float32(0.25)


@kernel
def sweep_documents(
    offsets: Ints,
    terms: Ints,
    counts: Floats,
    documents: np.ndarray,
    documents_ahead: np.ndarray,
    terms_ahead: np.ndarray,
    sums: np.ndarray,
    constants: np.ndarray,
    shares: np.ndarray,
    factors: Floats,
    beta: np.float32,
    momentum: np.float32,
    left_out: np.float32,
) -> None:
    """Renew the documents' counts, and add the terms' next counts to `sums`.

    The tables named `ahead` are the counts carried on by momentum, and `terms_ahead` includes β.
    `left_out` is how much of a token's own share is left out, from 0 to 1.
    `constants` is α and 1 / (N_k + Vβ). `shares` and `factors` are scratch for one tile of entries:
    three short loops over a tile let the processor overlap the sums and divisions of many entries.
    """
    alpha, scale = load(constants, 0), load(constants, 1)
    least = alpha * scale
    for row in range(len(documents)):
        document = (load(documents_ahead, row) + alpha) * scale
        renewed = alpha * 0
        for start in range(offsets[row], offsets[row + 1], TILE):
            first, size = np.uint64(start), np.uint64(min(TILE, offsets[row + 1] - start))
            for i in range(size):
                chance = total(document * load(terms_ahead, terms[first + i]))
                factors[i] = min(counts[first + i], _ONE) * left_out / chance
            for i in range(size):
                term, count = terms[first + i], counts[first + i]
                prefetch(sums, term)
                word = load(terms_ahead, term)
                own = document * word * factors[i]
                in_document = larger(document - own * scale, least)
                share = in_document * larger(word - own * max(count, _ONE), beta)
                store(shares, i, share)
                factors[i] = count / total(share)
            for i in range(size):
                term = terms[first + i]
                prefetch(terms_ahead, terms[first + i + size])
                renewed = renewed + load(shares, i) * factors[i]
                store(sums, term, load(sums, term) + load(shares, i) * factors[i])
        step = renewed - load(documents, row)
        store(documents, row, renewed)
        store(documents_ahead, row, larger(renewed + step * momentum, renewed * _SLOWEST))


@kernel
def renew_terms(
    first: int,
    last: int,
    sums: np.ndarray,
    terms: np.ndarray,
    terms_ahead: np.ndarray,
    totals: np.ndarray,
    beta: np.float32,
    momentum: np.float32,
) -> None:
    """Empty the shards' tables into some rows of `terms`.

    `totals` gets those rows' sum in `terms_ahead`, and how many words moved in each topic.
    """
    size = moved = load(totals, 0) * 0
    for term in range(first, last):
        renewed = load(totals, 0) * 0
        for at in range(term, len(sums), len(terms)):
            renewed = renewed + load(sums, at)
            store(sums, at, 0)
        step = renewed - load(terms, term)
        ahead = larger(renewed + step * momentum, renewed * _SLOWEST)
        store(terms, term, renewed)
        store(terms_ahead, term, ahead + beta)
        size = size + ahead
        moved = moved + larger(step, 0)
    store(totals, 0, size)
    store(totals, 1, moved)
