"""Putting a project into another folder."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from topiclab.core.errors import TopicLabError
from topiclab.projects.files import UNFINISHED, move, remove, replacing, saving, scratch
from topiclab.projects.library import RESULT_FILES
from topiclab.projects.project import Project
from topiclab.projects.state import DATA_FOLDER, STATE_FILE, read_state


def duplicate(project: Project, folder: Path) -> Project:
    with replacing(folder, "the copy") as temporary, project.locked():
        skip = shutil.ignore_patterns(f"{UNFINISHED}*", "locks", "exports")
        shutil.copytree(project.folder / DATA_FOLDER, temporary / DATA_FOLDER, ignore=skip)
        shutil.copy(project.folder / STATE_FILE, temporary)
        Project(temporary).update(name=f"{project.state.name} (copy)", pending=None)
    return Project(folder)


@contextmanager
def building(folder: Path, keeps: tuple[object, ...] = ()) -> Iterator[Project]:
    """A new project that takes the place of the one in `folder` only once it is complete.

    A project with edits after its first fit, other than those in `keeps`, is never replaced.
    """
    _check_free(folder, keeps)
    existed = folder.exists()
    try:
        with saving(folder.name):
            folder.mkdir(parents=True, exist_ok=True)
        with scratch(folder) as new, scratch(folder) as old:
            yield Project.create(new, folder.name)
            # The tables go first: one that is open in Excel must stop this before the project goes.
            for name in RESULT_FILES:
                with saving(name):
                    move(new / name, folder / name)
            with saving(folder.name):
                if (folder / DATA_FOLDER).exists():
                    move(folder / DATA_FOLDER, old)
                for name in (DATA_FOLDER, STATE_FILE):
                    move(new / name, folder / name)
            remove(old)
    finally:
        if not existed:
            with suppress(OSError):
                folder.rmdir()


def _check_free(folder: Path, keeps: tuple[object, ...]) -> None:
    if not (folder / DATA_FOLDER).is_dir():
        for name in (STATE_FILE, *RESULT_FILES):
            if (folder / name).exists():
                raise TopicLabError(
                    f"{folder / name} exists and would be overwritten: choose another folder."
                )
        return
    edited = any(entry not in keeps for entry in read_state(folder).edits[1:])
    if edited or any((folder / DATA_FOLDER).glob("records/*")):
        raise TopicLabError(
            f"{folder} holds a project with your own edits, which would be lost: choose another "
            "folder, or delete that one first."
        )
