"""The user's documents, as they were read."""

from dataclasses import dataclass, field
from functools import cached_property

import pandas as pd

from topiclab.core.arrays import Ints
from topiclab.core.errors import TopicLabError
from topiclab.core.settings.reading import Columns, FileSettings


@dataclass(frozen=True)
class FileReport:
    """What became of one file. `problem` is empty when it was read.

    `problem` and `notices` are sentences that do not repeat the name. `used` holds the settings
    that it was read with, guessed or given, and None for those that do not apply to it. `lines`
    counts the lines of a delimited file. `unread_pages` counts a PDF's scanned or garbled pages.
    """

    name: str
    documents: int = 0
    problem: str = ""
    notices: tuple[str, ...] = ()
    kind: str = ""
    used: FileSettings = field(default_factory=FileSettings)
    sheets: tuple[str, ...] = ()
    lines: int = 0
    locked: bool = False
    unread_pages: int = 0


@dataclass(frozen=True, eq=False)
class Corpus:
    """One row for each document. Rows never move or vanish.

    `id` is a digest of the files and how they were read; `columns` is no part of it.
    `table` holds the user's columns, every cell as text and never null.
    `origins` holds `file`, `row` (as a spreadsheet numbers it; 0 for a whole file) and
    `page_starts` (where each page begins in the text; empty without pages).
    `descriptions` explains coded column names, such as a survey's "Q2".
    """

    id: str
    table: pd.DataFrame
    origins: pd.DataFrame
    columns: Columns
    files: tuple[FileReport, ...] = ()
    notices: tuple[str, ...] = ()
    descriptions: dict[str, str] = field(default_factory=dict)

    def __len__(self) -> int:
        return len(self.table)

    @cached_property
    def texts(self) -> pd.Series:
        """Each document's text: its text columns, with a blank line between them."""
        if not self.columns.text:
            raise TopicLabError("No column seems to hold text: choose the text column.")
        first, *others = self.columns.text
        texts = self.table[first]
        for name in others:
            more = self.table[name]
            texts = texts.where((texts == "") | (more == ""), texts + "\n\n") + more
        return texts

    def page(self, row: int, position: int) -> int:
        """The page, from 1, of a character of a document; 0 when it has no pages."""
        return sum(int(start <= position) for start in self.origins["page_starts"].iat[row])

    def sources(self, among: Ints | slice = slice(None)) -> pd.Series:
        """The `source` of every document, or of some."""
        files = self.origins["file"].iloc[among].astype("str")
        rows = self.origins["row"].iloc[among]
        return files.where(rows == 0, files + ", row " + rows.astype("str"))

    def source(self, row: int, position: int | None = None) -> str:
        """Where a document, or a place in it, can be found: file, and row or page."""
        file, number = self.origins["file"].iat[row], self.origins["row"].iat[row]
        if number:
            return f"{file}, row {number}"
        page = 0 if position is None else self.page(row, position)
        return f"{file}, page {page}" if page else str(file)
