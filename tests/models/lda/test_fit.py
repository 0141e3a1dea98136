from concurrent.futures import ThreadPoolExecutor
from threading import enumerate as running_threads

import numpy as np
import pytest
from scipy.sparse import csr_array, random_array
from threadpoolctl import threadpool_limits

from topiclab.analysis.matching import match_topics
from topiclab.core.errors import Cancelled
from topiclab.models.lda.fit import SEARCHES, fit_lda
from topiclab.models.lda.fold_in import fold_in
from topiclab.models.simulate import Simulation, simulate
from topiclab.models.weights import unit_rows


@pytest.mark.parametrize("search", SEARCHES)
@pytest.mark.parametrize(
    "simulation",
    [
        Simulation(topics=4),
        Simulation(topics=25, vocabulary=2000, documents=2000, uneven=True),
        Simulation(topics=12, documents=4000, length=8, alpha=0.05, beta=0.02, uneven=True),
        Simulation(topics=8, length=150, alpha=1.0),
    ],
    ids=["even", "uneven", "short", "mixed"],
)
def test_planted_topics_are_recovered(simulation, search):
    planted = simulate(simulation)
    found = fit_lda(planted.counts, simulation.topics, 0, SEARCHES[search])
    likeness = unit_rows(planted.topic_term) @ unit_rows(found.topic_term).T
    assert likeness.max(axis=1).min() > 0.9
    assert found.converged


@pytest.mark.parametrize(("alpha", "beta"), [(0.05, 0.02), (0.5, 0.1)])
def test_learnt_priors_are_near_the_true_ones(alpha, beta):
    planted = simulate(Simulation(documents=2000, length=100, alpha=alpha, beta=beta))
    found = fit_lda(planted.counts, 8, 0)
    assert found.alpha.mean() == pytest.approx(alpha, rel=0.35)
    # Expected counts are smoother than drawn ones, so β comes out high when topics are mixed.
    assert beta < found.beta < 3 * beta


def test_sparse_counts_do_not_melt_the_topics_into_one():
    planted = simulate(Simulation(30, 5000, 2000, 30, 0.2, 0.01, True, 119))
    found = fit_lda(planted.counts, 30, 0)
    assert match_topics(planted.topic_term, found.topic_term).found.sum() >= 26


def test_long_documents_that_mix_many_topics_keep_them():
    planted = simulate(Simulation(34, 3000, 1500, 150, 0.5, 0.05))
    found = fit_lda(planted.counts, 34, 0)
    assert match_topics(planted.topic_term, found.topic_term).found.sum() >= 30


def test_threads_never_change_a_result(large):
    with threadpool_limits(1):
        alone = fit_lda(large.counts, 10, 3, threads=1)
    with ThreadPoolExecutor(3) as pool:
        together = list(pool.map(lambda n: fit_lda(large.counts, 10, 3, threads=n), (2, 7, 16)))
    for other in together:
        assert np.array_equal(other.weights, alone.weights)
        assert np.array_equal(other.alpha, alone.alpha)


def test_seeds_search_differently_and_arrive_at_the_same_topics(planted):
    fits = [fit_lda(planted.counts, 6, seed).topic_term for seed in range(4)]
    matches = [match_topics(fits[0], other) for other in fits[1:]]
    assert len({tuple(match.partner) for match in matches}) == 3
    assert min(match.cosine.min() for match in matches) > 0.999


def test_progress_rises_and_can_cancel_at_every_stage(large):
    reports = []
    fit_lda(large.counts, 10, 0, progress=lambda *report: reports.append(report))
    fractions, messages = zip(*reports, strict=True)
    assert list(fractions) == sorted(fractions)
    assert 0 <= fractions[0] < fractions[-1] <= 1
    for stage in set(messages):

        def cancel(fraction, message, stage=stage):
            if message == stage:
                raise Cancelled

        with pytest.raises(Cancelled):
            fit_lda(large.counts, 10, 0, progress=cancel, threads=4)
    assert not [thread for thread in running_threads() if thread.name.startswith("lda")]


def awkward_matrices():
    yield from (np.ones((1, 1)), np.ones((9, 4)), np.eye(7), np.diag([1e6, 1, 1e-3, 0]))
    random = np.random.default_rng(0)
    for _ in range(25):
        shape = tuple(random.integers(2, 40, 2))
        counts = random_array(shape, density=random.uniform(0.02, 0.6), rng=random).toarray()
        counts[0, 0] = 1
        yield np.ceil(counts * 4) if random.random() < 0.7 else counts


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("topics", [1, 2, 12])
def test_any_counts_give_distributions_that_account_for_every_word(topics):
    for dense in awkward_matrices():
        counts = csr_array(dense)
        found = fit_lda(counts, topics, 0, SEARCHES["quick"])
        words = (found.weights - found.beta).sum(axis=0)
        np.testing.assert_allclose(words, dense.sum(axis=0), rtol=1e-3, atol=1e-5)
        shares = fold_in(counts, found.topic_term, found.alpha)
        assert shares.min() > 0
        np.testing.assert_allclose(shares.sum(axis=1), 1, rtol=1e-5)
