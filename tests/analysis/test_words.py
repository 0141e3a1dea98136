from collections import Counter
from itertools import pairwise

import numpy as np
import pandas as pd
import pytest
from nltk.collocations import BigramAssocMeasures, BigramCollocationFinder
from sklearn.feature_extraction.text import TfidfTransformer

from topiclab.analysis.embedding import learn_word_vectors
from topiclab.analysis.word_ranks import collocations, ranked_terms
from topiclab.analysis.word_uses import (
    alike_terms,
    context_lines,
    nearby_terms,
    phrases_with,
    term_uses,
    using_documents,
)
from topiclab.core.corpus import Corpus
from topiclab.core.errors import TopicLabError
from topiclab.core.ids import digest
from topiclab.core.settings.reading import Columns
from topiclab.core.settings.text import TextSettings
from topiclab.figures.words import term_topic_bars
from topiclab.text.prepare import prepare


def prepared_from(texts, **settings):
    origins = pd.DataFrame({"file": "a.csv", "row": 2, "page_starts": [()] * len(texts)})
    corpus = Corpus(digest(texts), pd.DataFrame({"text": texts}), origins, Columns(("text",)))
    plain = {"language": "en", "min_documents": 1, "max_document_share": 1.0, "phrase_length": 1}
    return corpus, prepare(corpus, TextSettings(**plain | settings))


def passages_of(prepared):
    words = np.array(prepared.matrix.vocabulary)[prepared.tokens.term_ids].tolist()
    return [words[start:end] for start, end in pairwise(prepared.tokens.offsets)]


def test_terms_are_ranked_by_count_and_by_tf_idf(result):
    matrix = result.prepared.matrix
    counts = Counter(word for passage in passages_of(result.prepared) for word in passage)
    top = ranked_terms(matrix, "count", 10)
    assert top["count"].tolist() == [count for _, count in counts.most_common(10)]
    assert top["count"].tolist() == [counts[term] for term in top["term"]]
    weights = TfidfTransformer(sublinear_tf=True).fit_transform(matrix.counts).sum(axis=0)
    expected = np.sort(np.ravel(weights))[::-1][:10]
    assert ranked_terms(matrix, "tf_idf", 10)["tf_idf"].tolist() == pytest.approx(
        expected, rel=1e-4
    )


def test_collocations_equal_nltks(planted):
    _, prepared = prepared_from(list(planted.texts))
    finder = BigramCollocationFinder.from_documents(passages_of(prepared))
    finder.apply_freq_filter(4)
    finder.apply_ngram_filter(lambda first, second: first == second)
    expected = {" ".join(pair): pmi for pair, pmi in finder.score_ngrams(BigramAssocMeasures.pmi)}
    table = collocations(prepared).frequent(4, 10_000)
    assert dict(zip(table["pair"], table["pmi"], strict=True)) == pytest.approx(expected)
    assert table["pmi"].is_monotonic_decreasing


def test_a_phrase_is_still_a_collocation_and_a_repeat_counts_once(planted):
    texts = [f"{text} hong kong" for text in planted.texts[:40]]
    _, prepared = prepared_from([*texts, *texts, *planted.texts[40:]], phrase_length=2)
    assert phrases_with(prepared, "kong", 5) == ["hong kong"]
    top = collocations(prepared).frequent(20, 1).iloc[0]
    assert (top["pair"], top["count"]) == ("hong kong", 40)


def test_context_is_the_original_text_around_each_use():
    texts = ["No cats here, <b>Cats</b>\nthere.", "Only dogs.", "A $5 cat", "A $5 cat"]
    corpus, prepared = prepared_from(texts)
    uses = term_uses(prepared, "cat")
    lines = context_lines(corpus, prepared, uses, slice(1, 20))
    assert [(line.before, line.word, line.after, line.row, line.start) for line in lines] == [
        ("No cats here, <b>", "Cats", "</b> there.", 0, 17),
        ("A $5 ", "cat", "", 2, 5),
    ]
    assert using_documents(prepared, uses).tolist() == [0, 2, 3]
    with pytest.raises(TopicLabError, match="not one of the model's terms"):
        term_uses(prepared, "unicorn")


def test_context_in_a_long_document_points_into_the_document(planted):
    corpus, prepared = prepared_from([" ".join(planted.texts[:50])], passage_words=100)
    word = ranked_terms(prepared.matrix, "count", 1)["term"][0]
    uses = term_uses(prepared, word)
    lines = context_lines(corpus, prepared, uses, slice(None))
    assert len({line.start for line in lines}) == len(uses) == corpus.texts[0].split().count(word)
    assert all(corpus.texts[0].startswith(word, line.start) for line in lines)


def test_nearby_terms_equal_a_plain_count_that_stays_inside_passages(result):
    word = ranked_terms(result.prepared.matrix, "count", 1)["term"][0]
    passages = passages_of(result.prepared)
    totals = Counter(term for passage in passages for term in passage)
    near = Counter(
        term
        for passage in passages
        for at, term in enumerate(passage)
        if term != word and word in passage[max(at - 3, 0) : at + 4]
    )
    pmi = {t: np.log2(n / near.total() / totals[t] * totals.total()) for t, n in near.items()}
    expected = {term: value for term, value in pmi.items() if near[term] >= 5 and value > 0}
    table = nearby_terms(result.prepared, term_uses(result.prepared, word), 3, 5, 1000)
    assert dict(zip(table["term"], table["pmi"], strict=True)) == pytest.approx(expected)


def test_a_topics_top_word_belongs_to_it_and_is_used_like_its_other_words(result):
    topic = result.topics[0]
    term = int((result.topic_term[0] - result.topic_term[1:].sum(axis=0)).argmax())
    chart = term_topic_bars(result, term)
    assert chart.categories[0] == topic.label
    assert sum(chart.series[0].values) == pytest.approx(1, abs=0.03)
    word = result.vocabulary[term]
    alike = alike_terms(result.prepared, learn_word_vectors(result.prepared), word, 5)["term"]
    assert word not in alike.tolist()
    assert {result.topic_term[:, result.vocabulary.index(t)].argmax() for t in alike} == {0}
