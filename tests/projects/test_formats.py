"""Files that released versions wrote. They never change, and every release must open them."""

from pathlib import Path

import pandas as pd
import pytest
from pptx import Presentation

import topiclab
from topiclab.projects.editing import redo

FORMATS = Path(__file__).parent / "formats"


@pytest.fixture
def study():
    return topiclab.load(FORMATS / "version-1.topiclab")


def test_version_1_has_its_rows_and_shares(study, tmp_path):
    study.export(tmp_path / "now.csv")
    now, then = (pd.read_csv(path) for path in (tmp_path / "now.csv", FORMATS / "version-1.csv"))
    pd.testing.assert_frame_equal(now, then, atol=1e-6)


def test_version_1_has_its_edits_and_their_history(study):
    result = study.result
    cooking = result.topic(4)
    assert (cooking.name, cooking.note) == ("Cooking", "Mostly baking")
    assert result.quoted(*cooking.pinned).startswith("Saucepan garlic butter")
    assert result.topic(3).members == (3, 5)
    assert [topic.number for topic in result.set_aside] == [1]
    redo(study.project)
    assert study.result.topic(2).name == "Space"
    for _ in range(8):
        study.undo()
    assert len(study.result.topics) == 3
    assert "onion" in study.result.vocabulary


def test_version_1_places_new_text_and_is_refitted(study):
    new = pd.Series(["Baking with butter and flour", "The referee gave a penalty"])
    assert list(study.apply(new)["topic"]) == [4, 3]
    study.refit(topics=5)
    assert "Cooking" in set(study.topics["name"])


def test_version_1_has_its_slides(study, tmp_path):
    study.export(tmp_path / "deck.pptx")
    titles = [slide.shapes.title.text for slide in Presentation(tmp_path / "deck.pptx").slides]
    assert titles[0] == "Four themes"
    assert "Words of topic 4. Cooking" in titles
