import pytest

from topiclab.core.settings.model import ModelSettings
from topiclab.projects import actions, library
from topiclab.projects.project import Project
from topiclab.projects.validation import saved_answers


def said(app):
    return " ".join(part.value for part in [*app.markdown, *app.caption, *app.warning, *app.info])


def pressed(app, label):
    next(button for button in app.button if button.label == label).click()
    return app.run()


def open_tab(app, name):
    app.session_state["models"] = name
    return app.run()


def test_the_suggestion_is_adopted_only_when_asked(project, page_test):
    actions.refit(project, ModelSettings(topics=7))
    app = page_test("models", project)
    assert (app.metric[0].value, app.metric[-1].value) == ("4 topics", "7 topics")
    page_test.settle(pressed(app, "Use 4 topics"))
    fit = Project(project.folder).fit
    assert (fit.settings.topics, fit.chosen_by) == (4, "suggestion")


def test_a_range_that_runs_backwards_is_refused(project, page_test):
    app = page_test("models", project)
    app.number_input("choice-From").set_value(30)
    assert "no lower than it starts" in said(pressed(app, "Try this range"))


def test_answers_are_kept_in_the_project(project, page_test):
    app = open_tab(page_test("models", project), "Test with people")
    app.text_input("intrusion-person").set_value("Reader 1").run()
    next(one for one in app.button if (one.key or "").startswith("intrusion-")).click()
    assert "Question 2" in said(open_tab(app, "Test with people"))
    assert [(one.person, one.chosen) for one in saved_answers(project)] == [("Reader 1", 0)]


def test_a_simulated_corpus_shows_its_true_topics(page_test):
    app = page_test("data")
    app.session_state["way"] = "Simulate a corpus"
    app.run()
    app.number_input[0].set_value(5)
    app.session_state["way"] = "Simulate a corpus"
    page_test.settle(pressed(app, "Draw a corpus"))
    project = Project(library.folder_of(app.session_state["_project_id"]))
    project.update(model=ModelSettings(topics=5))
    actions.train(project)
    app = page_test("models", project)
    table = app.dataframe[0].value
    assert "recovered **5** of them" in said(app)
    assert table["Recovered share"].tolist() == pytest.approx(
        table["True share"].tolist(), abs=0.01
    )
