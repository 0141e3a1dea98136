"""How files are read, and which columns mean what."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class FileSettings:
    """Corrections for one file. None leaves it to the guess."""

    encoding: str | None = None
    separator: str | None = None
    header_row: int | None = None
    sheet: str | None = None


@dataclass(frozen=True)
class ReadSettings:
    files: dict[str, FileSettings] = field(default_factory=dict)
    keep_references: bool = False
    keep_running_headers: bool = False
    ocr: bool = False


@dataclass(frozen=True)
class Columns:
    """Roles of the corpus's columns. `day_first` is None when the dates settle it themselves."""

    text: tuple[str, ...] = ()
    date: str | None = None
    group: str | None = None
    day_first: bool | None = None
