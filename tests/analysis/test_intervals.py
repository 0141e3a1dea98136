"""The intervals keep their promise in seeded simulations, and match SciPy where they should."""

import numpy as np
import pytest
from scipy import stats

from topiclab.analysis.intervals import difference_intervals, mean_intervals, sum_groups

TOPICS = 8
SKEWED = np.full(TOPICS, 0.1)
UNEVEN = 0.3 / np.arange(1, TOPICS + 1) ** 1.5


def independent(prior, floor=0.0):
    def draw(rng, n):
        return rng.dirichlet(prior, n) * (1 - floor) + floor / TOPICS, np.ones(n, int)

    return draw, prior / prior.sum() * (1 - floor) + floor / TOPICS


def main_topics(rng, n):
    return np.eye(TOPICS)[rng.integers(TOPICS, size=n)], np.ones(n, int)


def repeated(rng, n):
    copies = np.minimum(rng.zipf(2, n), 50)
    return np.repeat(rng.dirichlet(SKEWED, n), copies, axis=0), copies


def passages(rng, n):
    """Each file has a mix of its own, around which its 5 to 40 passages vary."""
    sizes = rng.integers(5, 41, n)
    weights = rng.gamma(np.repeat(rng.dirichlet(SKEWED * 4, n), sizes, axis=0) * 3) + 1e-12
    return weights / weights.sum(axis=1, keepdims=True), sizes


EVEN = np.full(TOPICS, 1 / TOPICS)
CASES = {
    "smooth shares": ((150, 150), *independent(SKEWED * 30)),
    "skewed shares": ((100,) * 5, *independent(SKEWED)),
    "rare topics": ((200, 200), *independent(UNEVEN)),
    "short texts, whose prior keeps shares off zero": ((100,) * 5, *independent(SKEWED / 3, 0.5)),
    "small and unequal groups": ((8, 20, 500), *independent(SKEWED)),
    "small groups and rare topics": ((12, 30, 300), *independent(UNEVEN)),
    "main topics": ((60, 300), main_topics, EVEN),
    "repeated texts": ((30, 100, 200), repeated, EVEN),
    "passages of one file": ((10, 25), passages, EVEN),
}


def simulated(rng, sizes, draw):
    """Sources dealt to groups at random, which is what shuffling the labels does."""
    shares, documents = draw(rng, sum(sizes))
    sources = np.repeat(np.arange(len(documents)), documents)
    return shares, np.repeat(np.arange(len(sizes)), sizes)[sources], sources


def each_against_the_rest(sums):
    first = np.eye(len(sums.counts), dtype=bool)[: 1 if len(sums.counts) == 2 else None]
    return difference_intervals(sums, first, ~first, 0.05 / (len(first) * TOPICS))


@pytest.mark.parametrize("case", CASES)
def test_intervals_cover_95_percent_and_chance_findings_stay_under_5(case):
    sizes, draw, truth = CASES[case]
    rng = np.random.default_rng(0)
    covered, found = [], []
    for _ in range(600):
        shares, codes, sources = simulated(rng, sizes, draw)
        sums = sum_groups(shares, codes, len(sizes), sources)
        means = mean_intervals(sums)
        covered.append((means.low <= truth) & (truth <= means.high))
        found.append(each_against_the_rest(sums).clear.any())
    assert 0.935 <= np.mean(covered) <= 0.975
    assert np.mean(covered, axis=(0, 2)).min() >= 0.93
    assert np.mean(found) <= 0.05


@pytest.mark.parametrize("draw", [repeated, passages])
def test_taking_related_documents_as_independent_would_invent_findings(draw):
    rng = np.random.default_rng(0)
    found = []
    for _ in range(50):
        shares, codes, sources = simulated(rng, (30, 30), draw)
        sums = sum_groups(shares, codes, 2, np.arange(len(sources)))
        found.append(each_against_the_rest(sums).clear.any())
    assert np.mean(found) > 0.5


def test_copies_scattered_over_the_groups_give_no_more_findings():
    rng = np.random.default_rng(0)
    found = []
    for _ in range(300):
        shares, codes, sources = simulated(rng, (20, 80, 200), repeated)
        sums = sum_groups(shares, rng.permutation(codes), 3, sources)
        found.append(each_against_the_rest(sums).clear.any())
    assert np.mean(found) <= 0.05


def test_real_differences_are_found_and_their_intervals_hold_together():
    rng = np.random.default_rng(0)
    leaning = SKEWED * np.r_[2.4, np.full(TOPICS - 1, 0.8)]
    truth = leaning / leaning.sum() - EVEN
    held, found = [], []
    for _ in range(400):
        shares = np.vstack([rng.dirichlet(leaning, 150), rng.dirichlet(SKEWED, 150)])
        sums = sum_groups(shares, np.repeat([0, 1], 150), 2, np.arange(300))
        differences = each_against_the_rest(sums)
        held.append(((differences.low <= truth) & (truth <= differences.high)).all())
        found.append(differences.low[0, 0] > 0)
    assert np.mean(held) >= 0.95
    assert np.mean(found) >= 0.9


def test_large_groups_get_welchs_interval():
    rng = np.random.default_rng(0)
    a, b = rng.dirichlet([2, 5], 40_000), rng.dirichlet([1, 2], 30_000)
    codes = np.repeat([0, 1], [len(a), len(b)])
    sums = sum_groups(np.vstack([a, b]), codes, 2, np.arange(len(codes)))
    first = np.array([[True, False]])
    ours = difference_intervals(sums, first, ~first, 0.05)
    low, high = stats.ttest_ind(a, b, equal_var=False).confidence_interval()
    assert ours.value[0] == pytest.approx((low + high) / 2)
    assert ours.high[0] - ours.low[0] == pytest.approx(high - low, rel=0.01)


def test_counts_of_main_topics_get_jeffreys_interval():
    shares = np.eye(2)[np.repeat([0, 1], [30, 1970])]
    means = mean_intervals(sum_groups(shares, np.zeros(2000, int), 1, np.arange(2000)))
    expected = stats.beta(30.5, 1970.5).interval(0.95)
    assert (means.low[0, 0], means.high[0, 0]) == pytest.approx(expected, rel=0.002)


def test_an_empty_group_has_no_value_and_one_source_no_interval():
    shares = np.random.default_rng(0).dirichlet([1, 1], 9)
    codes, sources = np.array([0, 0, 0, 0, 2, 2, 2, 2, -1]), np.array([0, 1, 2, 3, 4, 4, 4, 4, 5])
    means = mean_intervals(sum_groups(shares, codes, 3, sources))
    assert means.value[[0, 2]] == pytest.approx(shares[:8].reshape(2, 4, 2).mean(axis=1))
    assert np.isnan(means.value[:, 0]).tolist() == [False, True, False]
    assert np.isnan(means.low[:, 0]).tolist() == [False, True, True]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("row", [[1.0], [0.3, 0.7], [0.0, 1.0]])
def test_shares_that_never_vary_differ_nowhere(row):
    shares = np.tile(np.float32(row), (5000, 1))
    sums = sum_groups(shares, np.arange(5000) % 7 // 5, 2, np.arange(5000) // 3)
    assert not each_against_the_rest(sums).clear.any()
