import io

import pytest

from topiclab.core.edits import Rename
from topiclab.core.errors import TopicLabError
from topiclab.projects import actions, library, readings
from topiclab.projects.copies import duplicate
from topiclab.projects.editing import edit
from topiclab.projects.project import Project
from topiclab.projects.uploads import add_files


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("TOPICLAB_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


def start(visitor, name):
    project_id, folder = library.reserve(visitor)
    return project_id, Project.create(folder, name)


def names(visitor, token=""):
    return {entry.name for entry in library.listing(visitor, token)}


def test_a_visitor_lists_only_their_own_projects_and_the_owner_all():
    first, second = library.new_key(), library.new_key()
    start(first, "first")
    start(second, "second")
    assert names(first) == {"first"}
    assert names(library.new_key()) == names("") == names("", library.new_key()) == set()
    assert names(first, library.owner_token()) == {"first", "second"}


@pytest.mark.parametrize("wanted", ["", "..", "*", "owner-token", "0" * 32, "../projects"])
def test_only_a_real_id_opens_a_project(wanted):
    start("", "private")
    with pytest.raises(TopicLabError, match="does not exist"):
        library.folder_of(wanted)


def test_deleting_leaves_none_of_the_texts(home, planted_csv, planted):
    project_id, project = start(library.new_key(), "doomed")
    add_files(project, [("texts.csv", io.BytesIO(planted_csv.read_bytes()))])
    readings.read(project)
    actions.train(project)
    library.delete(project_id)
    assert [path for path in home.rglob("*") if path.is_file()] == []
    with pytest.raises(TopicLabError):
        project.update(name="a late job")
    assert not project.folder.exists()


def test_deleting_a_project_in_the_users_folder_spares_their_other_files(project):
    (project.folder / "notes.txt").write_text("mine")
    project_id = library.link(project.folder)
    assert library.link(project.folder) == project_id
    library.delete(project_id)
    assert [path.name for path in project.folder.iterdir()] == ["notes.txt"]


def test_a_duplicate_is_edited_on_its_own(project):
    copy = duplicate(project, library.reserve()[1])
    edit(copy, Rename(1, "Only here"))
    assert copy.state.name == "planted (copy)"
    assert Project(project.folder).result().topic(1).name != "Only here"
    assert copy.result().topic(2) == project.result().topic(2)


def test_a_damaged_project_is_listed_with_its_problem_and_can_be_deleted():
    project_id, project = start("", "soon broken")
    (project.folder / "project.json").write_text("{")
    (entry,) = library.listing("", library.owner_token())
    assert "damaged" in entry.problem
    library.delete(project_id)
    assert library.listing("", library.owner_token()) == []
