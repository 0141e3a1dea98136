"""Topics that deserve a second look: junk, duplicates and tiny ones."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np
from scipy.sparse import csr_array

from topiclab.analysis.matching import FOUND_ABOVE, cosines
from topiclab.core.arrays import Floats, Ints
from topiclab.core.prepared import TermMatrix

_CHANCE_LIFT = 1.1
_FLAT_LIFT = 1.5
_TINY_SHARE = 0.01
_TINY_PART_OF_EVEN = 0.2
_MOST_PASSAGES = 100_000
_MOST_BANDS = 1000
_FEWEST_IN_A_BAND = 20


@dataclass(frozen=True)
class Flag:
    """`reason` is a sentence that says what to do."""

    kind: Literal["junk", "duplicate", "tiny"]
    reason: str


def flag_topics(
    matrix: TermMatrix, numbers: Sequence[int], topic_term: Floats, shares: Floats, top_terms: Ints
) -> tuple[tuple[Flag, ...], ...]:
    """The flags of each topic. `shares` are NaN with signed weights."""
    lifts = meeting_lift(matrix, top_terms)
    flat = topic_term.max(axis=1) < _FLAT_LIFT * np.abs(topic_term).mean(axis=1)
    alike = cosines(topic_term, topic_term)
    np.fill_diagonal(alike, 0)
    tiny = shares < min(_TINY_SHARE, _TINY_PART_OF_EVEN / len(numbers))
    flags = []
    for place in range(len(numbers)):
        found = []
        if flat[place] or lifts[place] < _CHANCE_LIFT:
            fault = (
                "No word stands out in it"
                if flat[place]
                else "Its top words appear together little more often than by chance"
            )
            found.append(Flag("junk", f"{fault}: read its quotes before you rely on it."))
        if alike[place].max() > FOUND_ABOVE:
            other = numbers[int(alike[place].argmax())]
            reason = f"It has much the same top words as topic {other}: consider merging them."
            found.append(Flag("duplicate", reason))
        if tiny[place]:
            reason = f"It holds only {shares[place]:.2%} of all words: consider fewer topics."
            found.append(Flag("tiny", reason))
        flags.append(tuple(found))
    return tuple(flags)


def meeting_lift(matrix: TermMatrix, top_terms: Ints) -> Floats:
    """How many times more often than by chance each topic's top terms share a passage.

    Any two terms meet in long passages, so chance is worked out within bands of similar length.
    The bands are narrow, since a wide one overrates chance for common words in its longest ones.
    """
    counts = matrix.counts[:: -(-matrix.counts.shape[0] // _MOST_PASSAGES)]
    rows = counts.shape[0]
    bands = min(max(rows // _FEWEST_IN_A_BAND, 1), _MOST_BANDS)
    lengths = np.diff(counts.indptr).astype(np.float64)
    band = np.argsort(np.argsort(lengths, kind="stable")) * bands // rows
    in_band = csr_array((np.ones(rows), (band, np.arange(rows))))
    terms, columns = np.unique(top_terms, return_inverse=True)
    present = (counts[:, terms] > 0).astype(np.float64).tocsc()
    uses = (in_band @ present).toarray()
    # The chance that two of a band's uses of terms, drawn at random, are in one passage.
    together = (in_band @ (lengths * (lengths - 1))) / np.maximum(in_band @ lengths, 1) ** 2
    lifts = []
    for own in columns.reshape(top_terms.shape):
        held = present[:, own].sum(axis=1)
        pairs = np.square(uses[:, own].sum(axis=1)) - np.square(uses[:, own]).sum(axis=1)
        expected = (pairs * together).sum()
        lifts.append((held * (held - 1)).sum() / expected if expected else 0.0)
    return np.array(lifts)
