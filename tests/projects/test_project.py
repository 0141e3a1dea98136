from dataclasses import dataclass

from topiclab.core.corpus import Corpus
from topiclab.core.settings.reading import Columns
from topiclab.projects.project import Project
from topiclab.projects.task import Task


def test_looking_something_up_writes_nothing(tmp_path):
    project = Project.create(tmp_path, "new")
    before = sorted(tmp_path.rglob("*"))
    task = Task("answer", "key", int, lambda _: 42)
    assert (project.stored(task), project.load("record", int)) == (None, None)
    assert sorted(tmp_path.rglob("*")) == before
    assert project.run(task) == project.stored(task) == 42


def test_part_of_a_stored_result_is_read_without_its_tables(project):
    @dataclass(frozen=True)
    class Roles:
        columns: Columns

    key = project.state.corpus
    whole = project.kept("corpus", key, Corpus)
    for table in project.result_path("corpus", key).glob("*.parquet"):
        table.unlink()
    assert project.kept("corpus", key, Roles) == Roles(whole.columns)
