"""What one file gives: a table of documents, or one document."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import TypeAlias

import pyarrow as pa

from topiclab.core.arrays import Ints
from topiclab.core.settings.reading import FileSettings

Row: TypeAlias = list[str]

TEXT_COLUMN = "text"
EMPTY_FILE = "It is empty: save or export it again with its content."
_BATCH = 10_000


@dataclass(frozen=True, eq=False)
class Table:
    """Every cell is text. `rows` holds each row's number in the file."""

    cells: pa.Table
    rows: Ints
    notices: tuple[str, ...] = ()
    used: FileSettings = field(default_factory=FileSettings)
    descriptions: dict[str, str] = field(default_factory=dict)
    sheets: tuple[str, ...] = ()
    lines: int = 0


@dataclass(frozen=True)
class Document:
    text: str
    page_starts: tuple[int, ...] = ()
    notices: tuple[str, ...] = ()
    used: FileSettings = field(default_factory=FileSettings)
    unread_pages: int = 0


def text_array(cells: Sequence[str]) -> pa.Array:
    try:
        return pa.array(cells, pa.large_string())
    except UnicodeEncodeError:
        # Half of an emoji, as a text that was cut short leaves in JSON.
        return text_array([cell.encode(errors="ignore").decode() for cell in cells])


def grid(rows: Iterable[Row], width: int) -> list[pa.ChunkedArray]:
    """Rows of equal width as columns, a batch at a time so that few Python strings are alive."""
    rows = iter(rows)
    columns: list[list[pa.Array]] = [[] for _ in range(width)]
    while batch := list(islice(rows, _BATCH)):
        for column, cells in zip(columns, zip(*batch, strict=True), strict=True):
            column.append(text_array(cells))
    return [pa.chunked_array(column, pa.large_string()) for column in columns]
