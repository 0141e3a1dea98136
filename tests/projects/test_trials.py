from contextlib import nullcontext

import pytest

from topiclab.analysis import trials
from topiclab.analysis.score_tables import trial_topics_table, trials_table
from topiclab.core.edits import Merge, Rename
from topiclab.core.errors import TopicLabError
from topiclab.projects import actions, editing
from topiclab.projects.archive import read_archive, write_archive
from topiclab.projects.charts.scores import method_agreement, scores_by_method, scores_by_topic
from topiclab.projects.tasks import training
from topiclab.projects.tasks import trials as tasks
from topiclab.projects.tasks.scores import topic_scores
from topiclab.projects.tasks.trials import choose_methods, compared_methods, method_trials


@pytest.fixture(autouse=True)
def _in_this_process(monkeypatch):
    monkeypatch.setattr(tasks, "process_pool", nullcontext)


def compare(project, *methods):
    choose_methods(project, methods)
    return project.run(method_trials(project))


def test_methods_agree_on_planted_topics_and_the_model_stays(project):
    before = project.state
    compared = compare(project, "lda", "nmf", "lsa", "plsa")
    table = trials_table(compared.trials)
    assert table["Topics"].tolist() == [4] * 4
    assert table["Perplexity"].isna().tolist() == [False, False, True, False]
    assert compared.trials[0].scores == project.run(topic_scores(project))
    agreement = method_agreement(project)
    assert agreement.columns == ["nmf", "lsa", "plsa"]
    assert agreement.flagged[:, [0, 2]].all()
    assert "Most methods find 4 of your 4 topics." in agreement.how_to_read
    bars = scores_by_method(project, "c_v")
    assert bars.series[0].values == pytest.approx(table["c_v"].to_numpy(), abs=1e-3)
    assert "Coherence alone does not rank methods" in bars.how_to_read
    assert project.state == before


def test_agreement_outlasts_a_saved_file_and_needs_no_fit(project, tmp_path, monkeypatch):
    compare(project, "lda", "nmf")
    write_archive(project, tmp_path / "saved.topiclab")
    opened = read_archive(tmp_path / "saved.topiclab", "saved", tmp_path / "opened")
    monkeypatch.delattr(training, "fit_model")
    assert (method_agreement(opened).values == method_agreement(project).values).all()


def test_the_adopted_model_is_the_one_that_was_compared(project):
    (trial,) = compare(project, "nmf").trials
    actions.refit(project, trial.settings)
    result = project.result()
    shown = trial_topics_table(trial, result.vocabulary)["Top words"].tolist()
    assert shown == [", ".join(topic.words) for topic in result.topics]


def test_adding_a_method_fits_only_that_one_and_a_refusal_spares_the_rest(project, monkeypatch):
    compare(project, "nmf")

    def refuse(matrix, settings, *_):
        raise TopicLabError(f"No {settings.method}.")

    monkeypatch.setattr(trials, "held_out_perplexity", refuse)
    compared = compare(project, "nmf", "plsa")
    assert [trial.settings.method for trial in compared.trials] == ["nmf"]
    assert compared.refusals == {"plsa": "No plsa."}


def test_slow_methods_are_not_chosen_for_a_large_corpus(project, monkeypatch):
    assert {"lda-gibbs", "lda-gensim", "hdp"} < set(compared_methods(project))
    monkeypatch.setattr(tasks, "_MOST_WORDS_FOR_SLOW_METHODS", 100)
    assert compared_methods(project) == ["lda", "nmf", "lsa", "plsa"]


def test_charts_follow_edits_and_say_what_is_missing(project):
    editing.edit(project, Merge((1, 3)))
    editing.edit(project, Rename(4, "Fares"))
    bars = scores_by_topic(project, "u_mass")
    assert (len(bars.categories), bars.categories[-1]) == (3, "4. Fares")
    assert project.run(topic_scores(project)).numbers == (1, 2, 4)
    with pytest.raises(TopicLabError, match="TC-W2V has not been worked out"):
        scores_by_topic(project, "tc_w2v")
    with pytest.raises(TopicLabError, match="press Compare methods"):
        method_agreement(project)
