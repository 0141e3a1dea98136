from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from benchmarks.choice import shuffled
from topiclab.analysis.signatures import signatures
from topiclab.analysis.stability import Resamples, count_found, fit_resamples
from topiclab.core.model import TopicModel
from topiclab.core.result import Topic
from topiclab.core.settings.model import ModelSettings
from topiclab.models.registry import fit_model
from topiclab.models.simulate import Simulation, simulate


def topics_of(*groups):
    return [Topic(group[0], "", group, 0.0, 0, ()) for group in groups]


def measured(matrix, settings):
    model = fit_model(matrix, settings)
    topics = topics_of(*((number,) for number in range(1, model.topics + 1)))
    return count_found(model, topics, fit_resamples(matrix, settings))


@pytest.mark.parametrize("method", ["lda", "nmf", "plsa"])
def test_planted_topics_score_high_and_topics_of_shuffled_words_low(method):
    matrix = simulate(Simulation(topics=6, documents=600, uneven=True)).matrix
    settings = ModelSettings(method, topics=6)
    real, noise = measured(matrix, settings), measured(shuffled(matrix), settings)
    assert real.resamples == noise.resamples == 10
    assert min(real.found.values()) >= 9
    assert np.mean(list(noise.found.values())) <= 2
    assert "high" not in map(noise.level, noise.found)


def test_topics_beyond_the_planted_ones_are_not_trusted(planted):
    stability = measured(planted.matrix, ModelSettings(topics=7))
    assert sum(stability.level(number) == "high" for number in stability.found) <= 4


def test_any_executor_gives_the_same_resamples(planted):
    settings = ModelSettings(topics=6)
    with ThreadPoolExecutor(3) as executor:
        pooled = fit_resamples(planted.matrix, settings, executor=executor)
    alone = fit_resamples(planted.matrix, settings)
    assert [(a != b).nnz for a, b in zip(alone.signatures, pooled.signatures, strict=True)] == [
        0
    ] * 10


def model_of(topic_term):
    return TopicModel("", ModelSettings(), topic_term, np.eye(len(topic_term)))


def test_a_merged_topic_is_found_whole_or_in_its_parts():
    parts = np.kron(np.eye(4), np.full(8, 1 / 8))
    whole = np.vstack([parts[:2].mean(axis=0), parts[2]])
    without = parts[2:]
    refits = Resamples(tuple(signatures(model_of(one)) for one in (parts, whole, without)), "")
    stability = count_found(model_of(parts), topics_of((1, 2), (3,), (4,)), refits)
    assert stability.found == {1: 2, 3: 3, 4: 2}
    assert (stability.badge(1), stability.level(1)) == ("found in 2 of 3 resamples", "medium")


def test_too_few_documents_give_a_reason_and_no_score(planted):
    stability = measured(planted.matrix.take(np.arange(10)), ModelSettings(topics=9))
    assert np.isnan(stability.share(1))
    assert "lower the number of topics" in stability.summary
