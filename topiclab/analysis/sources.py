"""Which documents are not independent of one another: copies, and pieces of one whole."""

import numpy as np
import pandas as pd

from topiclab.core.arrays import Ints, Mask
from topiclab.core.corpus import Corpus
from topiclab.core.result import Result

# Different people do write "too expensive" or "none" without copying each other.
_LONGEST_COINCIDENCE = 2
_FEWEST_WHOLES = 20
_FEWEST_PIECES = 3
_FIRST_LOOK = 2_000


def document_sources(result: Result, related_by: str = "") -> Ints:
    """A number for each document, shared by copies and by rows equal in column `related_by`."""
    own = np.arange(len(result.corpus))
    first = np.where(result.lengths > _LONGEST_COINCIDENCE, _first_copies(result), own)
    if not related_by:
        return first
    cells = result.corpus.table[related_by]
    wholes = len(own) + pd.factorize(cells)[0]
    return np.where((cells == "").to_numpy(), own, wholes)[first]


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
    """For each document, the first one that is made of the same passages."""
    passages = result.prepared.passages
    if len(passages) == len(result.corpus):
        return passages.repeats
    starts = np.flatnonzero(np.diff(passages.row, prepend=-1))
    keys = np.add.reduceat(pd.util.hash_array(passages.repeats), starts)
    _, first, inverse = np.unique(keys, return_index=True, return_inverse=True)
    return first[inverse]
