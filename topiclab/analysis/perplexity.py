"""Held-out perplexity by document completion, the same for every method."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from topiclab.analysis.resampling import units
from topiclab.core.arrays import Floats, Ints
from topiclab.core.prepared import TermMatrix
from topiclab.core.progress import Progress, silent
from topiclab.core.settings.model import ModelSettings
from topiclab.models.checks import most_topics
from topiclab.models.folding import fold_in, term_chances
from topiclab.models.registry import fit_model, method_named

HELD_OUT_SHARE = 0.1
_MOST_HELD_OUT = 5_000
_UNIGRAM_SHARE = 0.001


@dataclass(frozen=True, eq=False)
class HeldOut:
    """Rows of the matrix to train on, and the other passages' terms dealt into two halves.

    `unigram` is each term's smoothed share of the training rows.
    """

    training: Ints
    seen: csr_array
    unseen: csr_array
    unigram: Floats


@dataclass(frozen=True)
class Perplexity:
    """`baseline` is the score of word frequencies alone. Both are NaN when there is a `reason`."""

    value: float
    baseline: float
    reason: str = ""


def hold_out(matrix: TermMatrix, seed: int = 0) -> HeldOut:
    """Set a tenth of the documents aside. Use one split for all the models that are compared."""
    random = np.random.default_rng(seed)
    unit = units(matrix)
    documents = np.unique(unit)
    size = min(round(HELD_OUT_SHARE * len(documents)), _MOST_HELD_OUT)
    held = np.isin(unit, random.choice(documents, size, replace=False))
    training = np.flatnonzero(~held)
    frequencies = (~held) @ matrix.counts + 1.0
    seen, unseen = halves(matrix.counts[np.flatnonzero(held)], random)
    return HeldOut(training, seen, unseen, frequencies / frequencies.sum())


def halves(counts: csr_array, random: np.random.Generator) -> tuple[csr_array, csr_array]:
    """Deal each row's tokens at random into two halves; an odd one goes to the first."""
    lengths = counts.sum(axis=1).astype(np.int64)
    rows = np.repeat(np.arange(len(lengths)), lengths)
    terms = np.repeat(counts.indices, counts.data.astype(np.int64))
    terms = terms[np.lexsort((random.random(len(rows)), rows))]
    second = (np.arange(len(rows)) - (np.cumsum(lengths) - lengths)[rows]) % 2 == 1

    def counted(chosen: np.ndarray) -> csr_array:
        ones = np.ones(chosen.sum(), dtype=np.float32)
        return csr_array((ones, (rows[chosen], terms[chosen])), shape=counts.shape)

    return counted(~second), counted(second)


def perplexity(topic_term: Floats, held_out: HeldOut) -> float:
    """How surprised topics fitted to `held_out.training` are by unseen words. Lower is better.

    Shares are estimated from one half of each held-out passage and scored on the other.
    NaN when no passage has a second half.
    """
    unseen = held_out.unseen
    if unseen.nnz == 0:
        return float("nan")
    # A little of the corpus's own frequencies keeps a term that a topic lacks from scoring zero.
    smoothed = (1 - _UNIGRAM_SHARE) * topic_term + _UNIGRAM_SHARE * held_out.unigram
    chances = term_chances(unseen, fold_in(held_out.seen, smoothed), smoothed)
    return float(np.exp(-np.average(np.log(chances, dtype=np.float64), weights=unseen.data)))


def held_out_perplexity(
    matrix: TermMatrix,
    settings: ModelSettings,
    texts: Sequence[str] | None = None,
    progress: Progress = silent,
) -> Perplexity:
    """Fit these settings again without some documents, and score the fit on those."""
    if method_named(settings.method).signed:
        return _unavailable("Signed weights are not probabilities, so they have no perplexity.")
    held_out = hold_out(matrix)
    training = matrix.take(held_out.training)
    if held_out.unseen.nnz == 0 or most_topics(training) < max(settings.topics or 0, 2):
        return _unavailable("There are too few documents to set some aside for perplexity.")
    own_texts = None if texts is None else [texts[row] for row in held_out.training]
    model = fit_model(training, settings, progress, own_texts)
    return Perplexity(
        perplexity(model.topic_term, held_out), perplexity(held_out.unigram[None, :], held_out)
    )


def _unavailable(reason: str) -> Perplexity:
    return Perplexity(float("nan"), float("nan"), reason)
