"""Which documents are not independent of one another: copies, and pieces of one whole."""

import numpy as np
import pandas as pd

from topiclab.core.arrays import Ints, Mask
from topiclab.core.corpus import Corpus
from topiclab.core.memo import remembered
from topiclab.core.result import Result

# Different people do write "too expensive" or "none" without copying each other.
_LONGEST_COINCIDENCE = 2
_FEWEST_WHOLES = 20
_FEWEST_PIECES = 3
_FIRST_LOOK = 2_000


def document_sources(result: Result, related_by: str = "") -> Ints:
    """A number for each document, shared by copies and by rows equal in column `related_by`."""
    first = remembered(("first copies", result.prepared.id), lambda: _first_copies(result))
    if not related_by:
        return first
    cells = result.corpus.table[related_by]
    wholes = len(first) + pd.factorize(cells)[0]
    return np.where((cells == "").to_numpy(), np.arange(len(first)), wholes)[first]


def guess_related_column(corpus: Corpus) -> str:
    """The column, if any, whose values name wholes that were cut into rows, such as speeches.

    Each of its values fills one run of rows, through which the date and another column stay put.
    """
    date = corpus.columns.date
    names = [name for name in corpus.table.columns if name not in corpus.columns.text]
    changes = {
        name: _changes(corpus.table[name])
        for name in names
        if _changes(corpus.table[name].iloc[:_FIRST_LOOK]).sum() * _FEWEST_PIECES
        <= min(len(corpus), _FIRST_LOOK)
    }
    for name in sorted(changes.keys() - {date}, key=lambda name: (-changes[name].sum(), name)):
        starts = np.flatnonzero(np.append(True, changes[name]))
        if not _FEWEST_WHOLES <= len(starts) <= len(corpus) / _FEWEST_PIECES:
            continue
        steady = {
            other
            for other, changed in changes.items()
            if other != name and changed.any() and not (changed & ~changes[name]).any()
        }
        if steady and date in {None, *steady} and corpus.table[name].iloc[starts].is_unique:
            return str(name)
    return ""


def _changes(cells: pd.Series) -> Mask:
    return np.asarray(cells.array[1:] != cells.array[:-1], dtype=bool)


def _first_copies(result: Result) -> Ints:
    """For each document, the first one with the same terms, whatever links or names were added."""
    prepared, documents = result.prepared, len(result.corpus)
    counts = prepared.matrix.counts
    # Equal counts give equal sums of random numbers, and unequal ones all but never do.
    keys = np.append(counts @ np.random.default_rng(0).random(counts.shape[1]), 0)
    codes, _ = pd.factorize(
        np.bincount(prepared.passages.row, keys[prepared.matrix_rows], documents)
    )
    first = np.flatnonzero(np.diff(np.maximum.accumulate(codes), prepend=-1))[codes]
    return np.where(result.lengths > _LONGEST_COINCIDENCE, first, np.arange(documents))
