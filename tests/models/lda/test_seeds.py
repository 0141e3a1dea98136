import numpy as np
import pytest

from topiclab.analysis.matching import cosines
from topiclab.core.errors import TopicLabError
from topiclab.core.settings.model import ModelSettings, SeedTopic
from topiclab.models.lda.seeds import find_anchors
from topiclab.models.registry import check_settings, fit_model


def seed_topic(planted, topic, name):
    """Three words that are common in the topic and rare elsewhere."""
    weights = planted.topic_term[topic] * (
        planted.topic_term[topic] > 0.95 * planted.topic_term.sum(0)
    )
    return SeedTopic(name, tuple(planted.matrix.vocabulary[i] for i in np.argsort(-weights)[:3]))


def test_words_match_whatever_their_case_and_unknown_ones_are_passed_over():
    vocabulary = ("NASA", "health care", "café", "nasa", "other")
    topic = SeedTopic("Mixed", ("Nasa", " Health  Care", "CAFE\u0301", "absent"))
    assert find_anchors([topic], vocabulary)[0].tolist() == [0, 1, 2, 3]


def test_a_topic_with_no_known_word_is_refused_before_training(planted):
    settings = ModelSettings(topics=6, seed_topics=(SeedTopic("Space", ("absent",)),))
    with pytest.raises(TopicLabError, match="seed topic “Space”"):
        check_settings(planted.matrix, settings)


@pytest.mark.parametrize("seeded", [(4, 1), (5, 4, 3, 2, 1, 0)])
def test_seeded_topics_carry_their_names_and_free_topics_take_the_rest(planted, seeded):
    seeds = tuple(seed_topic(planted, topic, str(topic)) for topic in seeded)
    model = fit_model(planted.matrix, ModelSettings(topics=6, seed_topics=seeds))
    likeness = cosines(model.topic_term, planted.topic_term)
    assert likeness.max(axis=0).min() > 0.95
    expected = [str(topic) if topic in seeded else "" for topic in likeness.argmax(axis=1)]
    assert list(model.given_names) == expected


def test_seeds_decide_which_themes_share_a_topic(planted):
    for pair in ((0, 1), (0, 2), (3, 5)):
        words = [word for topic in pair for word in seed_topic(planted, topic, "").words]
        settings = ModelSettings(topics=5, seed_topics=(SeedTopic("Both", tuple(words)),))
        model = fit_model(planted.matrix, settings)
        both = model.topic_term[[model.given_names.index("Both")]]
        assert cosines(both, planted.topic_term[list(pair)].mean(axis=0, keepdims=True)) > 0.95


def test_a_word_in_two_seed_topics_is_shared_between_them(planted):
    word = seed_topic(planted, 0, "").words[:1]
    seeds = tuple(SeedTopic(str(n), seed_topic(planted, n, "").words + word) for n in (1, 2))
    model = fit_model(planted.matrix, ModelSettings(topics=6, seed_topics=seeds))
    weights = model.topic_term[:, planted.matrix.vocabulary.index(word[0])]
    assert {model.given_names[topic] for topic in np.flatnonzero(weights > 1e-3)} == {"1", "2"}
