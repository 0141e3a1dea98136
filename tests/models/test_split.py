from dataclasses import replace

import numpy as np
import pytest

from topiclab.analysis.matching import match_topics
from topiclab.core.errors import TopicLabError
from topiclab.core.model import TopicModel
from topiclab.core.settings.model import ModelSettings
from topiclab.models.registry import fit_model, infer
from topiclab.models.simulate import Simulation, simulate
from topiclab.models.split import split_topic
from topiclab.projects.storage import read_value, write_value

PLANTED = simulate(Simulation(topics=4, vocabulary=400, documents=500, uneven=True))
MATRIX = PLANTED.matrix


@pytest.fixture(scope="module")
def joined():
    """The true topics, with the last two joined as topic 3."""
    shares = PLANTED.document_topic
    both = np.average(PLANTED.topic_term[2:], axis=0, weights=shares[:, 2:].sum(axis=0))
    return TopicModel(
        "joined",
        ModelSettings(topics=3),
        np.vstack([PLANTED.topic_term[:2], both]).astype(np.float32),
        np.column_stack([shares[:, :2], shares[:, 2:].sum(axis=1)]).astype(np.float32),
        given_names=("", "", "Both"),
    )


def test_joined_topics_come_apart_and_the_larger_keeps_the_number(joined):
    child = split_topic(joined, MATRIX, 3)
    matches = match_topics(PLANTED.topic_term, child.topic_term)
    assert matches.partner.tolist() == [0, 1, 2, 3]
    assert matches.cosine.min() > 0.9
    assert np.abs(child.passage_topic - PLANTED.document_topic).mean() < 0.01
    assert (child.parent, child.given_names) == ("joined", ("", "", "Both", ""))


def test_other_topics_are_untouched_and_shares_still_sum_to_one(joined):
    child = split_topic(joined, MATRIX, 3)
    assert np.array_equal(child.topic_term[:2], joined.topic_term[:2])
    assert np.array_equal(child.passage_topic[:, :2], joined.passage_topic[:, :2])
    assert child.passage_topic.sum(axis=1) == pytest.approx(1, abs=1e-6)
    assert child.topic_term.sum(axis=1) == pytest.approx(1, abs=1e-6)
    assert np.array_equal(split_topic(joined, MATRIX, 3).passage_topic, child.passage_topic)


def test_splits_of_splits_are_followed_for_new_documents_after_saving(tmp_path):
    model = fit_model(MATRIX, ModelSettings("nmf", 2))
    for number in (1, 3, 1):
        model = split_topic(model, MATRIX, number)
    write_value(model, tmp_path / "model")
    loaded = read_value(TopicModel, tmp_path / "model")
    assert loaded.topics == 5
    assert infer(loaded, MATRIX) == pytest.approx(model.passage_topic, abs=1e-5)


def test_a_topic_that_is_missing_rare_or_all_alike_is_refused(joined):
    with pytest.raises(TopicLabError, match="no topic 4"):
        split_topic(joined, MATRIX, 4)
    rare = np.tile(np.float32([0.9, 0.09, 0.01]), (500, 1))
    with pytest.raises(TopicLabError, match="too few documents"):
        split_topic(replace(joined, passage_topic=rare), MATRIX, 3)
    alike = MATRIX.take(np.zeros(20, dtype=int))
    with pytest.raises(TopicLabError, match="does not fall into two parts"):
        split_topic(fit_model(alike, ModelSettings("nmf", 1)), alike, 1)
