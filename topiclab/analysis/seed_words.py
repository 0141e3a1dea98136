"""Seed words as the user typed them, and as the terms that cleaning makes of them."""

from dataclasses import replace

from topiclab.core.memo import remembered
from topiclab.core.prepared import Prepared
from topiclab.core.settings.model import ModelSettings
from topiclab.text.new_text import terms_for


def with_seed_terms(prepared: Prepared, settings: ModelSettings) -> ModelSettings:
    """A typed “Delays” becomes the term “delay”. A word that gives no term stays as it is."""
    terms = _terms(prepared, settings)

    def cleaned(words: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(term for word in words for term in terms[word] or [word]))

    seeds = (replace(seed, words=cleaned(seed.words)) for seed in settings.seed_topics)
    return replace(settings, seed_topics=tuple(seeds))


def unused_seed_words(prepared: Prepared, settings: ModelSettings) -> list[str]:
    return [word for word, terms in _terms(prepared, settings).items() if not terms]


def _terms(prepared: Prepared, settings: ModelSettings) -> dict[str, tuple[str, ...]]:
    words = tuple(word for seed in settings.seed_topics for word in seed.words)
    if not words:
        return {}
    return remembered(("seed terms", prepared.id, words), lambda: terms_for(words, prepared))
