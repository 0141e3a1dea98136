"""Excel and OpenDocument workbooks."""

import io
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from topiclab.core.errors import TopicLabError
from topiclab.core.progress import Progress
from topiclab.core.prose import quoted
from topiclab.core.settings.reading import FileSettings
from topiclab.reading.office import check_office_file
from topiclab.reading.parts import EMPTY_FILE, Row, Table, grid
from topiclab.reading.tables.body import table_under
from topiclab.reading.tables.cells import cell_text
from topiclab.reading.tables.header import HEAD_ROWS, find_header

_ESCAPED_CONTROL = re.compile("_x(00[01][0-9A-Fa-f])_")


def read_workbook(content: bytes, settings: FileSettings, progress: Progress) -> Table:
    """The chosen sheet, or else the visible one that holds the most text."""
    check_office_file(content)
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        about = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
        names = [sheet.name for sheet in about]
        visible = [sheet.name for sheet in about if sheet.visible == SheetVisibleEnum.Visible]
        if settings.sheet is not None and settings.sheet not in names:
            raise TopicLabError(f"It has no sheet “{settings.sheet}”: choose {quoted(names)}.")
        wanted = (visible or names) if settings.sheet is None else [settings.sheet]
        sheets = (book.get_sheet_by_name(name, load_merged_cells=False) for name in wanted)
        sheet = max(sheets, key=_amount_of_text, default=None)
    except CalamineError as error:
        if "limit" in str(error):
            raise TopicLabError(
                "A sheet spans more than the limit of 100 million cells: delete any stray cells "
                "far from the table, or save it as CSV."
            ) from error
        raise TopicLabError(
            "It is damaged, locked or no workbook: open it in Excel and save it as .xlsx "
            "without a password."
        ) from error
    if sheet is None or not any(any(map(str.strip, row)) for row in _rows(sheet)):
        raise TopicLabError(EMPTY_FILE if len(names) < 2 else "The sheet is empty: choose another.")
    head = list(islice(_rows(sheet), HEAD_ROWS))
    header = find_header(head, settings.header_row)

    def body() -> Iterator[Row]:
        for number, row in enumerate(islice(_rows(sheet), header.end, None)):
            if number % 10_000 == 0:
                progress(min(number / sheet.height, 1), "Reading rows")
            yield row

    table = table_under(header, grid(body(), len(head[0])))
    others = [name for name in names if name != sheet.name]
    choice = [f"Read the sheet “{sheet.name}”, and not {quoted(others)}."] if others else []
    return replace(
        table,
        notices=(*choice, *table.notices),
        used=replace(table.used, sheet=sheet.name),
        sheets=tuple(names),
    )


def _rows(sheet: CalamineSheet) -> Iterator[Row]:
    if sheet.start is None:
        return
    for row in sheet.iter_rows():
        yield [_unescaped(cell) if isinstance(cell, str) else cell_text(cell) for cell in row]


def _unescaped(cell: str) -> str:
    return _ESCAPED_CONTROL.sub(lambda code: chr(int(code[1], 16)), cell) if "_x0" in cell else cell


def _amount_of_text(sheet: CalamineSheet) -> float:
    rows = [row for row in islice(_rows(sheet), HEAD_ROWS) if any(row)]
    letters = sum(len(cell) for cell in {c for row in rows for c in row} if not cell[:1].isdigit())
    return letters * max(sheet.height / HEAD_ROWS, 1) + bool(rows)
