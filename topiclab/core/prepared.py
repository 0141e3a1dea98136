"""A corpus made ready for modelling."""

from dataclasses import dataclass, replace
from enum import IntEnum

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
    passage's document. Resampling and hold-out go by document.
    """

    id: str
    counts: csr_array
    vocabulary: tuple[str, ...]
    idf: Floats
    passages: Ints
    documents: Ints

    def take(self, rows: Ints) -> "TermMatrix":
        """Some of the rows, with the whole vocabulary."""
        return replace(
            self,
            id=digest(self.id, rows.tobytes()),
            counts=self.counts[rows],
            passages=self.passages[rows],
            documents=self.documents[rows],
        )


@dataclass(frozen=True, eq=False)
class Preparation:
    """All that is needed to treat new text exactly as the training text was."""

    settings: TextSettings
    language: str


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
