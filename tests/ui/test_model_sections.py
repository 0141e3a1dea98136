"""The scores, the comparison and the settings on the Models and Data screens."""

import pytest

from tests.models.tiny_encoder import write_encoder
from topiclab.core.settings.model import ModelSettings, SeedTopic
from topiclab.models.semantic import files
from topiclab.projects import actions
from topiclab.projects.project import Project
from topiclab.projects.tasks.trials import choose_methods


@pytest.fixture
def section(page_test, project):
    """`section(tab)` opens a tab of the Models screen; `section.act(widget)` sends its change."""

    def show(tab):
        show.app = app = page_test("models", project, wait=False)
        run = app.run

        def run_on_tab():
            # AppTest does not send the open tab back, as a browser does.
            app.session_state["models"] = tab
            return run()

        app.run = run_on_tab
        return show.act()

    show.act = lambda widget=None: page_test.settle(show.app.run())
    return show


def labelled(widgets, label):
    return next(widget for widget in widgets if widget.label.startswith(label))


def drafted(project):
    return Project(project.folder).state.model


def test_scores_show_for_the_model_and_each_topic(section):
    app = section("Scores")
    values = {metric.label: float(metric.value) for metric in app.metric}
    assert values["Coherence (NPMI)"] > 0.05
    assert 1 < values["Surprise at new text (Perplexity)"] < 200
    app = section.act(labelled(app.segmented_control, "Score").set_value("tc_w2v"))
    table = app.dataframe[0].value
    assert list(table) == ["Topic", "NPMI", "c_v", "UCI", "UMass", "Exclusivity", "TC-W2V", "Flags"]
    assert len(table) == 4
    assert "too small" in app.warning[0].value


def test_lsa_says_why_it_has_no_perplexity(section, project):
    actions.refit(project, ModelSettings("lsa", 4))
    assert any("not probabilities" in caption.value for caption in section("Scores").caption)


def test_methods_are_compared_in_one_click_and_one_is_adopted(section, project):
    choose_methods(project, ["lda", "nmf"])
    app = section.act(labelled(section("Compare methods").button, "Compare methods").click())
    assert app.dataframe[0].value["Topics"].tolist() == [4, 4]
    assert Project(project.folder).fit.settings.method == "lda"
    section.act(labelled(app.button, "Use this model").click())
    assert Project(project.folder).fit.settings.method == "nmf"


def test_settings_are_saved_as_they_change_and_refused_before_training(section, project):
    app = section.act(labelled(section("Settings").selectbox, "Method").select("nmf"))
    section.act(labelled(app.selectbox, "Word weights").select("counts"))
    section.act(labelled(app.number_input, "Number of topics").set_value(400))
    assert drafted(project) == ModelSettings("nmf", 400, options={"weighting": "counts"})
    assert "lower the number of topics" in app.warning[0].value
    assert labelled(app.button, "Find topics with").disabled
    section.act(labelled(app.number_input, "Number of topics").set_value(3))
    section.act(labelled(app.button, "Find topics with").click())
    assert Project(project.folder).result().model.topics == 3


def test_a_seed_topic_is_added_fitted_and_removed(section, project):
    words = project.result().topics[2].words[:2]
    app = section("Settings")
    app.text_input("seed-new-name").set_value("Fares")
    app.text_input("seed-new-words").set_value(f"{words[0]}, {words[1]};")
    section.act(labelled(app.button, "Add").click())
    assert drafted(project).seed_topics == (SeedTopic("Fares", words),)
    section.act(labelled(app.button, "Find topics with").click())
    fares = next(t for t in Project(project.folder).result().topics if t.name == "Fares")
    assert set(words) <= set(fares.words)
    section.act(labelled(app.button, "Remove").click())
    assert drafted(project).seed_topics == ()


@pytest.mark.skipif(not files.extra_installed(), reason="the semantic extra is not installed")
def test_semantic_offers_its_download_until_a_folder_is_named(
    section, project, planted, tmp_path, monkeypatch
):
    monkeypatch.setattr(files, "_downloaded", lambda: None)
    monkeypatch.delenv(files.FOLDER_VARIABLE, raising=False)
    app = section.act(labelled(section("Settings").selectbox, "Method").select("semantic"))
    assert "Download" in [button.label for button in app.button]
    assert labelled(app.button, "Find topics with").disabled
    folder = write_encoder(tmp_path / "encoder", planted.words)
    section.act(labelled(app.text_input, "Folder").set_value(str(folder)))
    assert "Download" not in [button.label for button in app.button]
    section.act(labelled(app.button, "Find topics with").click())
    assert Project(project.folder).result().model.facts == {"language model": "encoder"}
