import io
from dataclasses import replace

import pytest

from topiclab.core.errors import TopicLabError
from topiclab.projects.copies import duplicate
from topiclab.projects.project import Project
from topiclab.projects.readings import read
from topiclab.projects.uploads import add_files, uploads

AWKWARD = ["CON.txt", "nul", "dot.txt.", "12:30 <a>?.txt", "../../up.txt", "長" * 300 + ".txt"]


@pytest.fixture
def empty(tmp_path):
    return Project.create(tmp_path / "p", "Uploads")


def add(project, files):
    add_files(project, [(name, io.BytesIO(text.encode())) for name, text in files])


def test_any_name_is_kept_whole_and_none_becomes_a_path(empty, tmp_path):
    names = [*AWKWARD, "a.txt", "A.TXT", "a.txt"]
    add(empty, [(name, f"Text {place}.") for place, name in enumerate(names)])
    copy = duplicate(empty, tmp_path / "copy")
    read(copy)
    corpus = copy.corpus()
    assert list(corpus.sources()) == [*AWKWARD, "a.txt", "A (2).TXT", "a (3).txt"]
    assert list(corpus.texts) == [f"Text {place}." for place in range(len(names))]
    assert {path.name for path in copy.area("uploads").glob("*/*")} == {"content", ".name"}


def test_a_table_is_joined_to_files_by_their_awkward_names(empty):
    first, second = "12:30.txt", "long " * 50 + ".txt"
    table = f"name,party\n{second},Red\n{first},Green\n"
    add(empty, [(first, "A speech."), (second, "Another."), ("about.csv", table)])
    read(empty)
    assert list(empty.corpus().table["party"]) == ["Green", "Red"]


def test_a_file_that_is_stored_under_its_own_name_is_read(empty):
    for number, name in (("000001", "first.txt"), ("000002", "content")):
        (empty.area("uploads") / number).mkdir()
        (empty.area("uploads") / number / name).write_text("Some words.")
    add(empty, [("third.txt", "More words.")])
    read(empty)
    assert list(empty.corpus().sources()) == ["first.txt", "content", "third.txt"]


def test_no_file_is_added_to_a_project_without_its_originals(project):
    with pytest.raises(TopicLabError, match="does not hold its original files"):
        add(project, [("more.txt", "More words.")])
    assert uploads(project) == []


def test_choosing_a_group_does_not_leave_later_files_without_text(empty):
    add(empty, [("a.csv", "city,why\nRome,the bed was hard\nOslo,we paid too much\n")])
    read(empty)
    empty.update(columns=replace(empty.state.columns, group="city"))
    add(empty, [("letter.md", "A letter.")])
    read(empty)
    corpus = empty.corpus()
    assert (corpus.columns.group, corpus.texts.iat[-1]) == ("city", "A letter.")
