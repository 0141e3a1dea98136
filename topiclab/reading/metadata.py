"""A table that describes files: it is recognised by their names, and joined to them."""

import posixpath
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

import pyarrow as pa

from topiclab.core.errors import TopicLabError
from topiclab.core.prose import counted, numbered, quoted
from topiclab.reading.parts import Table

_MOST_ROWS = 1_000_000


@dataclass(frozen=True, eq=False)
class Join:
    """`cells` has a row for each file. `table` is the one read, with notices of the join."""

    cells: pa.Table
    table: Table


class FileNames:
    """Finds files by any tail of their path, with or without the suffix, in any letter case."""

    def __init__(self, names: Sequence[str]) -> None:
        self.names = names
        self._files: dict[str, list[int]] = defaultdict(list)
        for place, name in enumerate(names):
            for tail in _tails(name):
                for key in {tail, posixpath.splitext(tail)[0]}:
                    self._files[key].append(place)

    def rows(self, cells: Sequence[str]) -> dict[int, int]:
        """Each named file's first row. A name that fits several files is given to none."""
        rows: dict[int, int] = {}
        for row, cell in enumerate(cells):
            files = next((self._files[tail] for tail in _tails(cell) if tail in self._files), [])
            if len(files) == 1:
                rows.setdefault(files[0], row)
        return rows


def join(table: Table, files: FileNames, column: str | None) -> Join | None:
    """None when the table's rows are documents of their own."""
    if column is None:
        column = _column_of_names(table, files)
    if not column or not files.names:
        return None
    if column not in table.cells.column_names:
        choices = quoted(table.cells.column_names)
        raise TopicLabError(f"There is no column “{column}” of file names: choose {choices}.")
    rows = files.rows(table.cells[column].to_pylist())
    places = pa.array([rows.get(place) for place in range(len(files.names))], pa.int64())
    notices = [f"Joined to {counted(len(rows), 'file')} by the names in “{column}”."]
    if lacking := [name for place, name in enumerate(files.names) if place not in rows]:
        notices.append(f"It has no row for {quoted(lacking, 5)}.")
    if idle := sorted(set(range(len(table.rows))) - set(rows.values())):
        where = numbered("row", table.rows[idle].tolist())
        notices.append(f"Names that fit no file, several files or one named before: {where}.")
    used = replace(table.used, join_column=column)
    joined = replace(table, notices=(*table.notices, *notices), used=used)
    return Join(table.cells.drop_columns(column).take(places), joined)


def _column_of_names(table: Table, files: FileNames) -> str | None:
    size = len(table.rows)
    if not files.names or size > _MOST_ROWS or table.cells.num_columns < 2:
        return None
    matches = {}
    for name, column in zip(table.cells.column_names, table.cells.columns, strict=True):
        if column.nbytes > 300 * size:
            continue
        cells = column.to_pylist()
        named = [cells[row] for row in files.rows(cells).values()]
        # Bare numbers and words can match by chance, so they must match on both sides.
        telling = any(posixpath.splitext(cell)[1][1:].isalpha() for cell in named)
        needed = (min if telling else max)(size, len(files.names)) / 2
        if named and len(named) >= needed and len(set(cells)) > size / 2:
            matches[name] = len(named)
    return max(matches, key=matches.__getitem__, default=None)


def _tails(path: str) -> list[str]:
    """Longest first."""
    parts = unicodedata.normalize("NFC", path).strip().casefold().replace("\\", "/").split("/")
    return ["/".join(parts[start:]) for start in range(len(parts))]
