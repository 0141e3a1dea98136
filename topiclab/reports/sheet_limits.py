"""What Excel cannot hold, and the sentences that disclose it."""

from topiclab.core.corpus import Corpus
from topiclab.core.prose import numbered

SHEET_ROWS = 1_048_575
SHEET_COLUMNS = 16_384
CELL_CHARACTERS = 32_767


def workbook_notices(corpus: Corpus) -> tuple[str, ...]:
    notices = []
    if rows := _overlong_rows(corpus):
        notices.append(
            f"Text was cut to the {CELL_CHARACTERS:,} characters that an Excel cell can hold in "
            f"{rows}. The topics come from the whole text, which the CSV file keeps."
        )
    if len(corpus) > SHEET_ROWS:
        notices.append(
            f"A sheet holds {SHEET_ROWS:,} rows, so the documents go on in a further sheet."
        )
    return tuple(notices)


def csv_notices(corpus: Corpus) -> tuple[str, ...]:
    notices = []
    if rows := _overlong_rows(corpus):
        notices.append(
            f"The CSV file keeps text longer than the {CELL_CHARACTERS:,} characters of an Excel "
            f"cell in {rows}. To work in Excel, take the Excel file."
        )
    if len(corpus) > SHEET_ROWS:
        notices.append(
            f"Excel opens only the first {SHEET_ROWS:,} rows of a CSV file. The Excel file has all."
        )
    return tuple(notices)


def _overlong_rows(corpus: Corpus) -> str:
    """The sheet's rows with a cell that is too long in UTF-16, which is how Excel counts."""
    rows: set[int] = set()
    for _, cells in corpus.table.reset_index(drop=True).items():
        for row, text in cells[cells.str.len() > CELL_CHARACTERS // 2].items():
            if len(text.encode("utf-16-le")) // 2 > CELL_CHARACTERS:
                rows.add(row + 2)
    return numbered("row", sorted(rows)) if rows else ""
