from dataclasses import dataclass, replace

import numpy as np

from topiclab import api
from topiclab.core.corpus import Corpus
from topiclab.core.settings.reading import Columns
from topiclab.models.lda.fit import SEARCHES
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


def test_projects_from_two_versions_of_a_method_keep_their_own_topics(planted_csv, monkeypatch):
    def fitted():
        return api.fit(planted_csv, text="text", language="en", topics=7)

    earlier = fitted()
    monkeypatch.setitem(SEARCHES, "full", replace(SEARCHES["quick"], axis_accuracy=0))
    later = fitted()
    assert earlier.project.fit.model == later.project.fit.model
    assert not np.array_equal(earlier.result.model.topic_term, later.result.model.topic_term)
    for study in (earlier, later):
        np.testing.assert_allclose(study.result.topic_term, study.result.model.topic_term, 1e-5)
