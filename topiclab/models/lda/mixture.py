"""Anneal a mixture in which each document has one topic.

The LDA sweep moves one word at a time, and a short document's words hold each other in place.
Here whole documents move, softly at first, which carries different starts to the same optimum.
"""

import numpy as np

from topiclab.core.arrays import Floats, Ints
from topiclab.core.progress import Progress
from topiclab.models.lda.lanes import (
    DOUBLING,
    LOG_OF_ONE,
    kernel,
    larger,
    largest,
    load,
    padded,
    prefetch,
    rough_exp,
    rough_log,
    rows,
    store,
    total,
)
from topiclab.models.lda.shards import LOOK_AHEAD, Shard
from topiclab.models.lda.state import State

_SOFTEST, _HARDEST = 1.2, 2.5
_LEAST_LOG = -30 * DOUBLING


def anneal(state: State, steps: int, progress: Progress) -> None:
    data = state.data
    in_use = padded(np.ones((1, state.topics)), state.terms.shape[1])

    def work(shard: Shard) -> None:
        documents = state.documents[shard.documents]
        tables = documents, state.terms_ahead, state.sums[shard.number], state.constants, in_use
        _move_documents(
            *data.entries(shard),
            data.lengths[shard.documents],
            *map(rows, tables),
            np.float32(state.beta),
            hardness,
        )

    for done in range(steps):
        progress(done / steps, "Grouping documents")
        hardness = np.float32(_SOFTEST * (_HARDEST / _SOFTEST) ** (done / steps))
        data.each(work)
        state.renew()
    state.documents_ahead[:] = state.documents


@kernel
def _move_documents(
    offsets: Ints,
    terms: Ints,
    counts: Floats,
    lengths: Floats,
    documents: np.ndarray,
    words: np.ndarray,
    sums: np.ndarray,
    constants: np.ndarray,
    in_use: np.ndarray,
    beta: np.float32,
    hardness: np.float32,
) -> None:
    """Share each document among topics by its likelihood under the other documents' counts.

    The likelihood is raised to hardness / √length, so long documents are no surer than short ones.
    """
    # Spare lanes get the least chance that a float holds, so that they never set the maximum.
    scale = rough_log(load(constants, 1)) - LOG_OF_ONE
    for row in range(len(documents)):
        length = max(lengths[row], np.float32(1e-6))
        own = load(documents, row) * (np.float32(1) / length)
        entries = range(np.uint64(offsets[row]), np.uint64(offsets[row + 1]))
        logs = scale * length
        for at in entries:
            prefetch(words, terms[at + np.uint64(LOOK_AHEAD // 2)])
            others = larger(load(words, terms[at]) - own * counts[at], beta)
            logs = logs + (rough_log(others) - LOG_OF_ONE) * counts[at]
        logs = (logs - largest(logs)) * min(hardness / np.sqrt(length), np.float32(1))
        shares = rough_exp(larger(logs, _LEAST_LOG) + LOG_OF_ONE) * load(in_use, 0)
        shares = shares * (np.float32(1) / total(shares))
        for at in entries:
            prefetch(sums, terms[at + np.uint64(LOOK_AHEAD // 2)])
            store(sums, terms[at], load(sums, terms[at]) + shares * counts[at])
        store(documents, row, shares * lengths[row])
