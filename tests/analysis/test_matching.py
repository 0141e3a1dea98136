import numpy as np
import pytest
from scipy.sparse import csr_array

from topiclab.analysis.matching import cosines, match_topics, pair_up, top_words


def test_reordered_topics_are_paired_back(planted):
    matches = match_topics(planted.topic_term, planted.topic_term[[2, 0, 3, 1]])
    assert matches.partner.tolist() == [1, 3, 0, 2]
    assert matches.cosine == pytest.approx(1)


def test_topics_left_over_have_no_partner(planted):
    matches = match_topics(planted.topic_term, planted.topic_term[[3, 1]])
    assert matches.partner.tolist() == [-1, 1, -1, 0]
    assert matches.found.tolist() == [False, True, False, True]


def test_two_copies_cannot_share_a_partner(planted):
    matches = match_topics(planted.topic_term[[0, 0]], planted.topic_term[[0, 1]])
    assert matches.found.sum() == 1


def test_vocabularies_are_aligned_and_a_missing_word_counts_against_the_match():
    first, second = np.array([[0.5, 0.5, 0.0]]), np.array([[0.5, 0.5], [1.0, 0.0]])
    similarity = cosines(first, second, ["cat", "dog", "fish"], ["bird", "cat"])
    assert similarity[0] == pytest.approx([0.5, 0])


def test_vocabularies_with_nothing_in_common_match_nothing():
    assert not match_topics(np.eye(2), np.eye(2), ["a", "b"], ["c", "d"]).found.any()


def test_a_signed_topic_matches_its_mirror_image_but_not_its_absolute_values():
    topic = np.array([[0.5, -0.5, 0.5, -0.5]])
    assert cosines(topic, np.vstack([-topic, abs(topic)]))[0] == pytest.approx([1, 0])


def test_one_dominant_word_does_not_make_two_topics_the_same():
    topics = np.zeros((2, 39))
    topics[:, 0], topics[0, 1:20], topics[1, 20:] = 0.2, 0.01, 0.01
    assert not match_topics(topics[:1], topics[1:]).found[0]


def test_a_real_match_is_not_traded_for_two_near_misses():
    assert pair_up(np.array([[0.8, 0.65], [0.65, 0.0]])).partner.tolist() == [0, 1]


@pytest.mark.parametrize("form", [np.asarray, csr_array])
def test_top_words_are_the_largest_in_size(form):
    weights = np.array([[0.1, -0.6, 0.0, 0.3], [0.0, 0.0, 0.0, 0.0]])
    assert top_words(form(weights), 2).toarray().tolist() == [[0, -0.6, 0, 0.3], [0, 0, 0, 0]]
