import numpy as np
import pytest

from topiclab.analysis.validation import answered, next_question
from topiclab.core.edits import Merge, Rename, SetAside
from topiclab.core.settings.model import ModelSettings
from topiclab.projects import actions
from topiclab.projects.charts.choice import score_against_k, topics_splitting
from topiclab.projects.charts.trust import intrusion_results, topic_stability
from topiclab.projects.editing import edit
from topiclab.projects.tasks.choice import suggestion
from topiclab.projects.tasks.stability import resamples, stability
from topiclab.projects.validation import save_answer, saved_answers


def test_edits_reuse_the_refits(project):
    before = resamples(project).key
    for entry in (Rename(1, "First"), Merge((2, 3)), SetAside(4)):
        edit(project, entry)
    assert resamples(project).key == before
    assert project.run(stability(project)).found == {1: 10, 2: 10, 4: 10}
    assert topic_stability(project).categories[0] == "1. First"


def test_a_needless_split_is_not_trusted_and_the_rest_still_is(project):
    actions.split(project, 1)
    level = project.run(stability(project)).level
    assert {level(1), level(5)} != {"high"}
    assert {level(2), level(3), level(4)} == {"high"}


def test_the_suggestion_outlives_a_change_of_number_or_method(project):
    before = suggestion(project).key
    actions.refit(project, ModelSettings("nmf", topics=6))
    assert suggestion(project).key == before


def test_the_curve_has_the_range_its_band_and_the_number_in_use(project):
    chart = score_against_k(project, "npmi", [2, 8, 2])
    (line,) = chart.lines
    assert list(line.x) == [2, 4, 6, 8]
    assert np.all(line.low <= line.y) and np.all(line.y <= line.high)
    assert [(mark.label, mark.start) for mark in chart.marks] == [("In use", 4)]


def test_the_flow_shows_two_topics_splitting_into_four(project):
    flow = topics_splitting(project, [2, 4], [2, 4, 2])
    assert [node.stage for node in flow.nodes] == [0, 0, 1, 1, 1, 1]
    assert sum(node.size for node in flow.nodes) == pytest.approx(2)
    assert {link.target for link in flow.links} == {2, 3, 4, 5}
    assert sum(link.size for link in flow.links) > 0.85


def test_a_question_is_answered_once(project):
    result = project.result()
    asked = next_question(result, (), "word", "A")
    for chosen in (asked.intruder, (asked.intruder + 1) % 6):
        save_answer(project, answered(result, asked, "A", chosen))
    assert [answer.right for answer in saved_answers(project)] == [True]
    chart = intrusion_results(project, "word")
    assert (chart.categories, chart.reference) == ([asked.topic.label], pytest.approx(1 / 6))
