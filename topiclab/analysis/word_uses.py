"""Where one term is used: its lines of context, its documents and the words around it."""

import re
from dataclasses import dataclass

import numpy as np
import pandas as pd

from topiclab.analysis.embedding import WordVectors
from topiclab.analysis.terms import term_counts
from topiclab.analysis.word_ranks import modelled_tokens
from topiclab.core.arrays import Ints
from topiclab.core.corpus import Corpus
from topiclab.core.errors import TopicLabError
from topiclab.core.memo import remembered
from topiclab.core.prepared import Prepared
from topiclab.models.weights import heaviest
from topiclab.text.passages import passage_texts
from topiclab.text.spans import term_spans

_CONTEXT = 80
_FEWEST_EXAMPLES = 5


@dataclass(frozen=True, eq=False)
class Uses:
    """A term's places among the tokens, and the passage of each. A repeated text counts once."""

    term: int
    positions: Ints
    passages: Ints

    def __len__(self) -> int:
        return len(self.positions)


@dataclass(frozen=True)
class ContextLine:
    """`word` is as the document spells it, at character `start` of document `row`."""

    before: str
    word: str
    after: str
    row: int
    start: int


def term_id(prepared: Prepared, term: str) -> int:
    try:
        return prepared.matrix.vocabulary.index(term)
    except ValueError:
        raise TopicLabError(f"“{term}” is not one of the model's terms: choose another.") from None


def phrases_with(prepared: Prepared, word: str, n: int) -> list[str]:
    """The commonest phrases that hold the word. Their uses are not the word's own."""
    vocabulary, counts = prepared.matrix.vocabulary, term_counts(prepared.matrix)
    padded = f" {word} "
    terms = [at for at, term in enumerate(vocabulary) if term != word and padded in f" {term} "]
    return [vocabulary[term] for term in sorted(terms, key=lambda term: -counts[term])[:n]]


def term_uses(prepared: Prepared, word: str) -> Uses:
    term = term_id(prepared, word)
    modelled = remembered(("modelled tokens", prepared.id), lambda: modelled_tokens(prepared))
    positions = np.flatnonzero(prepared.tokens.term_ids == term)
    positions = positions[modelled[positions]]
    return Uses(term, positions, np.searchsorted(prepared.tokens.offsets, positions, "right") - 1)


def using_documents(prepared: Prepared, uses: Uses) -> Ints:
    """Every modelled document that has the term, repeats included."""
    using = np.zeros(prepared.matrix.counts.shape[0] + 1, bool)
    using[prepared.matrix_rows[uses.passages]] = True
    return np.unique(prepared.passages.row[using[prepared.matrix_rows]])


def context_lines(corpus: Corpus, prepared: Prepared, uses: Uses, page: slice) -> list[ContextLine]:
    """One line for each use on the page, in corpus order."""
    places = np.array(range(len(uses))[page], int)
    passages = uses.passages[places]
    ordinals = places - np.searchsorted(uses.passages, passages)
    distinct = np.unique(passages)
    lines = []
    for passage, text in zip(
        distinct, passage_texts(corpus, prepared.passages, distinct), strict=True
    ):
        spans = [span[:2] for span in term_spans(text, prepared) if span[2] == uses.term]
        row, offset = int(prepared.passages.row[passage]), int(prepared.passages.start[passage])
        lines += [
            _line(text, start, end, row, offset)
            for ordinal in ordinals[passages == passage]
            for start, end in spans[ordinal : ordinal + 1]
        ]
    return lines


def nearby_terms(prepared: Prepared, uses: Uses, window: int, fewest: int, n: int) -> pd.DataFrame:
    """Terms within `window` terms of the uses, at least `fewest` times and more than by chance.

    `pmi` is log2 of a term's share of the windows over its share of the corpus. A token that lies
    in two windows counts once, so a burst of the word in one text does not pass for evidence.
    """
    tokens, totals = prepared.tokens, term_counts(prepared.matrix)
    starts, ends = tokens.offsets[uses.passages], tokens.offsets[uses.passages + 1]
    near = np.zeros(len(tokens.term_ids), bool)
    for step in range(-window, window + 1):
        near[np.clip(uses.positions + step, starts, ends - 1)] = True
    near[uses.positions] = False
    counts = np.bincount(tokens.term_ids[near], minlength=len(totals))
    terms = np.flatnonzero(counts >= fewest)
    pmi = np.log2(counts[terms] / counts.sum() / totals[terms] * totals.sum())
    order = np.lexsort((-counts[terms], -pmi))[: min(n, np.count_nonzero(pmi > 0))]
    names = [prepared.matrix.vocabulary[term] for term in terms[order]]
    return pd.DataFrame({"term": names, "count": counts[terms[order]], "pmi": pmi[order]})


def alike_terms(prepared: Prepared, vectors: WordVectors, word: str, n: int) -> pd.DataFrame:
    """The terms whose vectors are closest. Rare terms are passed over: theirs are mostly noise."""
    term, counts = term_id(prepared, word), term_counts(prepared.matrix)
    if not vectors.vectors[term].any():
        raise TopicLabError(
            f"“{word}” is too rare to be in the sample that Word2Vec learnt from: try another word."
        )
    similarity = vectors.vectors @ vectors.vectors[term]
    learnt_from = counts * min(vectors.words / counts.sum(), 1)
    usable = np.flatnonzero((learnt_from >= _FEWEST_EXAMPLES) & (similarity > 0))
    usable = usable[usable != term]
    terms = usable[heaviest(similarity[usable], n)]
    names = [prepared.matrix.vocabulary[other] for other in terms]
    return pd.DataFrame({"term": names, "count": counts[terms], "similarity": similarity[terms]})


def _line(text: str, start: int, end: int, row: int, offset: int) -> ContextLine:
    before = "…" * (start > _CONTEXT) + text[max(start - _CONTEXT, 0) : start]
    after = text[end : end + _CONTEXT] + "…" * (end + _CONTEXT < len(text))
    before, word, after = (re.sub(r"\s+", " ", part) for part in (before, text[start:end], after))
    return ContextLine(before, word, after, row, offset + start)
