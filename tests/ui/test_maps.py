import json

import pytest

from topiclab import api
from topiclab.core.edits import Merge
from topiclab.projects.editing import edit

TOPICS, DOCUMENTS = "Topic map (pyLDAvis)", "Document map (t-SNE)"
CLOUDS, PLANE = "Word clouds", "Two topics (LSA maps)"


def turn_to(page_test, app, tab):
    app.session_state["maps-view"] = tab
    app.run()
    while app.get("progress"):
        app.session_state["maps-view"] = tab
        app.run()
    assert not app.exception
    return app


def dots(app):
    return sum(
        len(trace["x"]) for trace in json.loads(app.get("plotly_chart")[0].proto.spec)["data"]
    )


@pytest.mark.parametrize("method", ["lda", "nmf", "lsa", "plsa", "hdp"])
def test_every_view_works_for_a_method_or_says_why_not(page_test, planted_csv, tmp_path, method):
    topics = None if method == "hdp" else 4
    study = api.fit(planted_csv, tmp_path / "p", text="text", model=method, topics=topics)
    app = turn_to(page_test, page_test("maps", study.project), TOPICS)
    if method == "lsa":
        assert "needs shares" in app.warning[0].value
    else:
        assert any("new LDAvis" in frame.proto.srcdoc for frame in app.get("iframe"))
    assert dots(turn_to(page_test, app, DOCUMENTS)) == 300
    assert dots(turn_to(page_test, app, PLANE)) == 300
    assert len(turn_to(page_test, app, CLOUDS).get("image")) == len(study.result.topics)


def test_one_topic_has_a_cloud_and_an_explanation_for_each_map(page_test, project):
    edit(project, Merge((1, 2, 3, 4)))
    app = page_test("maps", project)
    for tab in (TOPICS, DOCUMENTS, PLANE):
        assert "two" in turn_to(page_test, app, tab).warning[0].value
    assert len(turn_to(page_test, app, CLOUDS).get("image")) == 1
