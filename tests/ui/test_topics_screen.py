import pytest

from topiclab.projects.project import Project
from topiclab.projects.state import Request
from topiclab.ui.navigation import SCREENS


def press(page_test, app, label):
    next(button for button in app.button if button.label.startswith(label)).click().run()
    return page_test.settle(app)


def topics(project):
    return Project(project.folder).result().topics


@pytest.mark.parametrize("screen", [name for name in SCREENS if name != "data"])
def test_a_screen_without_a_project_says_what_to_do(page_test, screen):
    assert "Find topics" in page_test(screen).info[0].value


def test_a_topic_is_renamed_merged_and_the_merge_undone(page_test, project):
    app = page_test("topics", project)
    next(box for box in app.text_input if box.label == "Name of topic 1").set_value("Fares").run()
    next(box for box in app.multiselect if box.label == "Merge with").select(3)
    press(page_test, app, "Merge topics")
    assert (topics(project)[0].name, topics(project)[0].members) == ("Fares", (1, 3))
    press(page_test, app, "Undo")
    assert len(topics(project)) == 4


def test_more_and_suggested_change_the_number_of_topics(page_test, project):
    app = press(page_test, page_test("topics", project), "More")
    assert len(topics(project)) == 5
    press(page_test, app, "Suggested (4)")
    assert len(topics(project)) == 4
    assert Project(project.folder).fit.chosen_by == "suggestion"


def test_a_quote_is_passed_over_and_the_next_pinned(page_test, project):
    from topiclab.analysis.quotes import quotes

    second = quotes(project.result(), 1)[1]
    press(page_test, press(page_test, page_test("topics", project), "Another"), "Pin")
    assert topics(project)[0].pinned == (second,)


@pytest.mark.parametrize(
    ("tabs", "shown"),
    [
        ({"evidence": "Keyword counts"}, "dataframe"),
        ({"evidence": "Top documents"}, "dataframe"),
        ({"evidence": "Borderline cases"}, "html"),
        ({"evidence": "Lengths"}, "plotly_chart"),
        ({"topics-view": "Sizes"}, "plotly_chart"),
        ({"topics-view": "Alike and together"}, "plotly_chart"),
    ],
)
def test_every_tab_draws(page_test, project, tabs, shown):
    app = page_test("topics", project, wait=False)
    for key, label in tabs.items():
        app.session_state[key] = label
    app.run()
    assert not app.exception
    assert not app.warning
    assert app.get(shown)


def test_a_request_that_a_restart_cut_short_is_taken_up(page_test, project):
    project.update(pending=Request("split", topic=1))
    page_test("topics", project)
    assert len(topics(project)) == 5
    assert Project(project.folder).state.pending is None


def test_a_refused_request_is_shown_and_changes_nothing(page_test, project):
    project.update(pending=Request("split", topic=9))
    assert "no topic 9" in page_test("topics", project).warning[0].value
    assert Project(project.folder).state == project.state.__class__(
        **vars(project.state) | {"pending": None}
    )


def test_a_damaged_project_gets_a_message(page_test, project):
    next(project.folder.glob("**/model-*/arrays.npz")).write_bytes(b"")
    assert "damaged" in page_test("topics", project).warning[0].value


def test_a_name_is_its_boxs_default_and_an_undo_replaces_the_box(page_test, project):
    """A browser that missed a run shows the default, and would report it as the user's."""

    def box():
        return next(box for box in app.text_input if box.label == "Name of topic 1")

    app = page_test("topics", project)
    automatic, key = box().value, box().key
    box().set_value("Fares").run()
    assert (box().proto.default, box().key) == ("Fares", key)
    next(button for button in app.button if button.label == "Undo").click().run()
    assert box().proto.default == box().value == automatic
    assert box().key != key
