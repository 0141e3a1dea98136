"""Quotes for a topic: word for word from the original, short enough for a slide."""

import re
from collections.abc import Iterator
from itertools import islice

import numpy as np

from topiclab.analysis.exemplars import borderline_passages, typical_passages
from topiclab.analysis.terms import term_counts
from topiclab.core.arrays import Floats
from topiclab.core.memo import remembered
from topiclab.core.result import Quote, Result
from topiclab.text.spans import sentence_spans, term_spans

LONGEST_QUOTE = 280
_SHORTEST_EXCERPT = 50
_SEARCHED_CHARACTERS = 4000
# Of this many passages in turn, the first that reads as prose is quoted.
_TRIES = 4
_PROSE = 0.85
_NOT_PROSE = re.compile(
    r"[^\w\s.,;:?!'’‘\"“”„«»()%$£€–—、，。？！：；「」،؟।\-\u0900-\u0e7f]|[\d_]| {3,}"
)


def quotes(result: Result, number: int, n: int = 3) -> list[Quote]:
    """The user's pinned quotes, then varied typical ones, up to `n` (or all that are pinned)."""
    pinned = result.topic(number).pinned
    others = [
        quote for quote in typical_quotes(result, number, n + len(pinned)) if quote not in pinned
    ]
    return [*pinned, *others[: max(n - len(pinned), 0)]]


def typical_quotes(result: Result, number: int, n: int) -> list[Quote]:
    """The first `n` of the topic's quotes; asking for more never changes the earlier ones."""
    members = result.topic(number).members
    return remembered(
        ("quotes", result.weights_id, members, n), lambda: list(islice(_typical(result, number), n))
    )


def borderline_quotes(result: Result, number: int, n: int) -> list[tuple[Quote, int]]:
    """Quotes from passages that nearly belong to another topic, each with that topic's number."""
    worth = _term_worth(result, number)
    return [
        (_excerpt(result, row, worth), rival)
        for row, rival in islice(borderline_passages(result, number), n)
    ]


def _typical(result: Result, number: int) -> Iterator[Quote]:
    worth = _term_worth(result, number)
    passed_over: list[Quote] = []
    seen = set()
    for row in typical_passages(result, number):
        quote = _excerpt(result, row, worth)
        text = result.quoted(quote)
        if (words := " ".join(text.casefold().split())) in seen:
            continue
        seen.add(words)
        if _fitness(result, quote) >= _PROSE:
            yield quote
            continue
        passed_over.append(quote)
        if len(passed_over) >= _TRIES:
            yield max(passed_over, key=lambda quote: _fitness(result, quote))
            passed_over.clear()
    yield from passed_over


def _term_worth(result: Result, number: int) -> Floats:
    """High for terms that are heavy in the topic and rare outside it."""
    weights = np.abs(result.topic_term[result.index(number)]).astype(np.float64)
    weights /= weights.sum() or 1
    counts = np.maximum(term_counts(result.prepared.matrix), 1)
    return np.sqrt(weights) * np.log1p(weights * counts.sum() / counts)


def _fitness(result: Result, quote: Quote) -> float:
    """From 0 to 1: prose, and not a mere scrap of a long text, such as its signature."""
    text = result.quoted(quote)
    enough = min(_SHORTEST_EXCERPT, len(result.corpus.texts.iat[quote.row]) / 2)
    return _prose(text) * min(1, len(text) / enough)


def _prose(text: str) -> float:
    """1 for plain sentences, falling towards 0 for tables, code, addresses and quoted replies."""
    odd = sum(len(match) for match in _NOT_PROSE.findall(text))
    return max(0.0, 1 - 4 * odd / max(len(text), 1))


def _excerpt(result: Result, matrix_row: int, worth: Floats) -> Quote:
    """The run of whole sentences in a passage that says most about the topic."""
    prepared = result.prepared
    passage = prepared.matrix.passages[matrix_row]
    row, start = int(prepared.passages.row[passage]), int(prepared.passages.start[passage])
    end = min(int(prepared.passages.end[passage]), start + _SEARCHED_CHARACTERS)
    text = result.quoted(Quote(row, start, end))
    first, last = 0, len(text)
    if len(text.strip()) > LONGEST_QUOTE:
        terms = np.array(term_spans(text, prepared), dtype=np.int64).reshape(-1, 3)

        def merit(span: tuple[int, int]) -> float:
            inside = np.unique(terms[(terms[:, 0] >= span[0]) & (terms[:, 1] <= span[1]), 2])
            said = text[span[0] : span[1]]
            whole = span[1] in ends and not said[:1].islower()
            return worth[inside].sum() * (0.01 + _prose(said) ** 2) * (1 if whole else 0.4)

        sentences = sentence_spans(text, prepared.preparation.language) or [(first, last)]
        ends = {end for _, end in sentences}
        first, last = max(_runs(text, sentences), key=merit)
    said = text[first:last]
    first += len(said) - len(said.lstrip())
    return Quote(row, start + first, start + first + len(said.strip()))


def _runs(text: str, sentences: list[tuple[int, int]]) -> Iterator[tuple[int, int]]:
    """Runs of sentences within one paragraph that fit; an over-long sentence is cut at a space."""
    for place, (start, end) in enumerate(sentences):
        limit = start + LONGEST_QUOTE
        if end > limit:
            space = text.rfind(" ", start + LONGEST_QUOTE // 2, limit)
            yield start, limit if space < 0 else space
            continue
        yield start, end
        for _, later in islice(sentences, place + 1, None):
            if later > limit or re.search(r"\n\s*\n", text[start:later].rstrip()):
                break
            yield start, later
