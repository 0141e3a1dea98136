import numpy as np
import pytest

from topiclab.models.lda.priors import learnt_alpha, learnt_beta


def draws(prior, rows, length):
    random = np.random.default_rng(0)
    return random.multinomial(length, random.dirichlet(prior, rows)).astype(np.float32)


def test_alpha_is_recovered_from_whole_counts():
    truth = np.array([0.05, 0.2, 1.5])
    documents, alpha = draws(truth, 8000, 200), np.full(3, 0.1)
    for _ in range(20):
        alpha = learnt_alpha(documents, documents.sum(axis=1), alpha)
    np.testing.assert_allclose(alpha, truth, rtol=0.06)


def test_beta_is_recovered_from_whole_counts():
    terms = draws(np.full(2000, 0.03), 10, 50_000).T.copy()
    assert learnt_beta(terms, terms.sum(axis=0), 0.5) == pytest.approx(0.03, rel=0.06)


def test_even_counts_cannot_drive_the_priors_past_the_data():
    even = np.ones((10, 4), np.float32)
    assert learnt_alpha(even, even.sum(axis=1), np.ones(4)).sum() == pytest.approx(0.25 * 4)
    assert learnt_beta(even, even.sum(axis=0), 1.0) * 10 == pytest.approx(0.15 * 10)
