from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from topiclab import api
from topiclab.analysis.findings import findings
from topiclab.core.edits import Rename, SetAside
from topiclab.core.errors import TopicLabError
from topiclab.projects.charts.trends import group_heat_map, topic_by_group, topics_over_time
from topiclab.projects.comparisons import comparison
from topiclab.projects.editing import edit
from topiclab.projects.project import Project
from topiclab.ui.literal import literal

GROUP_CHARTS = ("Heat map", "Differences", "One topic")
TIME_CHARTS = ("Lines", "Rising and falling", "Heat map", "Split by group", "Mix of groups")


def select(app, label):
    return next(box for box in app.selectbox if box.label == label)


def said(app):
    return " ".join(element.value for element in (*app.markdown, *app.caption))


def test_a_finding_is_stated_and_opens_its_documents(page_test, project):
    edit(project, Rename(findings(project.result(), comparison(project))[0].number, "*$5* <b>"))
    app = page_test("trends", project)
    sentence = findings(project.result(), comparison(project))[0].sentence
    assert sentence.startswith("“*$5* <b>”") and literal(sentence) in said(app)
    app.button(key="trends-read-0").click().run()
    south = comparison(project).sums.counts[1]
    assert f"**{south} of 302 documents**" in said(app)


def test_a_finding_is_tried_on_refits_only_when_asked(page_test, project):
    app = page_test("trends", project)
    assert not list(project.area("results").glob("nearby-refits-*"))
    app.session_state["trends-survival-False"] = True
    app.run()
    page_test.settle(app)
    app.session_state["trends-survival-False"] = True
    assert " of 10 refits**" in said(app.run())


def test_without_groups_or_dates_it_says_how_to_add_them(page_test, project):
    model = project.result().model.id
    project.update(columns=replace(project.state.columns, date=None, group=None))
    app = page_test("trends", project)
    assert "no groups yet" in app.info[0].value
    assert "Topics by region" in said(select(app, "Compare by").select("region").run())
    app.session_state["trends-view"] = "Over time"
    assert "no dates yet" in app.run().info[0].value
    assert Project(project.folder).result().model.id == model


def test_the_choice_of_related_rows_is_kept_in_the_project(page_test, project):
    app = select(page_test("trends", project), "Rows that belong together").select("date").run()
    assert "Rows with the same date are not independent" in said(app)
    assert comparison(Project(project.folder)).related_by == "date"


@pytest.mark.parametrize(
    ("model", "topics", "rows"), [("lda", 4, 300), ("lsa", 3, 40), ("lda", 1, 6)]
)
def test_every_chart_draws(page_test, planted, tmp_path, model, topics, rows):
    table = pd.DataFrame(
        {
            "text": planted.texts[:rows],
            "who": np.resize(["[a](b)", "$1 *x*", "<i>"], rows),
            "year": np.resize(["2019", "2020", "2022", "2022"], rows),
        }
    )
    study = api.fit(table, tmp_path / "p", group="who", date="year", model=model, topics=topics)
    app = page_test("trends", study.project)
    for view, key, charts in (
        ("By group", "trends-group-chart", GROUP_CHARTS),
        ("Over time", "trends-time-chart", TIME_CHARTS),
    ):
        for chart in charts:
            app.session_state["trends-view"], app.session_state[key] = view, chart
            assert not app.run().exception
            assert len(app.get("plotly_chart")) == 1, chart


def test_charts_on_slides_follow_later_edits(project):
    edit(project, SetAside(2))
    assert [row[0] for row in group_heat_map(project).rows] == ["1", "3", "4"]
    assert [line.name[0] for line in topics_over_time(project, [2, 3]).lines] == ["3"]
    with pytest.raises(TopicLabError, match="no longer a topic 2"):
        topic_by_group(project, 2)
