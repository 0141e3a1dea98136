"""Which terms are too rare or too common to tell topics apart."""

import numpy as np

from topiclab.core.arrays import Ints, Mask
from topiclab.core.errors import TopicLabError
from topiclab.core.prepared import Fate, Limits
from topiclab.core.settings.text import TextSettings

# Rows of: from this many passages, the fewest that must hold a term, and a phrase.
_BY_SIZE = ((0, 1, 3), (30, 2, 4), (1000, 3, 5), (5000, 3, 10), (50_000, 5, 20), (300_000, 10, 30))
_COMMON_SHARES = (0.5, 0.8)
_COMMON_FROM_PASSAGES = 20
_MOST_LOST_AS_RARE = 0.4
_MOST_LOST_AS_COMMON = 0.15


def limits_by_size(passages: int) -> tuple[int, int]:
    """The usual `min_documents` and `phrase_min_count` for a corpus of this size."""
    return next((term, phrase) for size, term, phrase in reversed(_BY_SIZE) if passages >= size)


def frequency_limits(
    holding: Ints, counts: Ints, passages: int, settings: TextSettings
) -> tuple[int, float]:
    """`min_documents` and `max_document_share`. A default gives way before it guts the corpus.

    For each candidate term, `holding` counts the passages that hold it and `counts` its uses.
    """

    def lost(terms: Mask) -> float:
        return float(counts[terms].sum() / max(1, counts.sum()))

    least = settings.min_documents
    if least is None:
        tried = range(limits_by_size(passages)[0], 1, -1)
        least = next((n for n in tried if lost(holding < n) <= _MOST_LOST_AS_RARE), 1)
    most = settings.max_document_share
    if most is None:
        shares = _COMMON_SHARES if passages >= _COMMON_FROM_PASSAGES else ()
        fitting = (
            share
            for share in shares
            if share * passages >= least
            and lost(holding > share * passages) <= _MOST_LOST_AS_COMMON
        )
        most = next(fitting, 1.0)
    elif least > most * passages:
        raise TopicLabError(
            f"No term can be in at least {least:,} of {passages:,} documents and in at most "
            f"{most:.0%} of them: lower the minimum (min_documents) or raise the maximum "
            "(max_document_share)."
        )
    return least, most


def frequency_fates(
    holding: Ints, protected: Mask, passages: int, limits: Limits, max_terms: int
) -> Ints:
    fates = np.zeros(len(holding), np.int8)
    fates[holding < limits.min_documents] = Fate.TOO_RARE
    fates[holding > limits.max_document_share * passages] = Fate.TOO_COMMON
    fates[protected & (holding > 0)] = Fate.KEPT
    left = np.flatnonzero(fates == Fate.KEPT)
    ranked = left[np.lexsort((-holding[left], ~protected[left]))]
    fates[ranked[max_terms:]] = Fate.OVER_THE_CAP
    return fates
