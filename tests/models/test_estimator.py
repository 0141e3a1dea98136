import numpy as np
import pytest
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.pipeline import make_pipeline
from sklearn.utils.estimator_checks import check_estimator

from topiclab.core.settings.model import ModelSettings
from topiclab.models.estimator import LDA
from topiclab.models.registry import fit_model
from topiclab.models.simulate import Simulation, simulate


def test_it_passes_scikit_learns_checks():
    results = check_estimator(LDA(), on_skip=None)
    assert sum(result["status"] == "passed" for result in results) > 40


def test_it_gives_the_model_that_the_dashboard_gives():
    planted = simulate(Simulation(topics=5, documents=400, uneven=True))
    model = fit_model(planted.matrix, ModelSettings(topics=5, seed=7))
    estimator = LDA(5, random_state=7)
    shares = estimator.fit_transform(planted.matrix.counts)
    np.testing.assert_allclose(shares, model.passage_topic, atol=2e-3)
    topic_term = estimator.components_ / estimator.components_.sum(axis=1, keepdims=True)
    np.testing.assert_allclose(topic_term, model.topic_term, rtol=1e-4)


def test_a_pipeline_sorts_a_few_short_texts():
    texts = [
        *("python data", "java programming", "programming language", "python code", "java code"),
        *("principles economics", "wealth markets", "economics lesson", "markets money"),
        "money economics",
    ]
    pipeline = make_pipeline(CountVectorizer(), LDA(2, random_state=0))
    topics = pipeline.fit_transform(texts).argmax(axis=1).tolist()
    assert topics == [topics[0]] * 5 + [1 - topics[0]] * 5
    assert pipeline.get_feature_names_out().tolist() == ["lda0", "lda1"]


def test_a_matrix_without_words_is_refused():
    with pytest.raises(ValueError, match="no words"):
        LDA(2).fit(np.zeros((4, 3)))
