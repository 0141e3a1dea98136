from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest

from topiclab.analysis.choice import first_guess, suggest
from topiclab.analysis.clusters import cluster_scores
from topiclab.analysis.merit import best_position
from topiclab.analysis.sweep import Sweep, Trial, sweep_range
from topiclab.core.errors import Cancelled, TopicLabError
from topiclab.core.settings.model import ModelSettings, SeedTopic
from topiclab.core.settings.text import TextSettings
from topiclab.models.simulate import Simulation, simulate
from topiclab.reading.files import read_files
from topiclab.text.prepare import prepare

DEFAULTS = ModelSettings()


@pytest.mark.parametrize(("topics", "uneven"), [(5, True), (13, False), (22, True)])
def test_the_planted_number_is_suggested(topics, uneven):
    planted = simulate(Simulation(topics, documents=50 * topics, uneven=uneven, seed=topics))
    suggested = suggest(planted.matrix, planted.tokens, DEFAULTS)
    assert abs(suggested.topics - topics) <= 1
    assert suggested.low <= topics <= suggested.high
    assert suggested.reason.startswith(f"{suggested.topics} topics gave the best balance")


@pytest.mark.parametrize(("name", "low", "high"), [("bbc", 4, 8), ("stackoverflow_titles", 15, 25)])
def test_labelled_corpora(real_data, name, low, high):
    prepared = prepare(read_files([real_data / "corpora" / f"{name}.csv"]), TextSettings())
    assert low <= suggest(prepared.matrix, prepared.tokens, DEFAULTS).topics <= high


@pytest.mark.parametrize("documents", [2, 3, 10])
def test_a_tiny_corpus_gets_the_first_guess_and_is_told_so(documents):
    planted = simulate(Simulation(documents=documents))
    suggested = suggest(planted.matrix, planted.tokens, DEFAULTS)
    assert suggested.topics == first_guess(planted.matrix) == 2
    assert "size alone" in suggested.reason


def test_text_without_themes_is_told_so():
    planted = simulate(Simulation(topics=1, documents=400))
    assert "no clear themes" in suggest(planted.matrix, planted.tokens, DEFAULTS).reason


def test_the_passages_of_one_long_document_are_enough(planted):
    matrix = replace(planted.matrix, documents=np.zeros(300, dtype=int))
    assert suggest(matrix, planted.tokens, DEFAULTS).topics == 4


def test_there_is_room_for_every_seed_topic(planted):
    seeds = tuple(SeedTopic(word, (word,)) for word in planted.words[:6])
    assert suggest(planted.matrix, planted.tokens, ModelSettings(seed_topics=seeds)).low >= 7


def test_progress_only_rises_and_can_cancel(planted):
    seen = []
    suggest(planted.matrix, planted.tokens, DEFAULTS, lambda fraction, _: seen.append(fraction))
    assert seen == sorted(seen)
    assert 0.75 < seen[-1] <= 1

    def cancel(fraction, message):
        raise Cancelled

    with pytest.raises(Cancelled):
        suggest(planted.matrix, planted.tokens, DEFAULTS, cancel)


def made_up(**curves):
    rows = zip(*curves.values(), strict=True)
    scores = [dict(zip(curves, np.array(row)[:, None], strict=True)) for row in rows]
    trials = tuple(Trial(k, own, (), np.zeros(0)) for k, own in enumerate(scores, start=2))
    return Sweep("lda", trials, "", one_topic_perplexity=1000)


def test_falling_perplexity_alone_does_not_choose():
    sweep = made_up(stability=[0.95, 0.95, 0.6], perplexity=[800, 600, 500], c_v=[0.5] * 3)
    assert best_position(sweep, usual=2) == 1


@pytest.mark.parametrize("bad", [np.nan, np.inf])
def test_a_score_that_is_not_finite_never_wins(bad):
    sweep = made_up(stability=[0.9] * 3, perplexity=[700] * 3, c_v=[0.5, bad, 0.6])
    assert best_position(sweep, usual=2) == 2


def test_scores_depend_on_neither_the_range_nor_the_executor(planted):
    inputs = planted.matrix, planted.tokens, DEFAULTS
    with ThreadPoolExecutor(3) as executor:
        wide = sweep_range(*inputs, range(2, 9, 2), executor=executor)
    narrow = sweep_range(*inputs, range(6, 7))
    assert wide.counts == [2, 4, 6, 8]
    np.testing.assert_equal(wide.trials[2].scores, narrow.trials[0].scores)
    assert wide.curve("c_v").argmax() == wide.curve("perplexity").argmin() == 1


def test_signed_weights_have_coherence_but_no_perplexity(planted):
    sweep = sweep_range(planted.matrix, planted.tokens, ModelSettings("lsa"), range(2, 4))
    assert np.isnan(sweep.curve("perplexity")).all()
    assert (sweep.curve("c_v") > 0).all()


@pytest.mark.parametrize(
    ("method", "counts", "advice"),
    [
        ("hdp", range(2, 5), "finds its own number"),
        ("lda", range(9, 5), "no lower than it starts"),
        ("lda", range(2, 100), "raise the step"),
        ("lda-gibbs", range(2, 20), "raise the step"),
        ("lda", range(400, 401), "lower the number of topics"),
    ],
)
def test_a_range_that_cannot_work_is_refused(planted, method, counts, advice):
    with pytest.raises(TopicLabError, match=advice):
        sweep_range(planted.matrix, planted.tokens, ModelSettings(method), counts)


def test_a_range_beyond_what_a_resample_allows_is_refused(planted):
    with pytest.raises(TopicLabError, match="try lower numbers"):
        sweep_range(planted.matrix.take(np.arange(20)), planted.tokens, DEFAULTS, range(19, 21))


def test_clustering_sees_the_planted_number_too():
    matrix = simulate(Simulation(topics=4, documents=300, alpha=0.02)).matrix
    scores = cluster_scores(matrix, [2, 3, 4, 8, 300])
    assert scores.counts == (2, 3, 4, 8)
    assert scores.silhouette.argmax() == 2
    assert scores.aic[2] < scores.aic[1] < scores.aic[0]


def test_a_tie_goes_to_more_topics_up_to_the_usual_number():
    sweep = made_up(stability=[0.9, 0.6, 0.88], perplexity=[700] * 3, c_v=[0.5] * 3)
    assert [best_position(sweep, usual) for usual in (3, 4)] == [0, 2]


@pytest.mark.parametrize(
    ("stability", "position"), [([0.88, 0.6, 0.9], 0), ([0.88, 0.89, 0.9], 2), ([0.8, 0.6, 0.9], 2)]
)
def test_a_second_peak_beyond_the_usual_number_must_do_better_than_tie(stability, position):
    sweep = made_up(stability=stability, perplexity=[700] * 3, c_v=[0.5] * 3)
    assert best_position(sweep, usual=2) == position
