"""Find documents by their words, main topic, group and date."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from topiclab.core.arrays import Dates, Floats, Ints, Mask
from topiclab.core.corpus import Corpus
from topiclab.core.memo import remembered
from topiclab.core.result import Result

_WORD_OR_PHRASE = re.compile(r'["“”„]([^"“”„]+)["“”„]|([^\s"“”„]+)')
_MOST_WORDS = 12
_LONGEST_PHRASE = 200


@dataclass(frozen=True)
class Search:
    """A document must meet every part that is given. `topics` are values of `main_topic`."""

    words: tuple[str, ...] = ()
    topics: tuple[int, ...] = ()
    column: str = ""
    values: tuple[str, ...] = ()
    first_day: date | None = None
    last_day: date | None = None


def search_words(typed: str) -> tuple[str, ...]:
    """The words, and the phrases in quotation marks, of what was typed."""
    found = (" ".join((phrase or word).split()) for phrase, word in _WORD_OR_PHRASE.findall(typed))
    return tuple(word[:_LONGEST_PHRASE] for word in dict.fromkeys(found) if word)[:_MOST_WORDS]


def _expression(word: str, boundary: str) -> str:
    """The word at the start of a word, so "art" finds "artist" but not "start".

    Scripts without capitals often join words or prefixes, so there it is found anywhere.
    """
    spaced = word[0].isdigit() or word[0].lower() != word[0].upper()
    body = r"\s+".join(re.sub("['’]", "['’]", re.escape(part)) for part in word.split())
    return boundary * spaced + body


def find_words(
    text: str, words: tuple[str, ...], start: int = 0, end: int | None = None
) -> Iterator[tuple[int, int]]:
    """Where the searched words are in one text, or in a part of it."""
    if words:
        either = re.compile("|".join(_expression(word, r"(?<![^\W_])") for word in words), re.I)
        yield from (match.span() for match in either.finditer(text, start, end or len(text)))


def _holding(corpus: Corpus, word: str) -> Mask:
    def scan() -> Mask:
        expression = _expression(word, r"(?:^|[^\pL\pN])")
        found = pc.match_substring_regex(pa.array(corpus.texts), expression, ignore_case=True)
        return np.asarray(found, dtype=bool)

    return remembered(("holding", corpus.id, corpus.columns.text, word), scan)


def find_documents(result: Result, search: Search, dates: Dates | None = None) -> Ints:
    """The rows that meet the search, in file order."""
    kept = np.ones(len(result.corpus), dtype=bool)
    for word in search.words:
        kept &= _holding(result.corpus, word)
    if search.topics:
        kept &= np.isin(result.main_topic, search.topics)
    if search.values:
        kept &= result.corpus.table[search.column].isin(search.values).to_numpy()
    if dates is not None and search.first_day:
        kept &= dates >= np.datetime64(search.first_day)
    if dates is not None and search.last_day:
        kept &= dates < np.datetime64(search.last_day) + np.timedelta64(1, "D")
    return np.flatnonzero(kept)


def main_weights(result: Result, rows: Ints) -> Floats:
    """Each document's share of its main topic, or signed weight; NaN where it has none."""
    numbers = np.array([topic.number for topic in result.topics])
    main = result.main_topic[rows]
    columns = np.searchsorted(numbers, main).clip(max=len(numbers) - 1)
    return np.where(main > 0, result.document_topic[rows, columns], np.nan)


def clearest_first(result: Result, rows: Ints) -> Ints:
    """By the weight of the main topic, with documents that have none last."""
    return rows[np.argsort(-np.abs(main_weights(result, rows)), kind="stable")]
