import pandas as pd
import pytest

from topiclab.core.corpus import Corpus
from topiclab.core.ids import digest
from topiclab.core.settings.reading import Columns
from topiclab.core.settings.text import TextSettings
from topiclab.text.prepare import prepare


def _corpus(texts, **columns):
    table = pd.DataFrame({"text": list(texts), **columns}, dtype="str")
    origins = pd.DataFrame({"file": "test.csv", "row": range(2, len(table) + 2)})
    return Corpus(digest(table.to_dict("list")), table, origins, Columns(text=("text",)))


def _terms(prepared, passage=0):
    tokens = prepared.tokens
    ids = tokens.term_ids[tokens.offsets[passage] : tokens.offsets[passage + 1]]
    return [prepared.matrix.vocabulary[term] for term in ids]


@pytest.fixture(scope="session")
def corpus_of():
    return _corpus


@pytest.fixture(scope="session")
def prepared_from():
    """`prepared_from(texts, **settings)`."""
    return lambda texts, **settings: prepare(_corpus(texts), TextSettings(**settings))


@pytest.fixture(scope="session")
def terms_of():
    """`terms_of(prepared, passage)` gives a passage's terms in reading order."""
    return _terms


@pytest.fixture(scope="session")
def cleaned(prepared_from):
    """`cleaned(text, *other_texts, **settings)` gives the first text's terms, in English."""

    def clean(text, *others, language="en", **settings):
        texts = [text, *others, "zebra quartz", "quartz walrus"]
        return _terms(prepared_from(texts, language=language, **settings))

    return clean
