"""How alike two English words or texts are, by the paths between their meanings in WordNet."""

import os
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from topiclab.core.errors import TopicLabError

# Penn Treebank tags by their first letter. Other words take their first synset of any kind.
_PARTS_OF_SPEECH = {"N": "n", "V": "v", "J": "a", "R": "r"}


@dataclass(frozen=True)
class Sense:
    """A word as it was written, and the name and definition of the synset that stands for it."""

    word: str
    synset: str
    definition: str


@dataclass(frozen=True)
class Match:
    """A sense of text `text` (1 or 2), and the closest in the other text, if any has a path."""

    text: int
    sense: Sense
    closest: Sense | None
    similarity: float


@dataclass(frozen=True)
class Similarity:
    score: float
    matches: tuple[Match, ...]


def has_wordnet() -> bool:
    """Whether it is where NLTK looks first. Asking NLTK would cost seconds of importing."""
    folders = [*filter(None, os.environ.get("NLTK_DATA", "").split(os.pathsep)), _own_folder()]
    names = ("wordnet", "wordnet.zip")
    return any(Path(folder, "corpora", name).exists() for folder in folders for name in names)


def fetch_wordnet() -> None:
    """Download WordNet with NLTK's downloader: an outside request, so only ever on demand."""
    import nltk

    try:
        nltk.download("wordnet", _own_folder(), quiet=True, raise_on_error=True)
    except (OSError, ValueError) as error:
        raise TopicLabError(
            "WordNet could not be downloaded: check the internet connection and try again, or set "
            "NLTK_DATA to a folder that holds it."
        ) from error


def word_similarity(first: str, second: str) -> Similarity:
    """1 / (1 + steps between the words' first synsets); 0 where there is no path."""
    senses = [_senses([("_".join(word.split()), "")]) for word in (first, second)]
    for word, found in zip((first, second), senses, strict=True):
        if not found:
            raise TopicLabError(f"WordNet does not know “{word}”: try another English word.")
    return _compare(*senses)


def text_similarity(first: str, second: str) -> Similarity:
    """Each word's best path similarity in the other text, averaged, then over both directions.

    The score is 0 when either text has no word that WordNet knows.
    """
    from textblob.taggers import PatternTagger

    return _compare(*(_senses(PatternTagger().tag(text)) for text in (first, second)))


def _own_folder() -> str:
    return str(Path.home() / "nltk_data")


def _reader() -> Any:
    from nltk.corpus import wordnet

    try:
        wordnet.ensure_loaded()
    except LookupError:
        raise TopicLabError("WordNet is not installed: fetch it on the Words screen.") from None
    return wordnet


def _senses(tagged: list[tuple[str, str]]) -> list[tuple[Sense, Any]]:
    """Each word's first synset; words with none are skipped."""
    return [
        (Sense(word, synset.name(), synset.definition()), synset)
        for word, tag in tagged
        for synset in _reader().synsets(word, _PARTS_OF_SPEECH.get(tag[:1]))[:1]
    ]


def _compare(first: list[tuple[Sense, Any]], second: list[tuple[Sense, Any]]) -> Similarity:
    if not first or not second:
        return Similarity(0.0, ())
    path = cache(lambda one, other: one.path_similarity(other) or 0.0)
    table = np.array([[path(one, other) for _, other in second] for _, one in first])
    matches = tuple(
        Match(text, sense, others[row.argmax()][0] if row.any() else None, float(row.max()))
        for text, own, others, rows in ((1, first, second, table), (2, second, first, table.T))
        for (sense, _), row in zip(own, rows, strict=True)
    )
    return Similarity(float(table.max(axis=1).mean() + table.max(axis=0).mean()) / 2, matches)
