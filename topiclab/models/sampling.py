"""Running one of tomotopy's Gibbs samplers on a term matrix."""

from collections.abc import Iterable
from itertools import pairwise
from typing import Any

import numpy as np
from scipy.sparse import csr_array

from topiclab.core.arrays import Floats
from topiclab.core.progress import Progress
from topiclab.models.method import Option

_REPORT_EVERY_ROWS = 5_000
_REPORT_EVERY_DRAWS = 20_000_000
_MOST_SWEEPS_A_STEP = 20


def sampler_options(sweeps: int, eta: float) -> tuple[Option, ...]:
    return (
        Option(
            "sweeps",
            "Sweeps",
            "How many times every word is given a topic afresh. More is slower and steadier.",
            sweeps,
            10,
            20_000,
        ),
        Option(
            "alpha",
            "Topics in a document (alpha)",
            "The starting prior. Lower gives each document fewer topics.",
            0.1,
            0.001,
            50.0,
        ),
        Option(
            "eta",
            "Words in a topic (eta)",
            "Lower gives each topic fewer, more particular words. MALLET calls it beta.",
            eta,
            0.001,
            10.0,
        ),
    )


def sample(sampler: Any, counts: csr_array, sweeps: int, progress: Progress) -> None:
    """Add the passages and sweep over them, on one thread: tomotopy's draws depend on how many."""
    names = np.arange(counts.shape[1]).astype(str).astype(object)
    repeats = counts.data.astype(np.int64)
    for row, (start, end) in enumerate(pairwise(counts.indptr)):
        if row % _REPORT_EVERY_ROWS == 0:
            progress(0.0, "Handing the documents to the sampler")
        sampler.add_doc(names[counts.indices[start:end]].repeat(repeats[start:end]).tolist())
    draws = int(repeats.sum()) * sampler.k
    step = min(max(_REPORT_EVERY_DRAWS // draws, 1), _MOST_SWEEPS_A_STEP)
    for done in range(0, sweeps, step):
        progress(done / sweeps, f"Sampling, sweep {done + 1} of {sweeps}")
        sampler.train(min(step, sweeps - done), workers=1)


def smoothed_counts(sampler: Any, topics: Iterable[int], terms: int) -> Floats:
    """Topics by terms: the sampler's counts plus its prior, over the whole vocabulary."""
    known = [sampler.get_topic_word_dist(topic, normalize=False) for topic in topics]
    topic_term = np.full((len(known), terms), sampler.eta)
    topic_term[:, [int(name) for name in sampler.used_vocabs]] = known
    return topic_term
