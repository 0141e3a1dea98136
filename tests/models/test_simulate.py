import numpy as np
import pytest

from topiclab.core.errors import TopicLabError
from topiclab.core.settings.text import TextSettings
from topiclab.models.simulate import Simulation, simulate
from topiclab.reading.files import read_files
from topiclab.text.prepare import prepare


def test_counts_follow_the_true_topics_and_shares():
    planted = simulate(Simulation(topics=3, vocabulary=50, documents=40, length=5000))
    lengths = planted.counts.sum(axis=1)
    expected = planted.document_topic @ planted.topic_term
    assert planted.counts.toarray() / lengths[:, None] == pytest.approx(expected, abs=0.03)
    assert lengths.mean() == pytest.approx(5000, rel=0.01)


def test_texts_hold_the_counted_words(planted):
    counts = planted.counts.toarray()[5]
    assert sorted(planted.texts[5].split()) == np.repeat(planted.words, counts).tolist()


def test_the_seed_alone_decides_the_corpus():
    first, again, other = (simulate(Simulation(documents=20, seed=seed)) for seed in (1, 1, 2))
    assert first.texts == again.texts != other.texts


@pytest.mark.parametrize(("uneven", "ratio"), [(False, 1), (True, 5)])
def test_topic_sizes(uneven, ratio):
    sizes = simulate(Simulation(4, documents=20_000, length=1, uneven=uneven)).document_topic.sum(0)
    assert sizes[0] / sizes[-1] == pytest.approx(ratio, rel=0.1)


def test_the_words_survive_default_cleaning(tmp_path):
    planted = simulate(Simulation(vocabulary=2000, documents=1000, beta=10))
    path = tmp_path / "texts.csv"
    path.write_text("\n".join(["text", *planted.texts]))
    vocabulary = prepare(read_files([path]), TextSettings()).matrix.vocabulary
    assert vocabulary == planted.words


@pytest.mark.parametrize(
    ("settings", "advice"),
    [({"alpha": 0}, "alpha"), ({"documents": 10**6}, "fewer"), ({"vocabulary": 10**6}, "at most")],
)
def test_impossible_settings_are_refused(settings, advice):
    with pytest.raises(TopicLabError, match=advice):
        simulate(Simulation(**settings))
