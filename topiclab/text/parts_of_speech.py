"""The part of speech that each word usually has."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.util import find_spec
from typing import Any

from topiclab.core.errors import TopicLabError
from topiclab.text.languages import LANGUAGES

_PENN = {"NNP": "names", "NN": "nouns", "VB": "verbs", "JJ": "adjectives", "RB": "adverbs"}
_UNIVERSAL = {
    "PROPN": "names",
    "NOUN": "nouns",
    "VERB": "verbs",
    "ADJ": "adjectives",
    "ADV": "adverbs",
}
_CONTEXT_CHARACTERS = 400_000


def spacy_model(language: str) -> str | None:
    """The name of an installed spaCy model for the language."""
    code = "nb" if language == "no" else language
    genre = "web" if code in ("en", "zh") else "news"
    names = (f"{code}_core_{genre}_{size}" for size in ("sm", "md", "lg"))
    return next((name for name in names if find_spec("spacy") and find_spec(name)), None)


def check_tagger(language: str) -> None:
    if language != "en" and not spacy_model(language):
        raise TopicLabError(
            f"Parts of speech in {LANGUAGES[language]} need TopicLab's spacy extra and a spaCy "
            "model for that language: install both, or turn the part-of-speech filter off."
        )


def parts_of_speech(forms: Mapping[str, str], language: str, context: Sequence[str]) -> list[str]:
    """A part of speech or "" for each word. `forms` gives each word as it is usually written.

    spaCy gives a word its commonest tag in the `context` texts, and else tags it alone.
    """
    check_tagger(language)
    model = spacy_model(language)
    if model is None:
        from textblob.en import parser

        tags = (parser.find_tags(["the", form])[1][1] for form in forms.values())
        return [_PENN.get(tag[:3]) or _PENN.get(tag[:2], "") for tag in tags]
    pipeline = _pipeline(model)
    votes: defaultdict[str, Counter[str]] = defaultdict(Counter)
    each = _CONTEXT_CHARACTERS // max(1, len(context))
    for document in pipeline.pipe(text[:each] for text in context):
        for token in document:
            votes[token.lower_][token.pos_] += 1
    unmet = [form for word, form in forms.items() if word.lower() not in votes]
    for form, document in zip(unmet, pipeline.pipe(unmet), strict=True):
        votes[form.lower()][document[-1].pos_] += 1
    best = (votes[word.lower()].most_common(1) or [("", 0)] for word in forms)
    return [_UNIVERSAL.get(tag, "") for [(tag, _)] in best]


@cache
def _pipeline(model: str) -> Any:
    import spacy

    return spacy.load(model, exclude=["parser", "ner", "lemmatizer"])
