import numpy as np
import pytest
from sklearn.metrics import adjusted_rand_score

from topiclab.core.progress import silent
from topiclab.models.lda.clusters import cluster
from topiclab.models.lda.dense import add_product, eigen, product, quartimax, whitening
from topiclab.models.lda.lanes import padded, table
from topiclab.models.lda.mixture import anneal
from topiclab.models.lda.shards import sharded
from topiclab.models.lda.spectrum import embed
from topiclab.models.lda.start import _axis_weights, first_shares
from topiclab.models.lda.state import State
from topiclab.models.simulate import Simulation, simulate
from topiclab.models.weights import unit_rows


def test_dense_algebra_equals_numpy():
    tall = padded(np.random.default_rng(0).standard_normal((150, 32)), 32)
    gram = table(32, 32)
    add_product(tall, tall, gram, transposed=True)
    np.testing.assert_allclose(gram, tall.T @ tall, atol=1e-3)
    values, vectors = eigen(gram)
    np.testing.assert_allclose(values, np.linalg.eigvalsh(gram)[::-1], rtol=1e-4)
    np.testing.assert_allclose(gram @ vectors, vectors * values, atol=1e-2)


def test_whitening_makes_columns_orthonormal_and_shrinks_those_that_repeat_others():
    tall = padded(
        np.random.default_rng(0).standard_normal((150, 16)) * np.geomspace(1e4, 1, 16), 16
    )
    tall[:, [9, 12]] = tall[:, [1, 2]] + tall[:, [3, 4]]
    white = product(tall, whitening(product(tall, tall, transposed=True)))
    np.testing.assert_allclose(white.T @ white, np.diag(~np.isin(range(16), [9, 12])), atol=2e-3)


def test_quartimax_undoes_a_rotation_of_sparse_factors():
    random = np.random.default_rng(0)
    truth = np.eye(20)[:, random.integers(20, size=2000)] + random.normal(0, 0.05, (20, 2000))
    found = (np.linalg.qr(random.standard_normal((20, 20)))[0] @ truth).astype(np.float32)
    assert np.abs(unit_rows(truth) @ unit_rows(found).T).max() < 0.9
    quartimax(found, silent)
    assert np.abs(unit_rows(truth) @ unit_rows(found).T).max(axis=1).min() > 0.995


def exact_axes(counts):
    weights = np.log1p(counts.toarray())
    documents, terms = weights.sum(axis=1, keepdims=True), weights.sum(axis=0)
    weights /= np.sqrt((documents + documents.mean()) * (terms + 0.1 * terms[terms > 0].mean()))
    return np.linalg.svd(weights, full_matrices=False)[:2]


def test_clusters_see_the_exact_axes_weighted_by_their_strength(planted, crew):
    left, singular = exact_axes(planted.counts)
    exact = unit_rows(left[:, :6] * np.sqrt(singular[:6]))
    points, values = embed(sharded(planted.counts, crew), 6, 12, np.random.default_rng(0), silent)
    found = unit_rows(points[:, : len(values)] * _axis_weights(values, 6))
    np.testing.assert_allclose(found @ found.T, exact @ exact.T, atol=2e-3)


@pytest.mark.parametrize(
    ("simulation", "axes"),
    [
        (Simulation(topics=6), 6),
        (Simulation(topics=6), 20),
        (Simulation(topics=6, vocabulary=200, documents=400, length=20_000, alpha=2, beta=2), 6),
    ],
    ids=["clear gap", "near ties", "steep spectrum"],
)
def test_the_axes_are_those_of_an_exact_decomposition(simulation, axes, crew):
    counts = simulate(simulation).counts
    left, singular = exact_axes(counts)
    found, values = embed(sharded(counts, crew), axes, 12, np.random.default_rng(0), silent)
    np.testing.assert_allclose(values[:axes], singular[:axes] ** 2, rtol=1e-3, atol=2e-6)
    cosines = np.linalg.svd(unit_rows(found[:, :axes].T) @ left[:, :axes])[1]
    assert cosines.min() > 0.999


def test_small_clusters_are_found_beside_large_ones(crew):
    random = np.random.default_rng(0)
    truth = np.repeat(np.arange(12), np.geomspace(60, 600, 12).astype(int))
    points = padded(unit_rows(np.eye(12)[truth] + random.normal(0, 0.06, (len(truth), 12))), 32)
    # Several of these fall in one large cluster, and none in the smallest.
    first = points[random.integers(200, len(points), size=12)]

    def fit(rounds):
        centres = cluster(points, first, points[:0], rounds, random, crew, silent)
        return adjusted_rand_score(truth, (points @ centres.T).argmax(axis=1))

    assert fit(0) < 0.99
    assert fit(4) == 1


def test_seeds_start_far_apart_and_end_together_among_many_topics(crew):
    planted = simulate(Simulation(60, 3000, 6000, 12, 0.03, 0.02, uneven=True))
    data = sharded(planted.counts, crew)

    def likeness(accuracy):
        one, other = (
            first_shares(data, 60, (), accuracy, 4, seed, silent).argmax(axis=1) for seed in (0, 1)
        )
        return adjusted_rand_score(one, other)

    assert likeness(0) < 0.8
    assert likeness(12) > 0.98


def test_the_mixture_repairs_a_start_that_is_half_noise(crew):
    planted = simulate(Simulation(topics=5, documents=2000, length=12, alpha=0.01))
    truth, random = planted.document_topic.argmax(axis=1), np.random.default_rng(0)
    start = np.where(random.random(len(truth)) < 0.5, truth, random.integers(5, size=len(truth)))
    state = State(sharded(planted.counts, crew), np.eye(5)[start], 0.1, 0.1)
    anneal(state, 10, silent)
    assert (state.documents.argmax(axis=1) == truth).mean() > 0.97
