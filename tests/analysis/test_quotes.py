from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from topiclab import api
from topiclab.analysis.exemplars import representative_documents
from topiclab.analysis.quotes import LONGEST_QUOTE, borderline_quotes, quotes, typical_quotes
from topiclab.analysis.relations import co_occurrence, word_similarity
from topiclab.analysis.result import build_result
from topiclab.core.edits import Pin
from topiclab.core.result import Quote
from topiclab.core.settings.text import TextSettings


@pytest.mark.parametrize("number", [1, 2, 3, 4])
def test_three_different_quotes_come_from_the_topics_own_documents(result, number):
    found = quotes(result, number)
    assert len({quote.row for quote in found}) == 3
    for quote in found:
        assert result.main_topic[quote.row] == number
        assert 0 < len(result.quoted(quote)) <= LONGEST_QUOTE
        assert result.quoted(quote) in result.corpus.texts[quote.row]


def test_asking_for_more_quotes_keeps_the_first_ones(result):
    assert typical_quotes(result, 1, 8)[:3] == typical_quotes(result, 1, 3)


def test_a_pinned_quote_comes_first(result):
    pin = Quote(7, 0, 12)
    pinned = build_result(result.corpus, result.prepared, result.model, [Pin(2, pin)])
    assert quotes(pinned, 2) == [pin, *quotes(result, 2, 2)]


def test_a_long_text_is_quoted_by_whole_sentences_and_not_by_its_signature(planted):
    def post(text):
        words = text.split()
        sentences = [" ".join(words[at : at + 10]).capitalize() + "." for at in range(0, 30, 10)]
        return "\n\n".join([*sentences, "|== " + " =|= ".join(words) + " ==|"])

    posts = pd.Series([post(text) for text in planted.texts if len(text.split()) >= 30])
    result = api.fit(posts, topics=4, cleaning=replace(TextSettings(), language="en")).result
    for quote in quotes(result, 1):
        said = result.quoted(quote)
        assert said[0].isupper()
        assert said.endswith(".")
        assert "|" not in said


def test_borderline_cases_are_less_clear_than_representative_documents(result):
    clear = result.document_topic[representative_documents(result, 1, 5), 0]
    for quote, rival in borderline_quotes(result, 1, 3):
        shares = result.document_topic[quote.row]
        assert list(np.argsort(-shares)[:2] + 1) == [1, rival]
        assert shares[0] < clear.min()


def test_planted_topics_are_neither_alike_nor_found_together(result):
    apart = ~np.eye(4, dtype=bool)
    assert word_similarity(result)[apart].max() < 0.5
    np.testing.assert_allclose(co_occurrence(result), np.corrcoef(result.passage_topic.T))
    assert co_occurrence(result)[apart].max() < 0
