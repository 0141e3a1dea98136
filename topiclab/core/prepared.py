"""A corpus made ready for modelling."""

from dataclasses import dataclass, field, replace
from enum import IntEnum

import numpy as np
import pandas as pd
from scipy.sparse import csr_array

from topiclab.core.arrays import Floats, Ints
from topiclab.core.ids import digest
from topiclab.core.settings.text import TextSettings


class Exclusion(IntEnum):
    """Why a passage is not modelled. The numbers are stored in projects."""

    NONE = 0
    EMPTY = 1
    NO_TERMS = 2
    FILTERED = 3
    NOT_SAMPLED = 4

    @property
    def reason(self) -> str:
        return _REASONS[self]


_REASONS = {
    Exclusion.NONE: "",
    Exclusion.EMPTY: "no text",
    Exclusion.NO_TERMS: "no words left after cleaning",
    Exclusion.FILTERED: "left out by the row filter",
    Exclusion.NOT_SAMPLED: "not in the sample",
}


@dataclass(frozen=True, eq=False)
class Passages:
    """The units that are modelled, in corpus order. Every document has at least one.

    `start` and `end` are characters of `Corpus.texts[row]`. `repeats` is the first passage with
    the same text, or the passage itself.
    """

    row: Ints
    start: Ints
    end: Ints
    repeats: Ints

    def __len__(self) -> int:
        return len(self.row)


@dataclass(frozen=True, eq=False)
class Tokens:
    """Passage `p` is `term_ids[offsets[p] : offsets[p + 1]]`, in reading order."""

    term_ids: Ints
    offsets: Ints


@dataclass(frozen=True, eq=False)
class TermMatrix:
    """What a model is fitted to: one row for each distinct passage that has terms.

    `counts` is rows by terms. `passages` and `documents` give each row's first passage and that
    passage's document. Resampling and hold-out go by document. `copies` counts the passages
    that each row stands for, repeats included; one each if it is not given.
    """

    id: str
    counts: csr_array
    vocabulary: tuple[str, ...]
    idf: Floats
    passages: Ints
    documents: Ints
    copies: Ints = field(default_factory=lambda: np.zeros(0, np.int64))

    def __post_init__(self) -> None:
        if not len(self.copies):
            object.__setattr__(self, "copies", np.ones(len(self.passages), np.int64))

    def take(self, rows: Ints) -> "TermMatrix":
        """Some of the rows, with the whole vocabulary."""
        return replace(
            self,
            id=digest(self.id, rows.tobytes()),
            counts=self.counts[rows],
            passages=self.passages[rows],
            documents=self.documents[rows],
            copies=self.copies[rows],
        )


class Fate(IntEnum):
    """Why a word is not a term. The numbers are stored in projects."""

    KEPT = 0
    STOP_WORD = 1
    IGNORED = 2
    NUMBER = 3
    TOO_SHORT = 4
    PART_OF_SPEECH = 5
    TOO_RARE = 6
    TOO_COMMON = 7
    OVER_THE_CAP = 8
    HANDLE = 9
    TOO_LONG = 10


@dataclass(frozen=True)
class Phrase:
    """Words that count as one term where they stand together. An ignored phrase has term -1."""

    roots: tuple[str, ...]
    term: int = -1


@dataclass(frozen=True)
class Limits:
    """The limits that were applied, whether the user set them or the corpus's size did.

    `passage_words` is the length of a passage, and `split_above` the length from which a document
    is cut into passages; both are 0 where none ever is.
    """

    min_documents: int = 1
    max_document_share: float = 1.0
    phrase_min_count: int = 0
    passage_words: int = 0
    split_above: int = 0


@dataclass(frozen=True, eq=False)
class Preparation:
    """All that is needed to treat new text exactly as the training text was.

    `languages` gives each language's share of the passages, largest first. `acronyms` keep their
    capitals, which tell them from stop words. `words` has a row for each distinct word that was
    met: `word`, `root` (its lemma or stem), `method` (that found the root), `fate`, `term` (-1
    unless kept), `count` (in the training text, repeats left out) and `used` (how many of those
    became a term or part of one). `capitalised` has the usual spelling of the terms that are
    names, for titles: "nasa" to "NASA".
    """

    settings: TextSettings
    language: str
    languages: dict[str, float] = field(default_factory=dict)
    limits: Limits = Limits()
    acronyms: tuple[str, ...] = ()
    words: pd.DataFrame = field(default_factory=pd.DataFrame)
    phrases: tuple[Phrase, ...] = ()
    capitalised: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True, eq=False)
class Prepared:
    """Every stage's output together.

    `matrix_rows` gives each passage's row of the matrix (a repeat shares its first's), or -1
    where `exclusions` holds the reason.
    """

    id: str
    passages: Passages
    preparation: Preparation
    tokens: Tokens
    matrix: TermMatrix
    matrix_rows: Ints
    exclusions: Ints
