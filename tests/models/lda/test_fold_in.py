import numpy as np
import pytest
from scipy.sparse import csr_array

from topiclab.models.lda.fold_in import fold_in

ALPHA = np.linspace(0.05, 0.5, 6)


def test_shares_are_those_that_plain_em_converges_to(planted):
    counts, topics = planted.counts.toarray(), planted.topic_term
    expected = np.full((len(counts), 6), 1 / 6)
    for _ in range(300):
        expected = expected * ((counts / (expected @ topics)) @ topics.T) + ALPHA
        expected /= expected.sum(axis=1, keepdims=True)
    np.testing.assert_allclose(fold_in(planted.counts, topics, ALPHA), expected, atol=5e-3)


def test_a_document_gets_the_same_shares_in_any_company(planted):
    together = fold_in(planted.counts, planted.topic_term, ALPHA)
    some = [400, 3, 77]
    apart = fold_in(planted.counts[some], planted.topic_term, ALPHA, threads=1)
    assert np.array_equal(apart, together[some])


def test_an_empty_document_gets_the_prior(planted):
    empty = csr_array((1, planted.counts.shape[1]))
    np.testing.assert_allclose(
        fold_in(empty, planted.topic_term, ALPHA)[0], ALPHA / ALPHA.sum(), 1e-5
    )


def test_topics_over_another_vocabulary_are_refused(planted):
    with pytest.raises(ValueError, match="differ in shape"):
        fold_in(planted.counts, planted.topic_term[:, :-1], ALPHA)
