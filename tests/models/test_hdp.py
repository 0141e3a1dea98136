import pytest

from topiclab.analysis.matching import match_topics
from topiclab.core.settings.model import ModelSettings
from topiclab.models.hdp import REMAINDER
from topiclab.models.registry import fit_model
from topiclab.models.simulate import Simulation, simulate


@pytest.mark.parametrize(("topics", "documents"), [(3, 40), (8, 400)])
def test_it_reports_about_the_planted_number_and_not_its_limit(topics, documents):
    planted = simulate(Simulation(topics, vocabulary=500, documents=documents))
    model = fit_model(planted.matrix, ModelSettings("hdp"))
    assert topics <= model.topics <= topics + 2
    assert match_topics(planted.topic_term, model.topic_term).found.all()


def test_topics_under_the_stated_share_are_left_out_and_counted():
    matrix = simulate(Simulation(4, vocabulary=500, documents=300, uneven=True)).matrix
    every, large = (
        fit_model(matrix, ModelSettings("hdp", options={"smallest_share": share}))
        for share in (0.0, 0.2)
    )
    assert every.facts[REMAINDER] == 0
    assert large.topics == 2
    sizes = every.passage_topic.mean(axis=0)
    assert large.facts[REMAINDER] == pytest.approx(sizes[2:].sum(), abs=0.03)
