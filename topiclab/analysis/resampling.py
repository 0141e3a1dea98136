"""Fit a model again on random shares of the documents."""

from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeVar

import numpy as np

from topiclab.core.arrays import Ints
from topiclab.core.errors import TopicLabError
from topiclab.core.fanout import fan_out
from topiclab.core.model import TopicModel
from topiclab.core.prepared import TermMatrix
from topiclab.core.progress import Progress, silent
from topiclab.core.settings.model import ModelSettings
from topiclab.models.checks import LARGEST_SEED
from topiclab.models.registry import check_settings, fit_model, method_named

Value = TypeVar("Value")

SHARE = 0.7
MOST_ENTRIES = 1_100_000
"""The size of the largest resample, in entries of the term matrix."""
ROW_COST = 15
"""What a row adds to the work of a fit, in entries."""

FEWEST_DOCUMENTS = 5
_QUICK_ABOVE = 400_000
_SLOW_DIVISOR = 5
_STRETCHES = 20
_ENOUGH_UNITS = 100


@dataclass(frozen=True, eq=False)
class Refit:
    """One fit to make. `matrix` is `rows` of the whole matrix, and `texts` are their texts."""

    rows: Ints
    matrix: TermMatrix
    settings: ModelSettings
    texts: Sequence[str] | None = None


def units(matrix: TermMatrix) -> Ints:
    """For each row, the number from 0 of what is drawn with it: its document.

    A few long documents cannot be resampled, so they are cut into stretches of adjacent passages.
    """
    names, numbers = np.unique(matrix.documents, return_inverse=True)
    if len(names) >= FEWEST_DOCUMENTS:
        return numbers
    stretches = np.arange(len(numbers)) * _STRETCHES // len(numbers)
    return np.unique(numbers * _STRETCHES + stretches, return_inverse=True)[1]


def resample_rows(
    matrix: TermMatrix, seed: int, number: int, most_entries: int, share: float = SHARE
) -> Ints:
    """The rows of resample `number`: `share` of the documents, or fewer of a large corpus."""
    random = np.random.default_rng([seed, number])
    unit, entries = units(matrix), np.diff(matrix.counts.indptr) + ROW_COST
    sizes = np.bincount(unit, entries)
    drawn = random.permutation(len(sizes))[: max(1, round(share * len(sizes)))]
    affordable = np.searchsorted(np.cumsum(sizes[drawn]), most_entries, side="right")
    rows = np.flatnonzero(np.isin(unit, drawn[: max(int(affordable), _ENOUGH_UNITS)]))
    # Only very long documents are still over the limit here, and they are thinned evenly.
    step = entries[rows].sum() / most_entries
    return rows if step <= 1 else rows[np.arange(0, len(rows) - 0.5, step).astype(int)]


def plan_refits(
    matrix: TermMatrix,
    settings: ModelSettings,
    count: int,
    texts: Sequence[str] | None = None,
    share: float = SHARE,
) -> list[Refit]:
    """`count` resamples, each with a seed of its own. `texts` follow the rows of the matrix."""
    most_entries = MOST_ENTRIES // (_SLOW_DIVISOR if method_named(settings.method).slow else 1)
    if settings.method == "lda" and matrix.counts.nnz > _QUICK_ABOVE:
        settings = replace(settings, options={**settings.options, "search": "quick"})
    refits = []
    for number in range(count):
        rows = resample_rows(matrix, settings.seed, number, most_entries, share)
        own = replace(settings, seed=(settings.seed + 1 + number) % (LARGEST_SEED + 1))
        own_texts = None if texts is None else [texts[row] for row in rows]
        refits.append(Refit(rows, matrix.take(rows), own, own_texts))
    return refits


def sample_sentence(matrix: TermMatrix, refits: Sequence[Refit]) -> str:
    """Completes "each was fitted to ..."."""
    documents = len(np.unique(matrix.documents))
    if documents < FEWEST_DOCUMENTS:
        share = np.mean([len(refit.rows) for refit in refits]) / len(matrix.documents)
        return f"a random {share:.0%} of the text, drawn in stretches of adjacent passages"
    drawn = np.mean([len(np.unique(refit.matrix.documents)) for refit in refits])
    return f"a random {drawn:,.0f} of the {documents:,} distinct documents"


def run_refits(
    refits: Sequence[Refit],
    keep: Callable[[Refit, TopicModel], Value],
    progress: Progress = silent,
    executor: Executor | None = None,
) -> list[Value | None]:
    """What `keep` makes of each fit; None where the resample is too small for the settings.

    `keep` runs where the fit does, so it must pickle.
    """
    return fan_out(partial(_fit, keep), refits, executor, progress, "Refitting on resamples")


def _fit(keep: Callable[[Refit, TopicModel], Value], refit: Refit) -> Value | None:
    try:
        check_settings(refit.matrix, refit.settings)
    except TopicLabError:
        return None
    return keep(refit, fit_model(refit.matrix, refit.settings, texts=refit.texts))
