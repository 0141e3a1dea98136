import numpy as np

from topiclab.analysis.naming import name_topics
from topiclab.analysis.terms import top_terms

TERMS = ("people", "israel", "israeli", "peace talks", "peace", "border", "oil", "price")
COUNTS = np.array([90_000, 100, 100, 50, 100, 100, 100, 100])


def test_a_name_prefers_distinctive_words_and_phrases_and_repeats_none():
    weights = np.array([[0.24, 0.22, 0.2, 0.11, 0.12, 0.11, 0, 0]])
    assert name_topics(weights, COUNTS, TERMS) == ["Peace talks, israel, border"]


def test_equal_topics_get_different_names():
    assert len(set(name_topics(np.full((6, 8), 1 / 8), COUNTS, TERMS))) == 6


def test_a_signed_topic_is_named_for_both_ends():
    weights = np.array([[0, 0.6, 0, 0, 0, 0.4, -0.5, -0.4]])
    assert name_topics(weights, COUNTS, TERMS, signed=True) == ["Israel, border vs oil, price"]


def test_relevance_runs_from_weight_to_lift(result):
    by_weight, by_lift = (top_terms(result, 1, 10, relevance) for relevance in (1.0, 0.0))
    assert tuple(by_weight["term"]) == result.topic(1).words
    assert np.all(np.diff(by_lift["weight"] / by_lift["overall"]) <= 1e-4)
    assert np.all(by_weight["topic_count"] <= by_weight["count"] + 1e-3)
