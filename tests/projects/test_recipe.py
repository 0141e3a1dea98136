import json
from dataclasses import replace

import pandas as pd
import pytest

from topiclab import api
from topiclab.analysis.quotes import quotes
from topiclab.core.edits import Pin
from topiclab.core.errors import TopicLabError
from topiclab.projects.editing import edit
from topiclab.projects.recipe import read_recipe


@pytest.fixture
def edited(project, tmp_path):
    study = api.Study(project)
    study.rename(2, "Fares")
    edit(project, Pin(2, quotes(study.result, 2)[1]))
    study.refit(topics=5, ignore=study.result.topic(1).words[0])
    study.split(1)
    study.merge(3, 6)
    study.annotate(3, "two halves")
    study.set_aside(5)
    (tmp_path / "recipe.json").write_text(study.recipe, encoding="utf-8")
    return study, tmp_path / "recipe.json"


def test_a_recipe_reproduces_the_result_exactly(edited, planted_csv, tmp_path):
    study, recipe = edited
    again = api.fit(planted_csv, tmp_path / "again", recipe=recipe)
    assert again.result.topics == study.result.topics
    assert "Fares" in set(again.topics["name"]) | {topic.name for topic in again.result.set_aside}
    pd.testing.assert_frame_equal(again.documents, study.documents, check_exact=True)
    assert again.recipe == study.recipe
    assert recipe.stat().st_size < 4000


def test_edits_are_not_put_on_other_topics(edited, planted_csv):
    notices = []
    other = api.fit(planted_csv, recipe=edited[1], topics=2, notify=notices.append)
    assert len(other.project.state.edits) == 1
    assert any("were not applied" in notice for notice in notices)


def recipe_in_another_order(study, path, edits, unknown=()):
    """As if its model had numbered the same topics from smallest to largest."""
    words = {
        place: "quite, other, words" if place in unknown else ", ".join(topic.words[:5])
        for place, topic in enumerate(reversed(study.result.topics), 1)
    }
    recipe = json.loads(study.recipe) | {"topic_words": words, "edits": edits}
    path.write_text(json.dumps(recipe), encoding="utf-8")
    return path


def test_edits_follow_their_topics_to_other_numbers(project, planted_csv, tmp_path):
    study, notices = api.Study(project), []
    last = len(study.result.topics)
    edits = [
        {"edit": "merge", "topics": [1, 2]},
        {"edit": "rename", "topic": 1, "name": "Smallest two"},
        {"edit": "split", "topic": last, "added": last + 1, "model": ""},
        {"edit": "rename", "topic": last + 1, "name": "Part of the largest"},
    ]
    recipe = recipe_in_another_order(study, tmp_path / "recipe.json", edits)
    again = api.fit(planted_csv, recipe=recipe, notify=notices.append)
    study.merge(last - 1, last)
    study.rename(last - 1, "Smallest two")
    study.split(1)
    study.rename(last + 1, "Part of the largest")
    assert again.result.topics == study.result.topics
    assert not any("not applied" in notice for notice in notices)


def test_only_the_edits_of_a_lost_topic_are_left_out(project, planted_csv, tmp_path):
    study, notices = api.Study(project), []
    edits = [
        {"edit": "merge", "topics": [1, 2]},
        {"edit": "rename", "topic": 1, "name": "Both"},
        {"edit": "rename", "topic": len(study.result.topics), "name": "Largest"},
    ]
    recipe = recipe_in_another_order(study, tmp_path / "recipe.json", edits, unknown=[2])
    again = api.fit(planted_csv, recipe=recipe, notify=notices.append)
    study.rename(1, "Largest")
    assert again.result.topics == study.result.topics
    assert any("edits to topics 1–2 were not applied" in notice for notice in notices)


def test_a_recipe_may_hold_only_some_settings(tmp_path):
    path = tmp_path / "recipe.json"
    path.write_text(
        '{"topiclab_recipe": 1, "text": {"ignored_words": ["a"]}}', encoding="utf-8-sig"
    )
    recipe = read_recipe(path)
    assert recipe.text == replace(type(recipe.text)(), ignored_words=("a",))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("not json", "not a TopicLab recipe"),
        (json.dumps({"topiclab_recipe": 2}), "newer"),
        (json.dumps({"topiclab_recipe": 1, "model": {"topics": "six"}}), "topics"),
        (json.dumps({"topiclab_recipe": 1, "text": {"ignord_words": []}}), "ignord_words"),
    ],
)
def test_a_faulty_recipe_is_refused_with_its_fault(tmp_path, content, message):
    (tmp_path / "recipe.json").write_text(content, encoding="utf-8")
    with pytest.raises(TopicLabError, match=message):
        read_recipe(tmp_path / "recipe.json")
