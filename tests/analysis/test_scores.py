from dataclasses import replace

import numpy as np
import pytest
from scipy.sparse import csr_array

from topiclab.analysis.flags import meeting_lift
from topiclab.analysis.scores import TopicScores, exclusivity, score_result, score_topics
from topiclab.models.weights import heaviest, shares


def kinds(result, topic_term, sizes=None):
    count = len(topic_term)
    sizes = np.full(count, 1 / count) if sizes is None else np.array(sizes)
    scores = score_topics(result.prepared, range(1, count + 1), topic_term, sizes)
    return [[flag.kind for flag in flags] for flags in scores.flags], scores


def test_planted_topics_score_well_and_carry_no_flag(result):
    scores = score_result(result)
    assert scores.numbers == (1, 2, 3, 4)
    assert scores.flags == ((),) * 4
    assert min(scores.values["npmi"]) > 0.05
    assert scores.overall["c_v"] == pytest.approx(
        np.mean([scores.of(n)["c_v"] for n in range(1, 5)])
    )
    assert scores.diversity == len({word for topic in result.topics for word in topic.words}) / 40


def test_words_drawn_from_different_topics_are_junk(result):
    mixed = np.zeros_like(result.topic_term[:1])
    mixed[0, heaviest(result.topic_term, 3).ravel()] = 1
    found, scores = kinds(result, np.vstack([result.topic_term, shares(mixed)]))
    assert found == [[], [], [], [], ["junk"]]
    assert scores.of(5)["npmi"] < min(scores.values["npmi"][:4])


def test_a_flat_topic_is_junk_though_its_top_words_look_ordinary(result):
    flat = shares(1 + result.topic_term[:1])
    found, scores = kinds(result, np.vstack([result.topic_term[1:], flat]))
    assert found[-1] == ["junk"]
    assert scores.flags_of(4)[0].reason.startswith("No word stands out")


def test_duplicates_name_each_other_and_an_unused_topic_is_tiny(result):
    found, scores = kinds(result, result.topic_term[[0, 1, 2, 0]], [0.4, 0.3, 0.001, 0.299])
    assert found == [["duplicate"], [], ["tiny"], ["duplicate"]]
    assert "as topic 4:" in scores.flags_of(1)[0].reason
    assert "as topic 1:" in scores.flags_of(4)[0].reason


def test_words_that_never_meet_have_no_lift(planted):
    apart = replace(planted.matrix, counts=csr_array(np.eye(20)[np.arange(300) % 20]))
    assert meeting_lift(apart, np.arange(10)[None]).tolist() == [0]


@pytest.mark.parametrize("typical", [4, 100])
def test_independent_words_have_a_lift_of_one_however_lengths_vary(planted, typical):
    random = np.random.default_rng(0)
    lengths = np.ceil(random.lognormal(np.log(typical), 0.8, 8000)).astype(int)
    counts = csr_array(random.multinomial(lengths, np.full(400, 1 / 400)))
    lifts = meeting_lift(replace(planted.matrix, counts=counts), np.arange(400).reshape(40, 10))
    assert lifts.mean() == pytest.approx(1, abs=0.03)


def test_a_few_very_long_passages_do_not_make_common_words_look_unrelated(planted):
    random, chances = np.random.default_rng(0), 1 / np.arange(20, 3020)
    lengths = np.where(np.arange(4000) < 30, 3000, random.integers(20, 100, 4000))
    counts = csr_array(random.multinomial(lengths, chances / chances.sum()))
    lifts = meeting_lift(replace(planted.matrix, counts=counts), np.arange(50).reshape(5, 10))
    assert lifts.mean() == pytest.approx(1, abs=0.05)


def test_exclusivity_is_a_topics_part_of_its_top_terms():
    topic_term = np.array([[0.6, 0.4, 0.0], [0.2, 0.0, 0.8]])
    assert exclusivity(topic_term, np.array([[0, 1], [2, 0]])) == pytest.approx([0.875, 0.625])


def test_a_topic_without_a_score_is_left_out_of_the_models():
    scores = TopicScores((1, 3), {"npmi": (0.2, np.nan), "c_v": (np.nan, np.nan)}, ((), ()), 1.0)
    assert scores.overall["npmi"] == 0.2
    assert np.isnan(scores.overall["c_v"])
