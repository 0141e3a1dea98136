"""The dashboard's projects, and who may see them.

A project's id cannot be guessed, and knowing it is what gives access. A list of projects is shown
only for a secret: the owner's, which the launcher hands out, or the visitor key of the browser
that made them.
"""

import hashlib
import os
import re
import secrets
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_data_path

from topiclab.core.errors import TopicLabError
from topiclab.projects.files import remove, replacing, saving
from topiclab.projects.state import DATA_FOLDER, STATE_FILE, read_state

RESULT_FILES = ("documents.csv", "topics.csv")
_KEY = re.compile(r"[0-9a-f]{32}")


@dataclass(frozen=True)
class Listed:
    id: str
    name: str
    changed: float
    trained: bool = False
    problem: str = ""


def home() -> Path:
    chosen = os.environ.get("TOPICLAB_HOME")
    return Path(chosen).expanduser() if chosen else user_data_path("TopicLab", appauthor=False)


def _shelf() -> Path:
    shelf = home().resolve() / "projects"
    with saving(f"projects in {home()}"):
        shelf.mkdir(mode=0o700, parents=True, exist_ok=True)
    return shelf


def new_key() -> str:
    return secrets.token_hex(16)


def is_key(text: str) -> bool:
    return bool(_KEY.fullmatch(text))


def _write(path: Path, text: str) -> None:
    with replacing(path) as temporary:
        temporary.touch(mode=0o600)
        temporary.write_text(text, encoding="utf-8")


def owner_token() -> str:
    path = _shelf() / "owner-token"
    if not path.exists() or not is_key(path.read_text(encoding="utf-8")):
        _write(path, new_key())
    return path.read_text(encoding="utf-8")


def is_owner(token: str) -> bool:
    return is_key(token) and secrets.compare_digest(token, owner_token())


def _mark(visitor: str) -> str:
    return hashlib.sha256(visitor.encode()).hexdigest()


def reserve(visitor: str = "") -> tuple[str, Path]:
    """A new id, noted as this visitor's, and the folder that its project is to have."""
    project_id = new_key()
    if visitor:
        _write(_shelf() / f"{project_id}.visitor", _mark(visitor))
    return project_id, _shelf() / project_id


def link(folder: Path) -> str:
    """An id for a project that lives elsewhere, the same each time."""
    read_state(folder)
    target = str(folder.resolve())
    for path in _shelf().glob("*.link"):
        if path.read_text(encoding="utf-8") == target:
            return path.stem
    project_id = new_key()
    _write(_shelf() / f"{project_id}.link", target)
    return project_id


def folder_of(project_id: str) -> Path:
    if is_key(project_id):
        pointer = _shelf() / f"{project_id}.link"
        folder = Path(pointer.read_text("utf-8")) if pointer.exists() else _shelf() / project_id
        if (folder / STATE_FILE).exists() or (folder / DATA_FOLDER).exists():
            return folder
    raise TopicLabError("This project does not exist, or was deleted: open or start another.")


def listing(visitor: str, token: str = "") -> list[Listed]:
    """The visitor's projects, or all of them for the owner's token; the latest first."""
    if is_owner(token):
        ids = {path.stem for path in _shelf().iterdir() if is_key(path.stem)}
    else:
        marks = _shelf().glob("*.visitor")
        ids = {path.stem for path in marks if path.read_text(encoding="utf-8") == _mark(visitor)}
    listed = [entry for project_id in ids if (entry := _listed(project_id))]
    return sorted(listed, key=lambda entry: -entry.changed)


def _listed(project_id: str) -> Listed | None:
    try:
        folder = folder_of(project_id)
    except TopicLabError:
        return None
    try:
        state = read_state(folder)
        changed = (folder / STATE_FILE).stat().st_mtime
        return Listed(project_id, state.name, changed, trained=bool(state.edits))
    except TopicLabError as error:
        return Listed(project_id, "Unreadable project", folder.stat().st_mtime, problem=str(error))


def delete(project_id: str) -> None:
    """Remove a project and its texts. In the user's own folder, other files are left alone."""
    folder = folder_of(project_id)
    for name in (*RESULT_FILES, DATA_FOLDER):
        with suppress(OSError):
            remove(folder / name)
        if (folder / name).exists():
            raise TopicLabError(
                "Some of the project's files are in use and could not be deleted: close the "
                "programs that have them open and try again."
            )
    remove(folder / STATE_FILE)
    for path in list(_shelf().glob(f"{project_id}*")):
        remove(path)
