import numpy as np

from benchmarks.choice import shuffled
from topiclab.analysis.matching import match_topics
from topiclab.analysis.signatures import signatures
from topiclab.core.settings.model import ModelSettings
from topiclab.models.registry import fit_model
from topiclab.models.simulate import Simulation, simulate


def test_em_raises_the_training_likelihood_past_that_of_lda():
    matrix = simulate(Simulation(topics=5, documents=300, alpha=0.5)).matrix

    def likelihood(method, **options):
        model = fit_model(matrix, ModelSettings(method, 5, options=options))
        return (matrix.counts * np.log(model.passage_topic @ model.topic_term)).sum()

    early, later, last = (likelihood("plsa", iterations=steps) for steps in (1, 5, 300))
    assert early < later < last
    assert likelihood("lda") < last


def test_it_does_not_echo_the_chance_patterns_of_lda_with_the_same_seed():
    matrix = shuffled(simulate(Simulation(documents=400, length=9)).matrix)
    lda, plsa = (signatures(fit_model(matrix, ModelSettings(name, 10))) for name in ("lda", "plsa"))
    assert match_topics(lda, plsa).found.sum() <= 2
