from dataclasses import replace

import numpy as np
import pytest

from topiclab.analysis import perplexity as module
from topiclab.analysis.perplexity import held_out_perplexity, hold_out, perplexity
from topiclab.core.settings.model import ModelSettings
from topiclab.models.registry import fit_model


def test_whole_documents_are_held_out_and_their_words_dealt_evenly(planted):
    matrix = replace(planted.matrix, documents=np.arange(300) // 3)
    held_out = hold_out(matrix)
    held = np.setdiff1d(np.arange(300), held_out.training)
    assert len(held) == 30
    assert not set(matrix.documents[held]) & set(matrix.documents[held_out.training])
    assert (held_out.seen + held_out.unseen != matrix.counts[held]).nnz == 0
    assert set(held_out.seen.sum(axis=1) - held_out.unseen.sum(axis=1)) == {0, 1}


def test_it_equals_plain_document_completion(planted):
    held_out = hold_out(planted.matrix)
    topics = 0.999 * planted.topic_term + 0.001 * held_out.unigram
    seen, unseen = held_out.seen.toarray(), held_out.unseen.toarray()
    mix = np.full((len(seen), 4), 0.25)
    for _ in range(200):
        mix = mix * ((seen / (mix @ topics)) @ topics.T) + 0.1
        mix /= mix.sum(axis=1, keepdims=True)
    expected = np.exp(-(unseen * np.log(mix @ topics)).sum() / unseen.sum())
    assert perplexity(planted.topic_term, held_out) == pytest.approx(expected, rel=1e-3)


def test_a_fit_comes_near_the_truth_without_seeing_the_held_out_documents(planted, monkeypatch):
    fitted_to = []
    monkeypatch.setattr(
        module,
        "fit_model",
        lambda matrix, *rest: fitted_to.append(matrix) or fit_model(matrix, *rest),
    )
    found = held_out_perplexity(planted.matrix, ModelSettings("lda", 4))
    held_out = hold_out(planted.matrix)
    assert np.array_equal(fitted_to[0].documents, held_out.training)
    assert found.value == pytest.approx(perplexity(planted.topic_term, held_out), rel=0.03)
    assert found.value < 0.7 * found.baseline


@pytest.mark.parametrize(
    ("method", "rows", "topics", "reason"),
    [("lsa", 300, 4, "Signed weights"), ("lda", 4, 2, "too few"), ("lda", 10, 10, "too few")],
)
def test_where_there_is_none_it_says_why(planted, method, rows, topics, reason):
    found = held_out_perplexity(planted.matrix.take(np.arange(rows)), ModelSettings(method, topics))
    assert np.isnan(found.value)
    assert reason in found.reason


def test_one_long_document_is_held_out_by_stretches(planted):
    book = replace(planted.matrix, documents=np.zeros(300, dtype=int))
    found = held_out_perplexity(book, ModelSettings("lda", 4))
    assert found.value < 0.7 * found.baseline
