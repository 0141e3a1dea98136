import io
import json
import zipfile

import numpy as np
import pytest

from topiclab.core.edits import Merge, Rename
from topiclab.core.errors import TopicLabError
from topiclab.projects import actions, archive
from topiclab.projects.archive import read_archive, write_archive
from topiclab.projects.editing import edit, undo


@pytest.fixture
def saved(project, tmp_path):
    edit(project, Rename(1, "Fares"))
    actions.split(project, 2)
    edit(project, Merge((3, 4)))
    project.save("answers", {"right": 3})
    write_archive(project, tmp_path / "saved.topiclab")
    return tmp_path / "saved.topiclab"


def repacked(path, change):
    with zipfile.ZipFile(path) as source:
        entries = {name: source.read(name) for name in source.namelist()}
    change(entries)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as target:
        for name, content in entries.items():
            target.writestr(name, content)
    return packed


def refused(source, tmp_path, message):
    shelf = tmp_path / "shelf"
    shelf.mkdir()
    before = set(tmp_path.rglob("*"))
    with pytest.raises(TopicLabError, match=message):
        read_archive(source, "sent.topiclab", shelf / "opened")
    assert set(tmp_path.rglob("*")) == before


def test_a_saved_project_opens_with_its_models_edits_and_records(project, saved, tmp_path):
    opened = read_archive(saved, saved.name, tmp_path / "opened")
    assert opened.result().topics == project.result().topics
    np.testing.assert_array_equal(opened.result().document_topic, project.result().document_topic)
    assert opened.load("answers", dict) == {"right": 3}
    undo(opened)
    undo(opened)
    assert len(opened.result().topics) == 4


@pytest.mark.parametrize(
    "name",
    ["../outside.json", "/outside.json", "topiclab-data/results/../../../x.json", "C:\\x.json"],
)
def test_an_entry_that_points_outside_is_refused(saved, tmp_path, name):
    refused(repacked(saved, lambda entries: entries.update({name: b"{}"})), tmp_path, "outside")


def test_a_newer_format_is_named(saved, tmp_path):
    newer = {"project.json": json.dumps({"topiclab_format": 2}), "new/kind.bin": b""}
    refused(repacked(saved, lambda entries: entries.update(newer)), tmp_path, "newer TopicLab")


@pytest.mark.parametrize("keep", [0, 100, -100])
def test_a_cut_file_is_refused(saved, tmp_path, keep):
    refused(io.BytesIO(saved.read_bytes()[:keep]), tmp_path, "damaged")


@pytest.mark.parametrize("part", ["corpus-", "prepared-", "model-"])
def test_a_file_without_one_of_its_parts_is_refused(saved, tmp_path, part):
    def drop(entries):
        del entries[next(name for name in entries if part in name)]

    refused(repacked(saved, drop), tmp_path, "damaged")


def test_a_state_that_points_outside_is_refused(saved, tmp_path):
    def point(entries):
        entries["project.json"] = json.dumps(
            json.loads(entries["project.json"]) | {"corpus": "/../.."}
        )

    refused(repacked(saved, point), tmp_path, "damaged")


def test_a_file_that_unpacks_too_far_is_refused(saved, tmp_path, monkeypatch):
    monkeypatch.setattr(archive, "MOST_UNPACKED_BYTES", 1000)
    refused(saved, tmp_path, "unpacks to more")
