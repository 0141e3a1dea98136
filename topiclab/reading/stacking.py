"""The files' tables and documents, one under another in a single table."""

import posixpath
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd
import pyarrow as pa

from topiclab.core.arrays import Ints
from topiclab.reading.names import Names
from topiclab.reading.parts import TEXT_COLUMN, Document, Table, text_array


@dataclass(frozen=True, eq=False)
class Stack:
    """`spans` holds the first row and the end of each table. A name is "" without its column."""

    table: pd.DataFrame
    origins: pd.DataFrame
    spans: list[tuple[int, int]]
    document_column: str
    file_column: str
    folder_column: str
    descriptions: dict[str, str]


def stack(parts: dict[str, Table | Document], metadata: Sequence[pa.Table]) -> Stack:
    """`parts` are by file name. Each metadata table has a row for each `Document` among them."""
    sizes = np.array([len(p.rows) if isinstance(p, Table) else 1 for p in parts.values()], int)
    starts = np.cumsum(sizes) - sizes
    placed = list(zip(parts.values(), starts.tolist(), strict=True))
    tables = [(part, start) for part, start in placed if isinstance(part, Table)]
    documents = [(part, start) for part, start in placed if isinstance(part, Document)]
    document_rows = np.array([start for _, start in documents], int)

    columns = _Columns(int(sizes.sum()))
    descriptions = {}
    for part, start in tables:
        for name, cells in zip(part.cells.column_names, part.cells.columns, strict=True):
            shared = columns.add(name, start + np.arange(len(cells)), cells)
            if name in part.descriptions:
                descriptions[shared] = part.descriptions[name]
    document_column = ""
    if documents:
        names = Names([TEXT_COLUMN])
        for extra in metadata:
            for name, cells in zip(extra.column_names, extra.columns, strict=True):
                columns.add(names.free(name), document_rows, cells.fill_null(""))
        texts = pa.chunked_array([text_array([part.text for part, _ in documents])])
        document_column = columns.add(TEXT_COLUMN, document_rows, texts)

    table = columns.frame()
    files = np.repeat(np.arange(len(parts)), sizes)
    names, file_column, folder_column = Names(table.columns), "", ""
    folders = _folders(list(parts))
    if documents or len(parts) > 1:
        file_column = names.free("file")
        table.insert(table.shape[1] if tables else 0, file_column, _spread(list(parts), files))
    if len(set(folders)) > 1:
        folder_column = names.free("folder")
        table.insert(table.shape[1] if tables else 1, folder_column, _spread(folders, files))

    rows = np.zeros(len(table), np.int64)
    page_starts = np.empty(len(table), object)
    page_starts.fill(np.empty(0, np.int64))
    for part, start in tables:
        rows[start : start + len(part.rows)] = part.rows
    for document, start in documents:
        page_starts[start] = np.array(document.page_starts, np.int64)
    file = pd.Categorical.from_codes(files, pd.Index(list(parts), dtype="str"))
    origins = pd.DataFrame({"file": file, "row": rows, "page_starts": page_starts})
    spans = [(start, start + len(part.rows)) for part, start in tables]
    return Stack(table, origins, spans, document_column, file_column, folder_column, descriptions)


class _Columns:
    """Columns that are filled a piece at a time. Names that differ only in case are one column."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._names: dict[str, str] = {}
        self._pieces: dict[str, list[tuple[Ints, pa.ChunkedArray]]] = {}

    def add(self, name: str, rows: Ints, cells: pa.ChunkedArray) -> str:
        shared = self._names.setdefault(name.casefold(), name)
        self._pieces.setdefault(shared, []).append((rows, cells))
        return shared

    def frame(self) -> pd.DataFrame:
        columns = {name: pd.array(self._whole(name), dtype="str") for name in self._pieces}
        return pd.DataFrame(columns, index=pd.RangeIndex(self._size), copy=False)

    def _whole(self, name: str) -> pa.Array:
        """In one chunk, since Arrow would otherwise join the chunks for each look-up of rows."""
        rows = np.concatenate([rows for rows, _ in self._pieces[name]])
        chunks = [chunk for _, cells in self._pieces[name] for chunk in cells.chunks]
        if np.array_equal(rows, np.arange(self._size)):
            return pa.concat_arrays(chunks)
        places = np.full(self._size, len(rows))
        places[rows] = np.arange(len(rows))
        return pa.concat_arrays([*chunks, text_array([""])]).take(places)


def _spread(values: list[str], places: Ints) -> pd.api.extensions.ExtensionArray:
    return pd.array(text_array(values).take(places), dtype="str")


def _folders(names: list[str]) -> list[str]:
    """Each file's folder, without the folders that all of them are in."""
    paths = [posixpath.dirname(name).split("/") for name in names]
    common = len(posixpath.commonprefix(paths)) if paths else 0
    inner = [[part.removesuffix(".zip") for part in path[common:]] for path in paths]
    # A ZIP file often holds just one folder of its own name.
    return ["/".join(dict.fromkeys(path)) for path in inner]
