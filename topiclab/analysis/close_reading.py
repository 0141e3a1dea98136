"""Which topic each word and each sentence of a document belongs to."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from topiclab.core.arrays import Floats, Ints
from topiclab.core.result import EXCLUDED, NO_CLEAR_TOPIC, Result
from topiclab.models.weights import heaviest
from topiclab.text.passages import cut_between
from topiclab.text.spans import sentence_spans, term_spans

PAGE_LENGTH = 4000


@dataclass(frozen=True)
class Stretch:
    """Characters of a document. `topic` is as in `main_topic`, and has `share` of its words."""

    start: int
    end: int
    topic: int
    share: float


@dataclass(frozen=True)
class Reading:
    """One page of a document."""

    start: int
    end: int
    words: tuple[Stretch, ...]
    sentences: tuple[Stretch, ...]


def _passages(result: Result, row: int) -> slice:
    rows = result.prepared.passages.row
    return slice(*np.searchsorted(rows, np.array([row, row + 1], dtype=rows.dtype)).tolist())


def matrix_rows(result: Result, row: int) -> Ints:
    """The rows of the term matrix that hold a document's modelled passages."""
    rows = result.prepared.matrix_rows[_passages(result, row)]
    return rows[rows >= 0]


def keywords(result: Result, row: int, count: int = 5) -> list[str]:
    """The document's own terms that weigh most in its main topic."""
    number = int(result.main_topic[row])
    if number <= 0:
        return []
    used = result.prepared.matrix.counts[matrix_rows(result, row)]
    terms, places = np.unique(used.indices, return_inverse=True)
    weights = np.bincount(places, used.data) * np.abs(
        result.topic_term[result.index(number), terms]
    )
    return [result.vocabulary[term] for term in terms[heaviest(weights, count)]]


def pages(text: str) -> list[tuple[int, int]]:
    """The text cut into screenfuls, between paragraphs or sentences where possible."""
    cuts = [0]
    while len(text) - cuts[-1] > PAGE_LENGTH * 1.25:
        aim = cuts[-1] + PAGE_LENGTH
        cuts.append(cut_between(text, aim - PAGE_LENGTH // 8, aim + PAGE_LENGTH // 8))
    return list(pairwise([*cuts, len(text)]))


def _claims(result: Result, rows: Ints, terms: Ints) -> Floats:
    """Words by topics: the chance that each topic gave the word, knowing its passage's shares.

    The last column is for topics that were set aside. Signed weights count by their size.
    """
    shares = result.passage_topic[rows]
    claims = np.abs(shares * result.topic_term[:, terms].T, dtype=np.float64)
    aside = np.zeros(len(terms))
    if result.set_aside and not result.signed:
        members = [number - 1 for topic in result.set_aside for number in topic.members]
        weights = result.model.topic_term[np.ix_(np.array(members), terms)]
        aside = (1 - shares.sum(axis=1)).clip(min=0) * weights.mean(axis=0)
    claims = np.column_stack([claims, aside])
    return claims / np.maximum(claims.sum(axis=1, keepdims=True), np.finfo(float).tiny)


def read_page(result: Result, row: int, start: int, end: int) -> Reading:
    """The words and sentences between two characters of a document, with their topics."""
    text = result.corpus.texts.iat[row][start:end]
    prepared, own = result.prepared, _passages(result, row)
    spans = np.array(term_spans(text, prepared), dtype=np.int64).reshape(-1, 3)
    spans[:, :2] += start
    passage = (np.searchsorted(prepared.passages.start[own], spans[:, 0], "right") - 1).clip(min=0)
    rows = prepared.matrix_rows[own][passage]
    modelled = (rows >= 0) & (spans[:, 0] < prepared.passages.end[own][passage])
    spans = spans[modelled]
    claims = _claims(result, rows[modelled], spans[:, 2])
    numbers = [*(topic.number for topic in result.topics), NO_CLEAR_TOPIC]

    def stretch(first: int, last: int, claim: Floats) -> Stretch:
        if not claim.any():
            return Stretch(first, last, EXCLUDED, np.nan)
        return Stretch(first, last, numbers[claim.argmax()], float(claim.max() / claim.sum()))

    words = [stretch(first, last, claims[at]) for at, (first, last, _) in enumerate(spans.tolist())]
    sentences = []
    for first, last in sentence_spans(text, prepared.preparation.language):
        inside = slice(*np.searchsorted(spans[:, 0], [start + first, start + last]))
        sentences.append(stretch(start + first, start + last, claims[inside].sum(axis=0)))
    return Reading(start, end, tuple(words), tuple(sentences))
