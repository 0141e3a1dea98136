"""Anneal a mixture in which each document has one topic.

The LDA sweep moves one word at a time, and a short document's words hold each other in place.
Here whole documents move, softly at first, which carries different starts to the same optimum.
"""

import numpy as np

from topiclab.core.arrays import Floats, Ints
from topiclab.core.progress import Progress
from topiclab.models.lda.lanes import (
    DOUBLING,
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
# On sparse counts even the softest step can melt the topics into one, so doubt hardens the next.
_LEAST_SURENESS, _RESCUE = 0.75, 1.3
_SHORT, _LONG = 10, 30
_SPARE_LOG = -200 * DOUBLING


def anneal(state: State, most_steps: int, progress: Progress) -> None:
    """Long documents are sure of their topic sooner, so they get fewer steps."""
    data, mean_length = state.data, state.data.lengths.mean()
    steps = int(np.ceil(most_steps * np.sqrt(np.clip(_SHORT / mean_length, 0.05, 1))))
    constants = padded(np.ones((2, state.topics)), state.terms.shape[1])
    constants[0] = _SPARE_LOG

    hardness = _SOFTEST

    def work(shard: Shard) -> float:
        documents = state.documents[shard.documents]
        tables = documents, state.terms_ahead, state.sums[shard.number], constants
        return _move_documents(
            *data.entries(shard),
            data.lengths[shard.documents],
            *map(rows, tables),
            np.float32(state.beta),
            np.float32(state.left_out),
            np.float32(hardness),
        )

    for done in range(steps):
        progress(done / steps, "Grouping documents")
        constants[0, : state.topics] = np.log2(state.constants[1, : state.topics]) * DOUBLING
        sureness = sum(data.each(work))
        state.renew()
        if sureness < _LEAST_SURENESS * state.sizes.sum():
            # Long documents that are in doubt do mix topics, and more steps would erase those.
            if mean_length > _LONG:
                break
            hardness *= _RESCUE
        hardness *= (_HARDEST / _SOFTEST) ** (1 / steps)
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
    beta: np.float32,
    left_out: np.float32,
    hardness: np.float32,
) -> float:
    """Share each document among topics by its likelihood under the other documents' counts.

    The likelihood is raised to hardness / √length, so long documents are no surer than short ones.
    `constants` is the log of 1 / (N_k + Vβ), and 1 in each lane that is a topic. Gives the words
    that went to their document's likeliest topic.
    """
    scale, in_use = load(constants, 0), load(constants, 1)
    sure = 0.0
    for row in range(len(documents)):
        length = max(lengths[row], np.float32(1e-6))
        own = load(documents, row) * (left_out / length)
        entries = range(np.uint64(offsets[row]), np.uint64(offsets[row + 1]))
        logs = scale * length
        for at in entries:
            prefetch(words, terms[at + np.uint64(LOOK_AHEAD // 2)])
            others = larger(load(words, terms[at]) - own * counts[at], beta)
            logs = logs + rough_log(others) * counts[at]
        logs = (logs - largest(logs)) * (hardness / np.sqrt(length))
        shares = rough_exp(logs) * in_use
        shares = shares * (np.float32(1) / total(shares))
        for at in entries:
            prefetch(sums, terms[at + np.uint64(LOOK_AHEAD // 2)])
            store(sums, terms[at], load(sums, terms[at]) + shares * counts[at])
        store(documents, row, shares * lengths[row])
        sure += largest(shares) * lengths[row]
    return sure
