"""Treat other text exactly as the training text was."""

from collections.abc import Iterable

from topiclab.core.corpus import Corpus
from topiclab.core.ids import digest
from topiclab.core.prepared import Prepared
from topiclab.text.prepare import count


def prepare_new(corpus: Corpus, prepared: Prepared) -> Prepared:
    name = digest(prepared.id, corpus.id, corpus.columns.text)
    return count(name, corpus, prepared.preparation, prepared.matrix.vocabulary)


def terms_for(words: Iterable[str], prepared: Prepared) -> dict[str, tuple[str, ...]]:
    """For each word or phrase that a user typed, the vocabulary's terms that it stands for."""
    known = set(prepared.matrix.vocabulary)
    return {word: tuple(w for w in word.lower().split() if w in known) for word in words}
