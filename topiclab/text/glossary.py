"""A preparation made ready to read one text at a time, with no dictionary loaded."""

from collections.abc import Sequence
from weakref import WeakKeyDictionary

import numpy as np

from topiclab.core.prepared import Preparation
from topiclab.text.coding import terms_at
from topiclab.text.phrases import PhraseFinder
from topiclab.text.spelling import Speller
from topiclab.text.tokeniser import tokeniser_for


class Glossary:
    """`entries` numbers, from 1, the words that are a term or may be part of a phrase."""

    def __init__(self, preparation: Preparation) -> None:
        settings, languages = preparation.settings, tuple(preparation.languages)
        self.tokeniser = tokeniser_for(settings, languages)
        self.speller = Speller(settings, languages, preparation.acronyms)
        self.finder = PhraseFinder(preparation.phrases)
        self.phrase_terms = np.array([phrase.term for phrase in preparation.phrases], np.int32)
        words = preparation.words
        symbols, terms = self.finder.symbols(words["root"]), words["term"].to_numpy()
        useful = (symbols > 0) | (terms >= 0)
        self.entries = {word: row for row, word in enumerate(words["word"][useful].tolist(), 1)}
        self._symbols = np.append(0, symbols[useful])
        self._terms = np.append(-1, terms[useful])

    def terms_in(self, words: Sequence[str]) -> list[tuple[int, int, int]]:
        """Each term in a run of words and breaks: its first word, its last word and its id."""
        items = np.array([*(self.entries.get(word, 0) for word in words), 0])
        matches = self.finder.find(self._symbols[items])
        terms = terms_at(items, matches, self._terms, self.phrase_terms)
        lasts = np.arange(len(items))
        lasts[matches.starts] += matches.lengths - 1
        firsts = np.flatnonzero(terms >= 0)
        return list(
            zip(firsts.tolist(), lasts[firsts].tolist(), terms[firsts].tolist(), strict=True)
        )


_glossaries: WeakKeyDictionary[Preparation, Glossary] = WeakKeyDictionary()


def glossary_of(preparation: Preparation) -> Glossary:
    if preparation not in _glossaries:
        _glossaries[preparation] = Glossary(preparation)
    return _glossaries[preparation]
