"""Cut documents into the passages that are modelled."""

import re
from collections.abc import Iterator, Sequence

import numpy as np
import pandas as pd

from topiclab.core.arrays import Ints, Mask
from topiclab.core.corpus import Corpus
from topiclab.core.prepared import Limits, Passages
from topiclab.core.settings.text import TextSettings
from topiclab.text.segmentation import UNSPACED_LETTER
from topiclab.text.sentences import sentence_ends

# Topics are found from which words share a document, so a few long ones show next to nothing.
_FEW_DOCUMENTS, _LONG_WORDS = 500, 1000
_HANDFUL, _HANDFUL_LONG_WORDS = 30, 300
_WANTED_PASSAGES = 200
_PASSAGE_WORDS = (50, 200)
_GIANT_WORDS, _GIANT_PASSAGE_WORDS = 10_000, 1000

_SLACK = 0.3
_BATCH_CHARACTERS = 20_000_000
_COUNTED_CHARACTERS = 5000
_PARAGRAPH = re.compile(r"\n[ \t\r]*\n")
_GAP = re.compile(r"[\s，、；]+")


def passage_texts(corpus: Corpus, passages: Passages, indices: Ints | Sequence[int]) -> list[str]:
    """The text of some passages, in the order asked for."""
    return _sliced(corpus.texts, passages, np.asarray(indices, dtype=np.intp))


def passage_limits(texts: pd.Series, included: Mask, settings: TextSettings) -> tuple[int, int]:
    """The words in a passage, and the length above which one of these texts is cut up."""
    if settings.passage_words is not None:
        return settings.passage_words, settings.passage_words * 3 // 2
    documents = int(included.sum())
    if 0 < documents < _FEW_DOCUMENTS:
        words = sum(_word_count(text) for text in texts[included])
        if words / documents >= (_LONG_WORDS if documents >= _HANDFUL else _HANDFUL_LONG_WORDS):
            size = int(np.clip(words // _WANTED_PASSAGES // 10 * 10, *_PASSAGE_WORDS))
            return size, size * 3 // 2
    return _GIANT_PASSAGE_WORDS, _GIANT_WORDS


def cut_passages(texts: pd.Series, included: Mask, limits: Limits, keep_repeats: bool) -> Passages:
    """One passage for each text, or several for a long one that is `included`."""
    lengths = texts.str.len().to_numpy(np.int64)
    cuts = {}
    if limits.passage_words:
        # No word is shorter than a character and its space, or two Chinese characters.
        for row in np.flatnonzero(included & (lengths > 2 * limits.split_above)):
            text = texts.iat[row]
            if (words := _word_count(text)) > limits.split_above:
                cuts[row] = _cuts(text, round(words / limits.passage_words))
    pieces = np.ones(len(texts), np.int64)
    pieces[list(cuts)] += np.array([len(places) for places in cuts.values()], np.int64)
    rows = np.repeat(np.arange(len(texts), dtype=np.int32), pieces)
    start, end = np.zeros(len(rows), np.int64), lengths[rows]
    firsts = np.cumsum(pieces) - pieces
    for row, places in cuts.items():
        first = firsts[row]
        start[first + 1 : first + 1 + len(places)] = end[first : first + len(places)] = places
    passages = Passages(rows, start, end, np.arange(len(rows), dtype=np.int32))
    if not keep_repeats:
        chosen = np.flatnonzero(included[rows])
        hashes = np.fromiter(
            (hash(text.strip()) for batch in batches(texts, passages, chosen) for text in batch),
            np.int64,
            len(chosen),
        )
        _, earliest, same = np.unique(hashes, return_index=True, return_inverse=True)
        passages.repeats[chosen] = chosen[earliest[same]]
    return passages


def batches(texts: pd.Series, passages: Passages, indices: Ints) -> Iterator[list[str]]:
    """The text of many passages, a bounded amount at a time."""
    lengths = passages.end[indices] - passages.start[indices]
    total = max(1, int(lengths.sum()))
    # Even batches, so that two workers finish together.
    pieces = -(-total // _BATCH_CHARACTERS)
    before = (np.cumsum(lengths) - lengths) * pieces // total
    for batch in np.split(indices, np.flatnonzero(np.diff(before)) + 1):
        yield _sliced(texts, passages, batch)


def cut_between(text: str, low: int, high: int) -> int:
    """The start of a paragraph, else of a sentence or a word, that is nearest the middle."""
    window = text[low:high]
    ends = (
        [match.end() for match in _PARAGRAPH.finditer(window)]
        or sentence_ends(window, "")
        or [match.end() for match in _GAP.finditer(window)]
        or [len(window) // 2]
    )
    cut = low + min(ends, key=lambda end: abs(2 * end - len(window)))
    return high - len(text[cut:high].lstrip())


def _sliced(texts: pd.Series, passages: Passages, indices: Ints) -> list[str]:
    rows, places = np.unique(passages.row[indices], return_inverse=True)
    whole = texts.iloc[rows].tolist()
    starts, ends = passages.start[indices].tolist(), passages.end[indices].tolist()
    spans = zip(places.tolist(), starts, ends, strict=True)
    return [whole[place][start:end] for place, start, end in spans]


def _word_count(text: str) -> int:
    """An estimate, from a sample if the text is long."""
    step = max(1, len(text) // _COUNTED_CHARACTERS)
    letters = 0 if text.isascii() else len(UNSPACED_LETTER.findall(text[::step])) * step
    return len(text.split()) + letters // 2


def _cuts(text: str, pieces: int) -> list[int]:
    """Even cuts, each moved to a boundary that is near."""
    size = len(text) / pieces
    return [
        cut_between(text, int((piece - _SLACK) * size), int((piece + _SLACK) * size))
        for piece in range(1, pieces)
    ]
