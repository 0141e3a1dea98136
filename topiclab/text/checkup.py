"""What preparation kept and dropped, as numbers and tables."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np
import pandas as pd

from topiclab.core.arrays import Ints
from topiclab.core.prepared import Exclusion, Fate, Prepared
from topiclab.text.glossary import glossary_of

FATES = {
    Fate.KEPT: "Kept",
    Fate.STOP_WORD: "Stop words",
    Fate.IGNORED: "Ignored by you",
    Fate.HANDLE: "@names",
    Fate.NUMBER: "Numbers",
    Fate.TOO_SHORT: "Too short",
    Fate.TOO_LONG: "Too long to be words",
    Fate.PART_OF_SPEECH: "Other parts of speech",
    Fate.TOO_RARE: "Too rare",
    Fate.TOO_COMMON: "Too common",
    Fate.OVER_THE_CAP: "Over the vocabulary cap",
}
_EXAMPLES = 20
_LENGTH_STEPS = (1, 2, 3, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000)


@dataclass(frozen=True)
class DocumentCounts:
    """`modelled` documents get a topic. `passages` are theirs, of which `repeats` count no more.

    `split` counts the documents that were cut into passages.
    """

    total: int
    modelled: int
    excluded: dict[Exclusion, int]
    passages: int
    repeats: int
    split: int


def document_counts(prepared: Prepared) -> DocumentCounts:
    rows = prepared.passages.row
    firsts = np.flatnonzero(np.diff(rows, prepend=-1))
    # A document is modelled if any of its passages is, and NONE is the smallest code.
    tally = np.bincount(np.minimum.reduceat(prepared.exclusions, firsts))
    passages = int((prepared.matrix_rows >= 0).sum())
    return DocumentCounts(
        total=len(firsts),
        modelled=int(tally[Exclusion.NONE]),
        excluded={Exclusion(code): int(n) for code, n in enumerate(tally) if code and n},
        passages=passages,
        repeats=passages - len(prepared.matrix.passages),
        split=int((np.bincount(rows) > 1).sum()),
    )


def word_fates(prepared: Prepared) -> pd.DataFrame:
    """By `Fate`: how many `words` of the running text met it, and the commonest as `examples`."""
    words = prepared.preparation.words
    lost = words["count"] - words["used"]
    # A kept word is lost where it is part of a phrase that was dropped.
    ignoring = any(len(entry.split()) > 1 for entry in prepared.preparation.settings.ignored_words)
    fates = words["fate"].replace(Fate.KEPT, Fate.IGNORED if ignoring else Fate.TOO_COMMON)
    amounts = {fate: words["used"] if fate == Fate.KEPT else lost[fates == fate] for fate in FATES}
    rows = {
        fate: (
            int(amount.sum()),
            words["word"][amount[amount > 0].nlargest(_EXAMPLES).index].tolist(),
        )
        for fate, amount in amounts.items()
        if amount.any()
    }
    return pd.DataFrame.from_dict(rows, orient="index", columns=["words", "examples"])


def length_spread(prepared: Prepared) -> tuple[dict[str, int], int]:
    """How many modelled passages have so many terms, and the median."""
    lengths: Ints = np.diff(prepared.tokens.offsets)[prepared.matrix.passages]
    counts = np.bincount(np.searchsorted(_LENGTH_STEPS, lengths, "right") - 1)
    names = [
        str(low) if high == low + 1 else f"{low:,}–{high - 1:,}"
        for low, high in pairwise(_LENGTH_STEPS)
    ] + [f"{_LENGTH_STEPS[-1]:,}+"]
    first = int(np.flatnonzero(counts)[0])
    return dict(zip(names[first:], counts[first:].tolist(), strict=False)), int(np.median(lengths))


def commonest_terms(prepared: Prepared, n: int) -> dict[str, float]:
    """The terms that most passages hold, each with the share that does."""
    matrix = prepared.matrix
    # The IDF falls as more passages hold a term, so the matrix need not be read.
    order = np.argsort(matrix.idf, kind="stable")[:n]
    rows = len(matrix.passages)
    shares = np.rint((1 + rows) / np.exp(matrix.idf[order] - 1) - 1) / rows
    return dict(zip([matrix.vocabulary[term] for term in order], shares.tolist(), strict=True))


def dropped_words(text: str, prepared: Prepared) -> list[tuple[int, int, Fate]]:
    """Where a prepared text has words that are no term on their own, and why."""
    glossary, table = glossary_of(prepared.preparation), prepared.preparation.words
    spans = [span for span in glossary.tokeniser.spans(text) if span[2]]
    words = [glossary.speller.word(form) for *_, form in spans]
    rows = table[table["word"].isin(words) & (table["fate"] != Fate.KEPT)]
    fates = dict(zip(rows["word"], map(Fate, rows["fate"]), strict=True))
    return [
        (start, end, fates[word])
        for (start, end, _), word in zip(spans, words, strict=True)
        if word in fates
    ]
