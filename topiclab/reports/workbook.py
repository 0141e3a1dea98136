"""The Excel workbook: the user's rows with their topics, and a sheet for each summary table."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
from xlsxwriter import Workbook
from xlsxwriter.exceptions import FileCreateError
from xlsxwriter.worksheet import Worksheet

from topiclab.core.errors import TopicLabError
from topiclab.core.progress import Progress, part, silent
from topiclab.core.result import Result
from topiclab.reading.numbers import parse_numbers
from topiclab.reports.sheet_limits import SHEET_COLUMNS, SHEET_ROWS, workbook_notices
from topiclab.reports.tables import counted_documents_table, row_slices
from topiclab.reports.theme import PRIMARY

_NUMBER = r"-?[0-9]+(\.[0-9]+)?([eE][+-][0-9]{1,2})?"
# As a number, 007 would lose its zeros and an id of sixteen digits its last one.
_CODE = r"-?(0[0-9]+|[0-9]{16,})(\.[0-9]+)?"
_WIDTH_SAMPLE = 200


@dataclass(frozen=True, eq=False)
class Sheet:
    """`about` says what the table holds. Its `percent` columns are fractions."""

    name: str
    about: str
    table: pd.DataFrame
    percent: tuple[str, ...] = ()


def write_workbook(
    result: Result, sheets: Sequence[Sheet], path: Path, progress: Progress = silent
) -> None:
    """The documents first, then `sheets`, then a sheet that explains the others and any cut.

    The rows wait in temporary files beside `path`, which a failure leaves behind.
    """
    sample = counted_documents_table(result, slice(_WIDTH_SAMPLE))
    if sample.shape[1] > SHEET_COLUMNS:
        raise TopicLabError("Your table has more columns than Excel can hold: export CSV instead.")
    own = result.corpus.table
    numeric = [name for name in own if _holds_numbers(own[name])]
    shares = () if result.signed else tuple(sample.select_dtypes(np.float64).columns)
    documents = Sheet("Documents", _documents_about(result), sample, shares)
    lines = [(sheet.name, sheet.about) for sheet in (documents, *sheets)]
    lines += [("Please note", notice) for notice in workbook_notices(result.corpus)]
    about = Sheet("About", "", pd.DataFrame(lines, columns=["sheet", "what it holds"]))
    # No `with`: leaving it would pack the whole workbook, even after a cancel.
    book = Workbook(path, {"constant_memory": True, "use_zip64": True, "tmpdir": str(path.parent)})
    slices = row_slices(result, part(progress, 0, 0.8))
    parts = (counted_documents_table(result, rows) for rows in slices)
    _write_sheet(book, documents, (_with_numbers(rows, numeric) for rows in parts))
    for sheet in (*sheets, about):
        _write_sheet(book, sheet, [sheet.table])
    book.worksheets()[-1].set_column(1, 1, 110, book.add_format({"text_wrap": True}))
    progress(0.8, "Packing the workbook")
    try:
        book.close()
    except FileCreateError as error:
        raise error.args[0] from None


def _documents_about(result: Result) -> str:
    weight = "signed loading on" if result.signed else "share of"
    about = (
        "Your rows and columns in their order, then each row's main topic, the reason if it was "
        f"excluded, its {weight} every topic, and how many of its terms the model counted."
    )
    return about + (" Topic 0 stands for the topics set aside." if result.set_aside else "")


def _holds_numbers(cells: pd.Series) -> bool:
    """Whether a column has numbers, and Excel would keep the meaning of every one."""
    if not cells.str.fullmatch(_NUMBER).any() or cells.str.fullmatch(_CODE).any():
        return False
    codes, distinct = pd.factorize(cells)
    values = pd.Series(distinct)
    plain = values.str.fullmatch(_NUMBER).to_numpy()
    numbers = values[plain].astype("float64[pyarrow]").to_numpy(np.float64)
    # Codes 1.1 and 1.10 would become one, and 1.000 beside 2,5 is a thousand.
    meant = parse_numbers(values, np.bincount(codes))[plain]
    return len(np.unique(numbers)) == len(numbers) and np.array_equal(numbers, meant)


def _with_numbers(rows: pd.DataFrame, numeric: Sequence[str]) -> pd.DataFrame:
    for name in numeric:
        is_number = rows[name].str.fullmatch(_NUMBER).to_numpy()
        cells = rows[name].to_numpy(dtype=object, copy=True)
        cells[is_number] = cells[is_number].astype(np.float64)
        rows[name] = pd.Series(cells, dtype=object)
    return rows


def _write_sheet(book: Workbook, sheet: Sheet, parts: Iterable[pd.DataFrame]) -> None:
    """Rows past Excel's limit go on in further sheets."""
    page, pages, line = _start_page(book, sheet, sheet.name), 1, 0
    last_column = sheet.table.shape[1] - 1
    for rows in parts:
        for cells in zip(*(_plain(column) for _, column in rows.items()), strict=True):
            if line == SHEET_ROWS:
                page.autofilter(0, 0, line, last_column)
                pages += 1
                page, line = _start_page(book, sheet, f"{sheet.name} {pages}"), 0
            line += 1
            for position, cell in enumerate(cells):
                if isinstance(cell, str):
                    if cell:
                        page.write_string(line, position, cell)
                elif math.isfinite(cell):
                    page.write_number(line, position, cell)
    page.autofilter(0, 0, line, last_column)


def _plain(column: pd.Series) -> list[str | float]:
    """Each cell as text or as a number, with NaN for none."""
    if pd.api.types.is_bool_dtype(column):
        return ["yes" if cell else "no" for cell in column]
    if pd.api.types.is_numeric_dtype(column):
        return column.to_numpy(dtype=np.float64, na_value=np.nan).tolist()
    if column.dtype == object:
        return [cell if isinstance(cell, int | float) else str(cell) for cell in column.fillna("")]
    return column.astype("str").tolist()


def _start_page(book: Workbook, sheet: Sheet, name: str) -> Worksheet:
    page = book.add_worksheet(name)
    heading = book.add_format({"bold": True, "font_color": "#FFFFFF", "bg_color": PRIMARY})
    percent = book.add_format({"num_format": "0.0%"})
    page.freeze_panes(1, 0)
    for position, (title, cells) in enumerate(sheet.table.head(_WIDTH_SAMPLE).items()):
        texts = [] if pd.api.types.is_numeric_dtype(cells) else cells.tolist()
        width = min(60, max(len(str(text)) for text in [title, *texts]) + 4)
        page.set_column(position, position, width, percent if title in sheet.percent else None)
        page.write_string(0, position, str(title), heading)
    return page
