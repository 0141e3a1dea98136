"""A first name for each topic, from its distinctive words and phrases."""

from collections.abc import Iterator, Sequence
from itertools import islice

import numpy as np

from topiclab.analysis.terms import term_relevance
from topiclab.core.arrays import Floats, Ints
from topiclab.models.weights import heaviest

_TERMS_IN_NAME = 3
_LONGEST_NAME = 40
# A name must be borne out by the words that are listed beside it.
_CANDIDATES = 15
_BALANCE = 0.6
# A phrase says more than a word, and is rarer: it competes as if it were this much heavier.
_PHRASE_BONUS = np.log(1.6)


def name_topics(
    topic_term: Floats, counts: Ints, vocabulary: Sequence[str], signed: bool = False
) -> list[str]:
    """Distinct names. A signed topic with two strong ends is named for both."""
    names: list[str] = []
    for weights in topic_term:
        terms = _ranked(np.maximum(weights, 0), counts, vocabulary)
        if signed and -weights.min() > 0.5 * weights.max() > 0:
            opposite = _ranked(np.maximum(-weights, 0), counts, vocabulary)
            name = f"{_join(terms[:2])} vs {', '.join(opposite[:2])}"
        else:
            terms = terms or _ranked(np.abs(weights), counts, vocabulary)
            name = next((name for name in _lengthening(terms) if name not in names), _join(terms))
        names.append(name if name and name not in names else f"{name} ({len(names) + 1})".strip())
    return names


def _lengthening(terms: list[str]) -> Iterator[str]:
    size = _TERMS_IN_NAME
    if len(_join(terms[:size])) > _LONGEST_NAME:
        size -= 1
    for more in range(3):
        yield _join(terms[: size + more])


def _join(terms: Sequence[str]) -> str:
    name = ", ".join(terms)
    # A word with capitals of its own, such as "iPhone", is left as it is.
    return name[:1].upper() + name[1:] if terms and terms[0].islower() else name


def _ranked(weights: Floats, counts: Ints, vocabulary: Sequence[str]) -> list[str]:
    terms = heaviest(weights, _CANDIDATES)
    terms = terms[weights[terms] > 0.02 * weights.max()]
    scores = term_relevance(weights, counts, _BALANCE)[terms]
    scores += _PHRASE_BONUS * np.array([" " in vocabulary[term] for term in terms])
    ordered = [vocabulary[term] for term in terms[np.argsort(-scores, kind="stable")]]
    return list(islice(_without_echoes(ordered), _TERMS_IN_NAME + 2))


def _without_echoes(terms: Sequence[str]) -> Iterator[str]:
    """Skip a term that repeats a word already used, as "israeli" does after "israel"."""
    used: list[str] = []
    for term in terms:
        words = term.lower().split()
        if not any(_same_root(word, earlier) for word in words for earlier in used):
            used += words
            yield term


def _same_root(first: str, second: str) -> bool:
    root = max(4, min(len(first), len(second)) - 1)
    return first[:root] == second[:root]
