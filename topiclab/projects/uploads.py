"""The original files that a project keeps, each in a numbered folder of its own.

An upload's name is stored as text beside it and is no part of any path, so it may be too long for
Windows, forbidden there, or the same as another's. A folder without that text holds a file under
its own name.
"""

import shutil
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import IO

from topiclab.core.errors import TopicLabError
from topiclab.projects.files import remove, replacing
from topiclab.projects.project import Project
from topiclab.reading.sources import NamedFile

_NUMBERED = "[0-9]*"
_CONTENT, _NAME = "content", ".name"


def add_upload(project: Project, write: Callable[[Path], object]) -> None:
    """Keep the file that `write(folder)` makes."""
    area = project.area("uploads")
    with project.locked():
        number = 1 + max((int(path.name) for path in area.glob(_NUMBERED)), default=0)
        with replacing(area / f"{number:06}", "your file") as folder:
            folder.mkdir()
            write(folder)


def takes_files(project: Project) -> bool:
    """Without the originals of its documents, the next reading would hold the new files alone."""
    return not project.state.corpus or any(project.area("uploads").glob(_NUMBERED))


def add_files(project: Project, files: Iterable[tuple[str, IO[bytes]]]) -> None:
    if not takes_files(project):
        raise TopicLabError(
            "This project does not hold its original files, so none can be added: start a new "
            "project from all of them."
        )
    for name, content in files:
        add_upload(project, partial(copy_upload, name, content))


def copy_upload(name: str, content: IO[bytes], folder: Path) -> NamedFile:
    content.seek(0)
    with (folder / _CONTENT).open("wb") as copy:
        shutil.copyfileobj(content, copy)
    (folder / _NAME).write_bytes(name.encode(errors="replace"))
    return NamedFile(folder / _CONTENT, name)


def uploads(project: Project) -> list[NamedFile]:
    """In the order they came. A project from the command line or a saved file has none."""
    paths = sorted(project.area("uploads").glob(f"{_NUMBERED}/[!.]*"))
    return [NamedFile(path, _name(path)) for path in paths]


def _name(path: Path) -> str:
    stored = path.with_name(_NAME)
    return stored.read_bytes().decode(errors="replace") if stored.exists() else path.name


def remove_upload(upload: NamedFile) -> None:
    remove(upload.path.parent)
