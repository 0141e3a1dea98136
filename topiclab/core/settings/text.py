"""How text is turned into terms."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

StopList: TypeAlias = Literal["standard", "function words", "scikit-learn", "none"]
WordForms: TypeAlias = Literal["lemmas", "stems", "as written"]
PartOfSpeech: TypeAlias = Literal["nouns", "names", "verbs", "adjectives", "adverbs"]
Comparison: TypeAlias = Literal[
    "is", "is not", "contains", "does not contain", "is at least", "is at most"
]


@dataclass(frozen=True)
class RowFilter:
    """A test that a row must pass. "is" and "contains" pass on any one of `values`."""

    column: str
    comparison: Comparison = "is"
    values: tuple[str, ...] = ()


@dataclass(frozen=True)
class TextSettings:
    """None means: chosen from the corpus.

    `ignored_words` and `kept_words` hold words or phrases. `word_pattern` is a regular expression
    that alone decides what a word is, so the `remove_` settings do not apply beside it.
    `phrase_length` 1 finds no phrases; `phrase_threshold` is an NPMI. `passage_words` 0 never
    splits a document. `sample_size` 0 takes every row; `sample_by` names the column across whose
    values the sample is spread evenly.
    """

    language: str | None = None
    ignored_words: tuple[str, ...] = ()
    kept_words: tuple[str, ...] = ()
    stop_list: StopList = "standard"

    lower_case: bool = True
    fold_accents: bool = False
    remove_links: bool = True
    remove_emails: bool = True
    remove_handles: bool = True
    remove_numbers: bool = True
    remove_markup: bool = True
    remove_mail_headers: bool = True
    word_pattern: str = ""

    word_forms: WordForms = "lemmas"
    parts_of_speech: tuple[PartOfSpeech, ...] = ()
    min_word_length: int = 2

    phrase_length: int = 3
    phrase_min_count: int | None = None
    phrase_threshold: float = 0.6

    min_documents: int | None = None
    max_document_share: float | None = None
    max_terms: int = 50_000

    keep_repeats: bool = False
    passage_words: int | None = None
    filters: tuple[RowFilter, ...] = ()
    sample_size: int = 0
    sample_by: str = ""
