"""What `project.json` holds."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

import msgspec

from topiclab.core.edits import ChosenBy, Edit
from topiclab.core.errors import TopicLabError
from topiclab.core.settings.model import ModelSettings
from topiclab.core.settings.reading import Columns, ReadSettings
from topiclab.core.settings.text import TextSettings
from topiclab.projects.files import replacing

FORMAT = 1
STATE_FILE = "project.json"
DATA_FOLDER = "topiclab-data"


@dataclass(frozen=True)
class Request:
    """Work that changes the project. It is on disk until done, so a restart takes it up again.

    "train" uses the drafted settings. "refit" keeps the current model's texts and cleaning, with
    `model` as its settings and `ignore` added to the ignored words. "split" divides `topic`.
    "read" reads the uploads, with `read` in place of the project's settings.
    """

    action: Literal["read", "train", "refit", "split"]
    model: ModelSettings | None = None
    chosen_by: ChosenBy = "user"
    ignore: tuple[str, ...] = ()
    topic: int = 0
    read: ReadSettings | None = None


@dataclass(frozen=True)
class ProjectState:
    """`columns`, `text` and `model` are drafts; each fit in `edits` records what it used.

    `corpus` is the id of the last reading and `read` its settings. `versions` is the software of
    the last fit.
    """

    topiclab_format: int
    name: str
    corpus: str = ""
    read: ReadSettings = field(default_factory=ReadSettings)
    columns: Columns = field(default_factory=Columns)
    text: TextSettings = field(default_factory=TextSettings)
    model: ModelSettings = field(default_factory=ModelSettings)
    edits: tuple[Edit, ...] = ()
    undone: tuple[Edit, ...] = ()
    pending: Request | None = None
    versions: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class _Version:
    topiclab_format: int


def project_name(files: Sequence[str]) -> str:
    """A first name for the project of these files."""
    return Path(files[0]).stem + (f" and {len(files) - 1:,} more" if files[1:] else "")


def damaged(part: str) -> TopicLabError:
    return TopicLabError(
        f"This project is damaged ({part} cannot be read): open a saved copy, or start again from "
        "the original files."
    )


def read_state(folder: Path) -> ProjectState:
    try:
        content = (folder / STATE_FILE).read_bytes()
        if msgspec.json.decode(content, type=_Version).topiclab_format > FORMAT:
            raise TopicLabError(
                "This project was saved by a newer TopicLab: update TopicLab to open it."
            )
        return msgspec.json.decode(content, type=ProjectState)
    except (FileNotFoundError, NotADirectoryError):
        raise TopicLabError(
            f"There is no TopicLab project in {folder.name}: choose a folder that `topiclab fit` "
            "made, or a .topiclab file."
        ) from None
    except (OSError, ValueError, RecursionError, msgspec.DecodeError) as error:
        raise damaged(STATE_FILE) from error


def write_json(value: object, path: Path) -> None:
    with replacing(path, "the project") as temporary:
        temporary.write_bytes(msgspec.json.format(msgspec.json.encode(value)))
