from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest

from topiclab.analysis.quotes import quotes
from topiclab.core.edits import Merge, Note, Pin, Rename, SetAside
from topiclab.core.errors import TopicLabError
from topiclab.projects import actions
from topiclab.projects.editing import edit, redo, undo
from topiclab.projects.project import Project


def numbers(project):
    return [topic.number for topic in Project(project.folder).result().topics]


def refit(project, topics):
    actions.refit(project, replace(project.fit.settings, topics=topics))


def test_edits_are_saved_and_undone_one_by_one(project):
    edit(project, Rename(2, "Fares"))
    edit(project, Merge((1, 3)))
    actions.split(project, 2)
    assert numbers(project) == [1, 2, 4, 5]
    assert project.history()[1:] == [
        "Named topic 2 “Fares”.",
        "Merged topics 1 and 3 into topic 1.",
        "Split topic 2, which added topic 5.",
    ]
    undo(project)
    undo(project)
    assert numbers(project) == [1, 2, 3, 4]
    assert project.result().topic(2).name == "Fares"
    redo(project)
    assert numbers(project) == [1, 2, 4]


def test_the_first_fit_cannot_be_undone(project):
    undo(project)
    assert numbers(project) == [1, 2, 3, 4]


def test_splitting_a_merged_topic_gives_back_its_members(project):
    before = project.result()
    edit(project, Merge((1, 3)))
    actions.split(project, 1)
    assert project.result().topics == before.topics


@pytest.mark.parametrize("entry", [Rename(9, "x"), Merge((1,)), Merge((1, 1)), Merge((1, 9))])
def test_an_impossible_edit_is_refused(project, entry):
    with pytest.raises(TopicLabError):
        edit(project, entry)
    assert len(Project(project.folder).state.edits) == 1


def test_one_topic_always_stays(project):
    for number in (1, 2, 3):
        edit(project, SetAside(number))
    with pytest.raises(TopicLabError, match="last topic"):
        edit(project, SetAside(4))


def test_names_and_quotes_move_to_the_matching_topics(project):
    before = project.result()
    pin = quotes(before, 3)[0]
    edit(project, Rename(3, "Fares"))
    edit(project, Pin(3, pin))
    refit(project, 5)
    (moved,) = [topic for topic in project.result().topics if topic.name == "Fares"]
    assert len(set(moved.words) & set(before.topic(3).words)) >= 6
    assert moved.pinned == (pin,)


def test_names_without_a_match_are_reported_and_come_back_on_undo(project):
    names = {f"Name {number}" for number in (1, 2, 3, 4)}
    for name in names:
        edit(project, Rename(int(name[-1]), name))
    refit(project, 2)
    kept = {topic.name for topic in project.result().topics} & names
    assert len(project.fit.unmatched) >= 2
    assert kept | set(project.fit.unmatched) == names
    undo(project)
    assert {topic.name for topic in project.result().topics} == names


def test_an_ignored_word_leaves_the_model_until_undo(project):
    word = project.result().topic(1).words[0]
    actions.refit(project, ignore=[word])
    assert word not in project.result().vocabulary
    assert project.state.text.ignored_words == (word,)
    assert word in project.history()[-1]
    undo(project)
    assert word in project.result().vocabulary
    assert project.state.text.ignored_words == ()


def test_a_model_depends_on_its_settings_and_not_on_the_way_there(project):
    first = project.result().topic_term
    refit(project, 6)
    refit(project, 4)
    np.testing.assert_array_equal(project.result().topic_term, first)


def test_two_tabs_lose_none_of_each_others_edits(project):
    def annotate(number):
        tab = Project(project.folder)
        for turn in range(10):
            edit(tab, Note(number, f"note {turn}"))

    with ThreadPoolExecutor(4) as tabs:
        list(tabs.map(annotate, (1, 2, 3, 4)))
    after = Project(project.folder)
    assert len(after.state.edits) == 41
    assert [topic.note for topic in after.result().topics] == ["note 9"] * 4


def test_a_tab_cannot_edit_topics_that_another_has_replaced(project):
    other = Project(project.folder)
    refit(other, 3)
    with pytest.raises(TopicLabError, match="another tab"):
        edit(project, Rename(1, "Meant for the old topic"))
    with pytest.raises(TopicLabError, match="another tab"):
        undo(stale(project, other))
    assert len(numbers(project)) == 3


def stale(project, other):
    tab = Project(project.folder)
    edit(other, Rename(1, "Newer"))
    return tab
