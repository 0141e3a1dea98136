from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest

from topiclab.analysis import embedding
from topiclab.analysis.coherence import top_term_ids
from topiclab.analysis.embedding import WordVectors, learn_word_vectors, vector_coherence
from topiclab.models.weights import unit_rows

TOPICS = np.array([[0, 1, 2], [3, 4, 5]])


def test_planted_topics_are_closer_than_mixed_words_and_the_same_every_time(result):
    learnt = learn_word_vectors(result.prepared)
    top = top_term_ids(result.topic_term, 4)
    assert vector_coherence(learnt, top).topics.min() > vector_coherence(learnt, top.T).topics.max()
    assert np.array_equal(learn_word_vectors(result.prepared).vectors, learnt.vectors)
    assert (learnt.words, learnt.sampled) == (result.prepared.matrix.counts.sum(), False)


def test_a_large_corpus_is_sampled_and_says_so(result, monkeypatch):
    monkeypatch.setattr(embedding, "_MOST_WORDS", 1000)
    learnt = learn_word_vectors(result.prepared)
    assert learnt.sampled
    assert 1000 <= learnt.words < 1100


def test_tc_w2v_is_the_mean_cosine_and_needs_every_vector():
    vectors = unit_rows(np.random.default_rng(0).normal(size=(6, 5)))
    vectors[5] = 0
    found = vector_coherence(WordVectors(vectors, 10**6, False), TOPICS).topics
    assert found[0] == pytest.approx(np.mean([a @ b for a, b in combinations(vectors[:3], 2)]))
    assert np.isnan(found[1])


def test_it_says_when_it_cannot_tell_topics_apart():
    apart = WordVectors(np.eye(2)[[0, 0, 0, 1, 1, 1]], 10**6, False)
    assert vector_coherence(apart, TOPICS).caveat == ""
    assert "With 900 words" in vector_coherence(replace(apart, words=900), TOPICS).caveat
    alike = replace(apart, vectors=unit_rows(apart.vectors + 10))
    assert "about as close" in vector_coherence(alike, TOPICS).caveat
