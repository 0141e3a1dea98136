"""Refuse settings and corpora that cannot give topics, and say what to change."""

import numpy as np

from topiclab.core.arrays import Ints
from topiclab.core.errors import TopicLabError
from topiclab.core.prepared import Exclusion, Fate, Preparation, Prepared
from topiclab.core.settings.text import TextSettings
from topiclab.text.tokeniser import Tokeniser

_RANGES = {
    "min_word_length": (1, np.inf),
    "phrase_length": (1, 3),
    "phrase_min_count": (1, np.inf),
    "phrase_threshold": (0, 1),
    "min_documents": (1, np.inf),
    "max_document_share": (0, 1),
    "max_terms": (2, np.inf),
    "sample_size": (0, np.inf),
}
_SHORTEST_PASSAGE = 20
_REMEDIES = {
    Fate.STOP_WORD: "most are stop words; choose another text column or a shorter stop list",
    Fate.IGNORED: "most are on your list of words to ignore; shorten that list",
    Fate.HANDLE: "most are @names; choose another text column, or keep @names",
    Fate.NUMBER: "most are numbers; choose another text column, or keep numbers",
    Fate.TOO_SHORT: "most are too short; choose another text column, or lower the minimum word "
    "length (min_word_length)",
    Fate.PART_OF_SPEECH: "the part-of-speech filter removes most; widen it or turn it off",
    Fate.TOO_RARE: "most are in too few documents; lower the minimum (min_documents)",
    Fate.TOO_COMMON: "most are in too many documents; raise the maximum (max_document_share)",
}
_NO_MATCHES = "the word pattern matches hardly any; correct it or clear it"
_NO_WORDS = "the texts have hardly any; choose the column that holds the text, or add more text"


def check_settings(settings: TextSettings) -> None:
    for name, (low, high) in _RANGES.items():
        value = getattr(settings, name)
        if value is not None and not low <= value <= high:
            allowed = f"{low} or more" if high == np.inf else f"between {low} and {high}"
            raise TopicLabError(f"The setting {name} is {value}: make it {allowed}.")
    if settings.passage_words and settings.passage_words < _SHORTEST_PASSAGE:
        raise TopicLabError(
            f"Passages of {settings.passage_words} words are too short: set passage_words to "
            f"{_SHORTEST_PASSAGE} or more, or to 0 to keep documents whole."
        )
    if settings.word_pattern:
        list(Tokeniser(settings).spans(""))


def check_passages(distinct: Ints, row_exclusions: Ints) -> None:
    if len(distinct) > 1:
        return
    documents = int((row_exclusions == Exclusion.NONE).sum())
    if documents > 1:
        raise TopicLabError(
            f"All {documents:,} documents have the same text, so there are no topics to tell "
            "apart: choose another text column or add different documents."
        )
    if (row_exclusions > Exclusion.EMPTY).any():
        raise TopicLabError(
            f"The row filter and sample leave {'only one' if documents else 'no'} document with "
            "text: widen or remove them."
        )
    if documents:
        raise TopicLabError(
            "There is only one document, and it makes only one passage: add more documents, or "
            "use one of several pages and let it be split into passages."
        )
    raise TopicLabError("No document has any text: choose the column that holds the text.")


def check_terms(prepared: Prepared) -> None:
    counts = prepared.matrix.counts
    rows, terms = counts.shape
    full = rows > 1 and (np.diff(counts.indptr) == terms).all()
    if full and not np.ptp(counts.toarray(), axis=0).any():
        raise TopicLabError(
            f"All {rows:,} documents have the same words after cleaning, so there are no topics "
            "to tell apart: choose another text column or add different documents."
        )
    if rows < 2 or terms < 2:
        remedy = _remedy(prepared.preparation)
        raise TopicLabError(f"Too few words are left after cleaning to find topics: {remedy}.")


def _remedy(preparation: Preparation) -> str:
    words = preparation.words
    lost = (words["count"] - words["used"]).groupby(words["fate"]).sum()
    if not lost.any():
        return _NO_MATCHES if preparation.settings.word_pattern else _NO_WORDS
    # Stop words are the bulk of any text, so a setting that removed the rest is the cause.
    by_choice = lost[(lost.index != Fate.STOP_WORD) & (lost * 5 >= lost.max())]
    return _REMEDIES.get((by_choice if len(by_choice) else lost).idxmax(), _NO_WORDS)
