"""What every method in the registry must do."""

import os
import subprocess
import sys
from contextlib import suppress
from dataclasses import replace
from functools import cache

import numpy as np
import pytest
from scipy.sparse import csr_array
from threadpoolctl import threadpool_limits

from tests.models.tiny_encoder import write_encoder
from topiclab.analysis.matching import match_topics
from topiclab.analysis.perplexity import held_out_perplexity
from topiclab.core.errors import Cancelled, TopicLabError
from topiclab.core.model import TopicModel
from topiclab.core.settings.model import ModelSettings
from topiclab.models.registry import METHODS, fit_model, infer
from topiclab.models.semantic.files import FOLDER_VARIABLE, extra_installed
from topiclab.models.simulate import Simulation, simulate
from topiclab.models.split import split_topic
from topiclab.projects.storage import read_value, write_value

SIMULATION = Simulation(topics=4, vocabulary=300, documents=360, length=50, alpha=0.05, seed=3)
PLANTED = simulate(SIMULATION)
TRAINING, NEW = np.arange(300), np.arange(300, 360)
QUICKER = {"lda-gibbs": {"sweeps": 200}, "lda-gensim": {"passes": 5}}
NAMES = [name for name in METHODS if name != "semantic" or extra_installed()]

every_method = pytest.mark.parametrize("name", NAMES)
methods_with_shares = pytest.mark.parametrize("name", [n for n in NAMES if not METHODS[n].signed])


@pytest.fixture(scope="module", autouse=True)
def _encoder(tmp_path_factory):
    folder = write_encoder(tmp_path_factory.mktemp("encoder"), PLANTED.words)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(FOLDER_VARIABLE, str(folder))
        yield


def settings_of(name, topics=4, seed=0):
    return ModelSettings(name, topics, seed, QUICKER.get(name, {}))


def texts_of(rows):
    return [PLANTED.texts[row] for row in rows]


def fit(name, rows=TRAINING, topics=4, seed=0, **more):
    settings = settings_of(name, topics, seed)
    return fit_model(PLANTED.matrix.take(rows), settings, texts=texts_of(rows), **more)


def place(model, rows):
    return infer(model, PLANTED.matrix.take(rows), texts_of(rows))


def matrix_of(counts):
    rows, terms = counts.shape
    matrix = replace(
        PLANTED.matrix.take(np.arange(rows)),
        counts=csr_array(counts.astype(np.int32)),
        vocabulary=PLANTED.words[:terms],
        idf=np.ones(terms),
    )
    return matrix, [" ".join(np.repeat(matrix.vocabulary, row)) for row in counts]


model_of = cache(fit)


def test_the_registry_has_the_public_names_with_the_default_first():
    assert list(METHODS) == [
        *("lda", "lda-gibbs", "lda-gensim", "nmf", "lsa", "plsa", "hdp", "semantic")
    ]


@every_method
def test_shapes_and_sums(name):
    model = model_of(name)
    assert model.topics == 4 or METHODS[name].finds_own_topics
    assert model.topic_term.shape == (model.topics, len(PLANTED.words))
    assert model.passage_topic.shape == (len(TRAINING), model.topics)
    assert model.given_names == ("",) * model.topics
    for weights in (model.topic_term, model.passage_topic):
        assert (weights.min() < 0) == model.signed
        if not model.signed:
            assert weights.sum(axis=1) == pytest.approx(1, abs=1e-6)


@every_method
def test_topics_come_largest_first(name):
    model = model_of(name)
    words = PLANTED.counts[TRAINING].sum(axis=1) @ model.passage_topic
    sizes = np.square(model.passage_topic).sum(axis=0) if model.signed else words
    assert (np.diff(sizes) <= 0).all()


@every_method
def test_the_same_seed_gives_the_same_model_on_any_number_of_threads(name):
    with threadpool_limits(1):
        again = fit(name)
    assert again.id == model_of(name).id
    assert np.array_equal(again.topic_term, model_of(name).topic_term)
    assert np.array_equal(again.passage_topic, model_of(name).passage_topic)


def test_a_fresh_process_gives_the_same_models(tmp_path):
    script = (
        "import sys, numpy; from tests.models.test_contract import NAMES, fit;"
        "numpy.savez(sys.argv[1], **{name: fit(name).passage_topic for name in NAMES})"
    )
    environment = os.environ | {"PYTHONHASHSEED": "7", "PYTHONPATH": os.pathsep.join(sys.path)}
    path = tmp_path / "models.npz"
    subprocess.run([sys.executable, "-c", script, path], env=environment, check=True)
    with np.load(path) as theirs:
        for name in NAMES:
            assert np.array_equal(theirs[name], model_of(name).passage_topic), name


@methods_with_shares
def test_planted_topics_are_recovered(name):
    assert match_topics(PLANTED.topic_term, model_of(name).topic_term).found.all()


def test_lsa_spans_the_planted_topics():
    model = fit_model(PLANTED.matrix, ModelSettings("lsa", 4, options={"weighting": "counts"}))
    kept = np.linalg.norm(PLANTED.topic_term @ model.topic_term.T, axis=1)
    assert (kept / np.linalg.norm(PLANTED.topic_term, axis=1) > 0.98).all()


@methods_with_shares
def test_new_documents_land_in_their_planted_topic(name):
    model = model_of(name)
    clear = NEW[PLANTED.document_topic[NEW].max(axis=1) > 0.8]
    planted_as = (model.topic_term @ PLANTED.topic_term.T).argmax(axis=1)
    shares = place(model, clear)
    assert shares.sum(axis=1) == pytest.approx(1, abs=1e-6)
    assert np.array_equal(
        planted_as[shares.argmax(axis=1)], PLANTED.document_topic[clear].argmax(axis=1)
    )


@every_method
def test_training_documents_are_placed_as_they_were_fitted(name):
    model = model_of(name)
    assert np.abs(place(model, TRAINING) - model.passage_topic).mean() < 0.005


@every_method
def test_a_document_is_placed_alike_alone_among_others_and_again(name):
    model = model_of(name)
    together = place(model, NEW)
    assert np.array_equal(place(model, NEW), together)
    assert place(model, NEW[7:8])[0] == pytest.approx(together[7], abs=1e-4)
    assert place(model, NEW[:0]).shape == (0, model.topics)


@every_method
def test_a_saved_model_is_the_same_and_places_documents_alike(name, tmp_path):
    model = model_of(name)
    write_value(model, tmp_path / "model")
    loaded = read_value(TopicModel, tmp_path / "model")
    assert (loaded.id, loaded.settings, loaded.facts) == (model.id, model.settings, model.facts)
    assert np.array_equal(loaded.topic_term, model.topic_term)
    assert np.array_equal(place(loaded, NEW), place(model, NEW))


@every_method
def test_cancelling_stops_a_fit_that_has_begun(name):
    fractions = []

    def progress(fraction, message):
        fractions.append(fraction)
        if fraction > 0:
            raise Cancelled

    with pytest.raises(Cancelled):
        fit(name, progress=progress)
    assert 0 < fractions[-1] <= 1
    assert sum(fraction > 0 for fraction in fractions) == 1


@every_method
def test_fitting_leaves_the_counts_alone(name):
    matrix = PLANTED.matrix.take(NEW)
    fit_model(matrix, settings_of(name), texts=texts_of(NEW))
    assert (matrix.counts != PLANTED.counts[NEW]).nnz == 0


@every_method
@pytest.mark.parametrize(("rows", "topics"), [(2, 1), (2, 2), (5, 5)])
def test_the_smallest_corpora_give_finite_models(name, rows, topics):
    model = fit(name, np.arange(rows), topics)
    assert model.topics == topics or (METHODS[name].finds_own_topics and model.topics <= rows)
    assert np.isfinite(model.topic_term).all()
    assert np.isfinite(place(model, NEW)).all()


@every_method
def test_identical_rows_give_a_finite_model(name):
    assert np.isfinite(fit(name, np.zeros(12, dtype=int), 3).passage_topic).all()


@every_method
@pytest.mark.parametrize("seed", range(12))
def test_any_small_matrix_gives_a_sound_model_and_split_or_a_refusal(name, seed):
    random = np.random.default_rng(seed)
    rows, terms = random.integers(2, 14, size=2)
    counts = random.poisson(random.choice([0.05, 0.5, 20]), (rows, terms))
    counts[np.arange(rows), random.integers(terms, size=rows)] += 1
    matrix, texts = matrix_of(counts)
    topics = int(random.integers(min(rows, terms))) + 1
    model = fit_model(matrix, settings_of(name, topics, seed), texts=texts)
    with suppress(TopicLabError):
        model = split_topic(model, matrix, 1)
    for weights in (model.topic_term, model.passage_topic, infer(model, matrix, texts)):
        assert np.isfinite(weights).all()
        assert model.signed or weights.sum(axis=1) == pytest.approx(1, abs=1e-5)


@methods_with_shares
def test_even_text_over_thirty_words_has_perplexity_thirty(name):
    counts = np.random.default_rng(0).multinomial(60, np.full(30, 1 / 30), 200)
    even, texts = matrix_of(counts)
    found = held_out_perplexity(even, settings_of(name, 1), texts)
    assert found.value == pytest.approx(30, rel=0.02)
    assert found.baseline == pytest.approx(30, rel=0.02)


@every_method
def test_a_topic_splits_or_says_why_not(name):
    matrix = PLANTED.matrix.take(TRAINING)
    model = fit(name, topics=3)
    if model.signed:
        with pytest.raises(TopicLabError, match="signed weights cannot be split"):
            split_topic(model, matrix, 1)
        return
    child = split_topic(model, matrix, 1)
    before, after = place(model, NEW), place(child, NEW)
    assert np.array_equal(after[:, 1:-1], before[:, 1:])
    assert after[:, 0] + after[:, -1] == pytest.approx(before[:, 0], abs=1e-6)
