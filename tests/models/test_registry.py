import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest

from topiclab.core.errors import TopicLabError
from topiclab.core.settings.model import ModelSettings, SeedTopic
from topiclab.models.method import Fitted
from topiclab.models.registry import METHODS, check_settings, fit_model, model_id
from topiclab.models.simulate import Simulation, simulate

MATRIX = simulate(Simulation(topics=2, vocabulary=20, documents=30)).matrix
SEEDS = tuple(SeedTopic(word, (word,)) for word in MATRIX.vocabulary[:3])


def test_listing_the_methods_loads_no_heavy_library():
    script = "import sys, topiclab.models.registry; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout
    assert "topiclab.models.hdp" in loaded.split()
    assert not {"numba", "gensim", "tomotopy", "sklearn", "onnxruntime"} & set(loaded.split())


@pytest.mark.parametrize(
    ("rows", "settings", "message"),
    [
        (3, ModelSettings("nmf", 5), r"more topics \(5\) than different documents.*3 or fewer"),
        (30, ModelSettings("lsa", 25), r"more topics \(25\) than different words.*20 or fewer"),
        (30, ModelSettings("lda", 0), "must be 1 or more"),
        (1, ModelSettings("lda"), "at least two different documents"),
        (1, ModelSettings("hdp"), "at least two different documents"),
        (30, ModelSettings("bert", 2), "no method “bert”: choose one of lda, lda-gibbs"),
        (30, ModelSettings("lda", 2, seed=-1), "random seed must be"),
        (30, ModelSettings("lda", 2, seed_topics=SEEDS), "raise the number of topics"),
        (30, ModelSettings("nmf", 4, seed_topics=SEEDS), "remove them or choose lda"),
        (30, ModelSettings("nmf", 2, options={"passes": 3}), "no option “passes”"),
        (30, ModelSettings("nmf", 2, options={"weighting": "bm25"}), "to tf-idf or counts"),
        (30, ModelSettings("lda-gibbs", 2, options={"sweeps": 50.5}), "to a whole number from 10"),
        (30, ModelSettings("lda-gibbs", 2, options={"eta": float("nan")}), r"\(eta\) to a number"),
        (30, ModelSettings("lda-gensim", 2, options={"passes": "many"}), r"\(passes\)"),
        (30, ModelSettings("lda-gensim", 2, options={"weighting": "tf-idf"}), "no option"),
    ],
)
def test_settings_that_cannot_work_are_refused_with_what_to_change(rows, settings, message):
    with pytest.raises(TopicLabError, match=message):
        check_settings(MATRIX.take(np.arange(rows)), settings)


def test_an_open_number_of_topics_passes_the_check_but_cannot_be_fitted():
    check_settings(MATRIX, ModelSettings("nmf"))
    with pytest.raises(TopicLabError, match="needs a number of topics"):
        fit_model(MATRIX, ModelSettings("nmf"))


def test_settings_that_mean_the_same_share_an_id_and_others_do_not():
    def id_of(*arguments, **options):
        return model_id(MATRIX, ModelSettings(*arguments, options=options))

    assert id_of("nmf", 2) == id_of("nmf", 2, weighting="tf-idf", iterations=200.0)
    assert id_of("hdp", 2) == id_of("hdp")
    different = {id_of("nmf", 2), id_of("nmf", 3), id_of("nmf", 2, 1), id_of("lsa", 2)}
    assert len(different | {id_of("nmf", 2, weighting="counts")}) == 5


def test_a_model_with_nan_is_refused(monkeypatch):
    broken = Fitted(np.full((2, 20), np.nan), np.ones((30, 2)), {})
    monkeypatch.setitem(METHODS, "nmf", replace(METHODS["nmf"], fit=lambda *_: broken))
    with pytest.raises(TopicLabError, match="no usable numbers"):
        fit_model(MATRIX, ModelSettings("nmf", 2))


def test_given_names_follow_their_topics_into_order_of_size(monkeypatch):
    fitted = Fitted(np.eye(2, 20), np.tile([1.0, 3.0], (30, 1)), {}, given_names=("small", "large"))
    monkeypatch.setitem(METHODS, "nmf", replace(METHODS["nmf"], fit=lambda *_: fitted))
    model = fit_model(MATRIX, ModelSettings("nmf", 2))
    assert model.given_names == ("large", "small")
    assert model.topic_term.argmax(axis=1).tolist() == [1, 0]
    assert model.passage_topic[0].tolist() == [0.75, 0.25]


def test_repeated_texts_count_towards_a_topics_size(monkeypatch):
    fitted = Fitted(np.eye(2, 20), np.eye(2)[[0] * 29 + [1]], {})
    monkeypatch.setitem(METHODS, "nmf", replace(METHODS["nmf"], fit=lambda *_: fitted))
    repeated = replace(MATRIX, copies=np.array([1] * 29 + [100]))
    assert fit_model(repeated, ModelSettings("nmf", 2)).passage_topic[-1].tolist() == [1, 0]
