import numpy as np
import pytest
from scipy.sparse import csr_array

from topiclab.models.lda.shards import sharded
from topiclab.models.lda.state import State


def plain_sweep(counts, documents, terms, alpha, beta, left_out):
    """The update as its formula reads, in float64."""
    entries = counts.tocoo()
    count = entries.data[:, None]
    in_document, in_topic = documents[entries.row], terms[entries.col]
    sizes = terms.sum(axis=0) + len(terms) * beta
    own = (in_document + alpha) * (in_topic + beta) / sizes
    own *= left_out / own.sum(axis=1, keepdims=True)
    share = np.maximum(in_document - np.minimum(count, 1) * own, 0) + alpha
    share *= (np.maximum(in_topic - count * own, 0) + beta) / sizes
    share *= count / share.sum(axis=1, keepdims=True)
    documents, terms = np.zeros_like(documents), np.zeros_like(terms)
    np.add.at(documents, entries.row, share)
    np.add.at(terms, entries.col, share)
    return documents, terms


def begin(counts, topics, crew):
    random = np.random.default_rng(0)
    shares = random.dirichlet(np.full(topics, 0.5), counts.shape[0])
    state = State(sharded(counts, crew), shares, 0.1, 0.05)
    return state, shares * counts.sum(axis=1)[:, None], counts.T @ shares


def assert_holds(state, documents, terms):
    for table, expected in ((state.documents, documents), (state.terms, terms)):
        np.testing.assert_allclose(table[:, : state.topics], expected, rtol=2e-3, atol=2e-4)
        assert not table[:, state.topics :].any()


@pytest.mark.parametrize("topics", [1, 5, 16, 20, 40])
@pytest.mark.parametrize("unit", [1.0, 0.3])
def test_sweeps_equal_the_plain_update(planted, crew, topics, unit):
    counts = planted.counts * unit
    state, documents, terms = begin(counts, topics, crew)
    for _ in range(3):
        state.sweep()
        state.renew()
        documents, terms = plain_sweep(counts, documents, terms, 0.1, 0.05, state.left_out)
    assert_holds(state, documents, terms)


def test_shards_add_up_to_the_plain_update(large, crew):
    state, documents, terms = begin(large.counts, 4, crew)
    assert len(state.data.shards) == 4
    state.sweep()
    moved = state.renew()
    renewed = plain_sweep(large.counts, documents, terms, 0.1, 0.05, state.left_out)
    assert_holds(state, *renewed)
    assert moved == pytest.approx(np.abs(renewed[1] - terms).sum() / 2 / terms.sum(), rel=1e-3)


def test_momentum_carries_both_tables_on(planted, crew):
    state, *ahead = begin(planted.counts, 6, crew)
    latest = ahead
    for _ in range(3):
        state.sweep(0.8)
        state.renew(0.8)
        before, latest = latest, plain_sweep(planted.counts, *ahead, 0.1, 0.05, state.left_out)
        ahead = [
            np.maximum(new + 0.8 * (new - old), new / 4)
            for new, old in zip(latest, before, strict=True)
        ]
    assert_holds(state, *latest)


def test_with_nothing_left_out_and_no_priors_it_is_em_for_plsa(planted, crew):
    state, documents, terms = begin(planted.counts, 6, crew)
    state.left_out = 0
    state.alpha[:] = state.beta = 1e-9
    state.data.spread(state.documents / state.data.lengths[:, None], state.sums)
    state.renew()
    state.sweep()
    state.renew()
    topics = terms / terms.sum(axis=0)
    ratios = planted.counts.toarray() / np.maximum(documents @ topics.T, 1e-30)
    assert_holds(state, documents * (ratios @ topics), topics * (ratios.T @ documents))


def test_repeated_and_unsorted_entries_are_summed_in_a_copy(crew):
    counts = csr_array(([1, 2, 3], [1, 0, 1], [0, 3, 3]), shape=(2, 3))
    data = sharded(counts, crew)
    assert (data.terms[:2].tolist(), data.counts.tolist()) == ([0, 1], [2, 4])
    assert data.lengths.tolist() == [6, 0]
    assert counts.indices.tolist() == [1, 0, 1]
