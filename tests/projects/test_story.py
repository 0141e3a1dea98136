from dataclasses import replace

import pptx
import pytest

from topiclab import api
from topiclab.core.errors import TopicLabError
from topiclab.projects import story
from topiclab.projects.evidence import gather
from topiclab.projects.slides import outline, slides
from topiclab.projects.story import add_chart, arranged, change_story, load_story, retitled, ticked
from topiclab.projects.tasks.slides import NotReady, StoredOnly, slide_work

TOPICS = ["Topic 1", "Topic 2", "Topic 3", "Topic 4"]


def listed(project):
    return slides(project, gather(project), load_story(project))


def told(project):
    unmapped = ticked(load_story(project), "map", False)
    return outline(project, gather(project), unmapped)


def titles(project):
    return [section.title for section in told(project)[0].sections]


def test_the_default_story_has_what_the_documents_allow(project):
    kinds = ["Title", "Summary", "Topics by size", *TOPICS, "Map"]
    ending = ["Number of topics", "Method"]
    assert [slide.kind for slide in listed(project)] == [*kinds, "Groups", "Time", *ending]
    project.update(columns=replace(project.state.columns, date=None, group=None))
    assert [slide.kind for slide in listed(project)] == [*kinds, *ending]


def test_new_slides_find_their_place_in_the_users_order():
    assert arranged(list("abcde"), ("d", "gone", "b", "d")) == list("adebc")


def test_ticks_order_and_titles_reach_the_outline(project):
    def step(old):
        return replace(retitled(ticked(old, "sizes", False), "method", "Limits"), order=order)

    order = ("cover", "method", "summary")
    before = titles(project)
    change_story(project, step)
    assert titles(project) == [before[0], "Limits", before[1], *before[3:-1]]
    change_story(project, lambda old: retitled(old, "method", " "))
    assert titles(project)[1] == before[-1]


def test_an_added_chart_is_kept_once_follows_edits_and_says_when_it_cannot(project):
    for _ in range(2):
        add_chart(project, "topic_terms", {"number": 3})
    api.Study(project).rename(3, "Refunds")
    assert sum("Refunds" in title and "Words" in title for title in titles(project)) == 1
    api.Study(project).merge(1, 3)
    add_chart(project, "topic_terms", {"unknown": 1})
    assert ["left out" in notice for notice in told(project)[1]] == [True, True]


def test_a_slides_title_follows_its_topic_through_a_refit(project):
    study = api.Study(project)
    study.rename(2, "Mine")
    key = listed(project)[4].key
    study.refit(topics=5)
    [moved] = [slide for slide in listed(project) if slide.key == key]
    assert "Mine" in moved.title
    assert len({slide.key for slide in listed(project)}) == len(listed(project))


def test_the_screen_leaves_slow_work_to_a_task(project):
    add_chart(project, "aic_against_k", {"counts": [2, 3]})
    [slide] = [slide for slide in listed(StoredOnly(project)) if slide.added]
    with pytest.raises(NotReady) as lack:
        slide.draw()
    project.run(slide_work(project, slide.key, str(lack.value)))
    assert list(slide.draw().chart.lines[0].x) == [2, 3]


def test_a_template_is_kept_without_its_slides_and_a_bad_one_changes_nothing(project, tmp_path):
    own = pptx.Presentation()
    own.slides.add_slide(own.slide_layouts[0])
    own.save(tmp_path / "own.pptx")
    story.keep_template(project, "own.pptx", (tmp_path / "own.pptx").read_bytes())
    with pytest.raises(TopicLabError):
        story.keep_template(project, "bad.pptx", b"not a deck")
    kept = story.template_path(project)
    assert (load_story(project).template, len(pptx.Presentation(kept).slides)) == ("own.pptx", 0)
    story.drop_template(project)
    assert story.template_path(project) is None and not kept.exists()
