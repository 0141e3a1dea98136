import numpy as np
import pytest

from topiclab.core.errors import TopicLabError
from topiclab.core.settings.model import ModelSettings
from topiclab.models.registry import fit_model
from topiclab.text.new_text import prepare_new
from topiclab.text.passages import passage_texts

THEMES = (
    ["river", "flood", "rain", "dam", "bridge", "valley", "storm", "delta"],
    ["school", "teacher", "pupil", "lesson", "exam", "class", "book", "grade"],
    ["budget", "tax", "debt", "loan", "bank", "price", "wage", "trade"],
)


def report(seed, sentences=60, end=". "):
    """A section on each theme, in sentences of ten words."""
    rng = np.random.default_rng(seed)
    return "".join(
        " ".join(rng.choice(theme, 10)).capitalize() + end
        for theme in THEMES
        for _ in range(sentences)
    )


def test_a_few_long_documents_are_cut_at_sentences_and_lose_nothing(prepared_from, corpus_of):
    texts = [report(seed) for seed in range(12)]
    passages = prepared_from(texts).passages
    cut = passage_texts(corpus_of(texts), passages, np.arange(len(passages)))
    assert len(cut) == 12 * 18
    assert all(text.endswith(". ") and 70 <= len(text.split()) <= 130 for text in cut)
    for row, text in enumerate(texts):
        assert "".join(np.array(cut, object)[passages.row == row]) == text


@pytest.mark.parametrize("documents", [1, 12])
def test_reports_that_all_cover_the_same_themes_give_those_themes(prepared_from, documents):
    matrix = prepared_from([report(seed) for seed in range(documents)]).matrix
    tops = np.argsort(-fit_model(matrix, ModelSettings(topics=3)).topic_term)[:, :8]
    found = {frozenset(matrix.vocabulary[term] for term in top) for top in tops}
    assert found == set(map(frozenset, THEMES))


def test_among_many_short_documents_only_a_giant_is_cut(prepared_from):
    texts = [report(0, 400), report(1), *(report(seed, 1) for seed in range(600))]
    pieces = np.bincount(prepared_from(texts, language="en").passages.row)
    assert pieces.tolist() == [12] + [1] * 601


def test_the_size_can_be_set_and_splitting_turned_off(prepared_from):
    texts = [report(0), report(1)]
    assert len(prepared_from(texts, passage_words=600).passages) == 6
    assert len(prepared_from(texts, passage_words=0).passages) == 2
    with pytest.raises(TopicLabError, match="let it be split into passages"):
        prepared_from(texts[:1], passage_words=0)


def test_text_without_sentences_or_spaces_is_cut_between_words(prepared_from):
    assert len(prepared_from([report(0, end=" ").lower()]).matrix.vocabulary) == 24
    rng = np.random.default_rng(0)
    words = ["经济", "学校", "河流", "银行", "老师", "洪水"]
    chinese = prepared_from(["".join("".join(rng.choice(words, 8)) + "。" for _ in range(100))])
    assert len(chinese.passages) == 16
    assert np.diff(chinese.tokens.offsets).sum() == 800


def test_new_documents_are_cut_as_the_training_ones_were(prepared_from, corpus_of):
    prepared = prepared_from([report(0), report(1)])
    new = prepare_new(corpus_of([report(0)]), prepared)
    assert new.passages.end.tolist() == prepared.passages.end[prepared.passages.row == 0].tolist()
