"""How files are read, and which columns mean what."""

from dataclasses import dataclass, field, replace
from typing import Literal, TypeAlias

Split: TypeAlias = Literal["file", "paragraphs", "lines"]


@dataclass(frozen=True)
class FileSettings:
    """Corrections for one file. None leaves it to the guess.

    `separator` is "" for a table of one column. `header_row` counts from 1, and is 0 when there
    is none. `split` says what one document of a plain text file is. `join_column` names the
    column of file names in a table that describes other files; "" keeps its rows as documents.
    """

    encoding: str | None = None
    separator: str | None = None
    header_row: int | None = None
    sheet: str | None = None
    literal_quotes: bool | None = None
    split: Split | None = None
    join_column: str | None = None


@dataclass(frozen=True)
class ReadSettings:
    """`files` holds corrections by file name, which go before those for `every_file`."""

    files: dict[str, FileSettings] = field(default_factory=dict)
    keep_references: bool = False
    keep_running_headers: bool = False
    ocr: bool = False
    ocr_language: str = "eng"
    every_file: FileSettings = FileSettings()

    def for_file(self, name: str) -> FileSettings:
        own = vars(self.files.get(name, FileSettings()))
        return replace(self.every_file, **{key: own[key] for key in own if own[key] is not None})


@dataclass(frozen=True)
class Columns:
    """Roles of the corpus's columns. `day_first` is None when the dates settle it themselves."""

    text: tuple[str, ...] = ()
    date: str | None = None
    group: str | None = None
    day_first: bool | None = None
