from itertools import pairwise

import numpy as np
import pytest

from topiclab.analysis.close_reading import PAGE_LENGTH, keywords, pages, read_page
from topiclab.analysis.result import apply_to, build_result
from topiclab.core.edits import Merge, SetAside
from topiclab.core.result import EXCLUDED, NO_CLEAR_TOPIC
from topiclab.projects.new_documents import typed_corpus


def sentence(result, number):
    """Words that are far heavier in one topic than in any other."""
    weights = result.topic_term[result.index(number)]
    terms = np.argsort(result.topic_term.sum(axis=0) - 2 * weights)[:6]
    return " ".join(result.vocabulary[term] for term in terms).capitalize() + "."


@pytest.mark.parametrize(
    ("edits", "topics"),
    [((), [2, EXCLUDED, 4]), ((Merge((1, 2)), SetAside(4)), [1, EXCLUDED, NO_CLEAR_TOPIC])],
)
def test_each_sentence_gets_the_topic_of_its_words(fitted, result, edits, topics):
    parts = [sentence(result, 2), "And so it is.", sentence(result, 4)]
    text = " ".join(parts)
    edited = build_result(result.corpus, result.prepared, result.model, fitted.state.edits + edits)
    reading = read_page(apply_to(edited, typed_corpus(text)), 0, 0, len(text))
    assert [text[one.start : one.end] for one in reading.sentences] == parts
    assert [one.topic for one in reading.sentences] == topics
    assert [word.topic for word in reading.words] == [topics[0]] * 6 + [topics[2]] * 6


def test_a_words_topic_is_the_likeliest_given_its_document(result):
    text = result.corpus.texts[3]
    words = read_page(result, 3, 0, len(text)).words
    assert len(words) == result.lengths[3]
    for word in words:
        term = result.vocabulary.index(text[word.start : word.end].lower())
        chances = result.document_topic[3] * result.topic_term[:, term]
        assert word.topic == chances.argmax() + 1
        assert word.share == pytest.approx(chances.max() / chances.sum(), abs=1e-5)


def test_a_later_page_of_a_long_text_is_coloured_at_its_own_characters(result):
    text = " ".join([sentence(result, 1)] * 200 + [sentence(result, 3)] * 200)
    start, end = pages(text)[-1]
    words = read_page(apply_to(result, typed_corpus(text)), 0, start, end).words
    assert {text[w.start : w.end].lower() for w in words} == set(
        sentence(result, 3)[:-1].lower().split()
    )
    assert {word.topic for word in words} == {3}


@pytest.mark.parametrize("text", ["", "One. ", "One two three. " * 70_000, "字" * 30_000], ids=len)
def test_pages_cover_the_text_and_stay_short(text):
    spans = pages(text)
    assert (spans[0][0], spans[-1][1]) == (0, len(text))
    assert all(before[1] == after[0] for before, after in pairwise(spans))
    assert max(end - start for start, end in spans) <= PAGE_LENGTH * 1.25
    assert {text[start : start + 1] for start, _ in spans} == {text[:1]}


def test_keywords_are_the_documents_own_heaviest_terms(result):
    counts = result.prepared.matrix.counts[[5]].toarray()[0]
    weights = counts * result.topic_term[result.main_topic[5] - 1]
    assert keywords(result, 5) == [result.vocabulary[term] for term in np.argsort(-weights)[:5]]
    assert keywords(result, 300) == []
