"""Coherence: how often a topic's top terms are used together.

The measures follow Röder, Both and Hinneburg (2015), with gensim's window widths and smoothing.
"""

from dataclasses import dataclass

import numpy as np

from topiclab.core.arrays import Floats, Ints
from topiclab.core.prepared import Tokens
from topiclab.models.weights import heaviest, unit_rows

TOP_TERMS = 10
NARROW_WINDOW = 10
WIDE_WINDOW = 110
_WHOLE_PASSAGE = 2**62
_SMOOTHING = 1e-12


@dataclass(frozen=True, eq=False)
class Coherences:
    """One value for each topic; higher is better. NaN where a top term is not in the texts."""

    c_v: Floats
    npmi: Floats
    uci: Floats
    u_mass: Floats


def top_term_ids(topic_term: Floats, depth: int = TOP_TERMS) -> Ints:
    """Topics by ranks: the terms that are scored, heaviest first."""
    return heaviest(topic_term, depth)


def coherences(tokens: Tokens, top_terms: Ints, passages: Ints | None = None) -> Coherences:
    """Score topics, given as rows of term ids, on `passages` (all of them by default).

    A topic's scores never depend on the other rows, so stack many models' topics in one call.
    Pass `matrix.passages` to count repeated texts once, as training does.
    """
    from topiclab.analysis.windows import count_windows

    starts, ends = tokens.offsets[:-1], tokens.offsets[1:]
    if passages is not None:
        starts, ends = starts[passages], ends[passages]

    def chances(width: int) -> Floats:
        met, windows = count_windows(tokens.term_ids, starts, ends, top_terms, width)
        return met / max(windows, 1)

    whole, wide, narrow = map(chances, (_WHOLE_PASSAGE, WIDE_WINDOW, NARROW_WINDOW))
    later, earlier = np.tril_indices(top_terms.shape[1], -1)
    scorable = (_alone(whole) > 0).all(axis=1) & (len(later) > 0)

    def scored(values: Floats) -> Floats:
        return np.where(scorable, values.sum(axis=1) / values.shape[1], np.nan)

    with np.errstate(divide="ignore", invalid="ignore"):
        conditional = np.log((whole + _SMOOTHING) / _alone(whole)[:, None, :])
        return Coherences(
            c_v=scored(_context_cosines(_npmi(wide))),
            npmi=scored(_npmi(narrow)[:, later, earlier]),
            uci=scored(_pmi(narrow)[:, later, earlier]),
            u_mass=scored(conditional[:, later, earlier]),
        )


def _alone(together: Floats) -> Floats:
    return np.diagonal(together, axis1=1, axis2=2)


def _pmi(together: Floats) -> Floats:
    alone = _alone(together)
    return np.log((together + _SMOOTHING) / (alone[:, :, None] * alone[:, None, :]))


def _npmi(together: Floats) -> Floats:
    return _pmi(together) / -np.log(together + _SMOOTHING)


def _context_cosines(npmi: Floats) -> Floats:
    """The cosine between each term's row of NPMIs and the sum of its topic's rows."""
    return np.einsum("tij,tj->ti", unit_rows(npmi), unit_rows(npmi.sum(axis=1)))
