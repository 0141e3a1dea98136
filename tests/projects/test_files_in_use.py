"""Windows lets nobody replace or delete a file that another program has open."""

import errno
from pathlib import Path

import pytest

from topiclab import api
from topiclab.core.errors import TopicLabError
from topiclab.projects import library
from topiclab.projects.project import Project
from topiclab.projects.state import STATE_FILE


@pytest.fixture
def hold(monkeypatch):
    def hold_open(held, attempts=100):
        refusals = iter(range(attempts))

        def guarded(act):
            def attempt(*paths, **options):
                if held in paths and next(refusals, None) is not None:
                    raise PermissionError(errno.EACCES, "Access is denied")
                return act(*paths, **options)

            return attempt

        for name in ("replace", "unlink"):
            monkeypatch.setattr(Path, name, guarded(getattr(Path, name)))

    return hold_open


def test_a_change_waits_for_a_reader(tmp_path, hold):
    project = Project.create(tmp_path / "p", "before")
    hold(project.folder / STATE_FILE, attempts=2)
    project.update(name="after")
    assert Project(project.folder).state.name == "after"


def test_an_open_table_stops_a_new_fit_and_a_deletion(planted_csv, tmp_path, hold, monkeypatch):
    monkeypatch.setenv("TOPICLAB_HOME", str(tmp_path / "home"))
    folder = api.fit(planted_csv, tmp_path / "p", topics=2).project.folder
    hold(folder / "documents.csv")
    with pytest.raises(TopicLabError, match=r"documents\.csv.*open"):
        api.fit(planted_csv, folder, topics=3)
    with pytest.raises(TopicLabError, match="in use"):
        library.delete(library.link(folder))
    assert len(Project(folder).result().topics) == 2
