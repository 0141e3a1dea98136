import numpy as np
from sklearn.metrics import adjusted_rand_score

from topiclab.core.progress import silent
from topiclab.models.lda.clusters import cluster
from topiclab.models.lda.dense import add_product, eigen
from topiclab.models.lda.lanes import padded, table
from topiclab.models.lda.mixture import anneal
from topiclab.models.lda.shards import sharded
from topiclab.models.lda.spectrum import embed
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


def test_the_axes_are_those_of_an_exact_decomposition(planted, crew):
    weights = np.log1p(planted.counts.toarray())
    documents, terms = weights.sum(axis=1, keepdims=True), weights.sum(axis=0)
    weights /= np.sqrt((documents + documents.mean()) * (terms + 0.1 * terms[terms > 0].mean()))
    left, singular, _ = np.linalg.svd(weights, full_matrices=False)
    exact = unit_rows(left[:, :6] * np.sqrt(singular[:6]))
    found = embed(sharded(planted.counts, crew), 6, 6, np.random.default_rng(0), silent)
    np.testing.assert_allclose(found @ found.T, exact @ exact.T, atol=2e-3)


def test_small_clusters_are_found_beside_large_ones(crew):
    random = np.random.default_rng(0)
    truth = np.repeat(np.arange(12), np.geomspace(60, 600, 12).astype(int))
    points = padded(unit_rows(np.eye(12)[truth] + random.normal(0, 0.06, (len(truth), 12))), 32)
    labels = cluster(points, 12, points[:0], 1e9, random, crew, silent)
    assert adjusted_rand_score(truth, labels) == 1


def test_the_mixture_repairs_a_start_that_is_half_noise(crew):
    planted = simulate(Simulation(topics=5, documents=2000, length=12, alpha=0.01))
    truth, random = planted.document_topic.argmax(axis=1), np.random.default_rng(0)
    start = np.where(random.random(len(truth)) < 0.5, truth, random.integers(5, size=len(truth)))
    state = State(sharded(planted.counts, crew), np.eye(5)[start], 0.1, 0.1)
    anneal(state, 10, silent)
    assert (state.documents.argmax(axis=1) == truth).mean() > 0.97
