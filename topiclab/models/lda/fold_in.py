"""The topic shares of documents, with the topics held fixed."""

import numpy as np
from scipy.sparse import csr_array

from topiclab.core.arrays import Floats, Ints
from topiclab.core.progress import Progress, silent
from topiclab.models.lda.crew import hired
from topiclab.models.lda.lanes import (
    kernel,
    larger,
    load,
    padded,
    rows,
    store,
    table,
    total,
    width_for,
)
from topiclab.models.lda.shards import sharded

_MOST_STEPS = 100
_TOLERANCE = np.float32(3e-4)
_MOMENTUM = np.float32(0.6)
_RUN = 256
_RUNS_PER_REPORT = 32


def fold_in(
    counts: csr_array,
    topic_term: Floats,
    alpha: Floats,
    progress: Progress = silent,
    threads: int | None = None,
) -> Floats:
    """Documents by topics. Each row sums to 1 and depends on no other document."""
    # The kernel checks no bounds, and the topics may come from a damaged project.
    if topic_term.shape != (len(alpha), counts.shape[1]):
        raise ValueError("The topics and the counts differ in shape")
    topics, width = len(topic_term), width_for(len(topic_term))
    term_topic, prior = padded(topic_term.T, width), padded(alpha[None], width)
    shares = table(counts.shape[0], width)
    with hired(threads) as crew:
        data = sharded(counts, crew)

        def work(run: slice) -> None:
            offsets = data.offsets[run.start : run.stop + 1]
            tables = shares[run], term_topic, prior
            _fold_in(offsets, data.terms, data.counts, *map(rows, tables))

        runs = [slice(at, at + _RUN) for at in range(0, len(shares), _RUN)]
        for at in range(0, len(runs), _RUNS_PER_REPORT):
            progress(at / len(runs), "Placing documents")
            crew.each(work, runs[at : at + _RUNS_PER_REPORT])
    return shares[:, :topics]


@kernel
def _fold_in(
    offsets: Ints,
    terms: Ints,
    counts: Floats,
    shares: np.ndarray,
    term_topic: np.ndarray,
    prior: np.ndarray,
) -> None:
    """EM with momentum. The objective is concave, so there is one answer to converge to."""
    alpha = load(prior, 0)
    for row in range(len(shares)):
        ahead = latest = alpha * (np.float32(1) / total(alpha))
        for step in range(_MOST_STEPS):
            pull = alpha * 0
            for at in range(np.uint64(offsets[row]), np.uint64(offsets[row + 1])):
                word = load(term_topic, terms[at])
                pull = pull + word * (counts[at] / total(word * ahead))
            renewed = pull * ahead + alpha
            renewed = renewed * (np.float32(1) / total(renewed))
            change, latest = renewed - latest, renewed
            # At the top of an overshoot the change is small though EM still pulls back.
            if total(larger(larger(change, renewed - ahead), 0)) < _TOLERANCE:
                break
            ahead = larger(
                renewed + change * (_MOMENTUM if step else np.float32(0)), renewed * 0.25
            )
        store(shares, row, latest)
