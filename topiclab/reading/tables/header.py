"""Find a table's header among its first rows: under any title, above any rows of labels."""

import re
from dataclasses import dataclass, field
from itertools import takewhile, zip_longest
from statistics import median

from topiclab.core.errors import TopicLabError
from topiclab.reading.guesses import names_text
from topiclab.reading.parts import Row

HEAD_ROWS = 300
_SEARCHED = 30
_VALUE = re.compile(r"[-+$€£]?\d[\d\s.,:/%+TZeE-]*(?:[AaPp][Mm])?")
_QUESTION = re.compile(r"(?i).*[?:？]|(?:q\d+|please|what|why|how|describe|tell us)\b.*")
_REMARK = re.compile(r"# +\D|sep=|```")
_QUALTRICS_IDS = re.compile(r"""\{["']ImportId""")
_SURVEYMONKEY_KINDS = {"Response", "Open-Ended Response"}


@dataclass(frozen=True)
class Header:
    """`row` counts from 1, and is 0 when there is no header. The data start after row `end`."""

    row: int
    end: int
    cells: Row
    labels: Row = field(default_factory=list)


def find_header(rows: list[Row], chosen: int | None = None) -> Header:
    whole_cells = [_without_clauses(row) for row in rows]
    rows = [[cell.strip() for cell in row] for row in rows]
    if chosen is not None and not 0 <= chosen <= len(rows):
        raise TopicLabError(f"Row {chosen} cannot be its header: choose one of its first rows.")
    start = _first_full_row(whole_cells) if chosen is None else max(chosen - 1, 0)
    if chosen is None and start and _filled(rows[start - 1]) > 1 and _is_data_at(rows, start):
        # A header that leaves many columns unnamed.
        start -= is_plain_header(rows[start - 1])
    if chosen == 0 or (chosen is None and _is_data_at(rows, start)):
        width = max(len(row) for row in rows[start:])
        return Header(0, start, [""] * width)
    if chosen is None and start and _has_answer_row(rows[start - 1 :]):
        start -= 1
    below = rows[start + 1 :]
    if _has_answer_row(rows[start:]):
        return Header(start + 1, start + 2, _questions_with_answers(rows[start], below[0]))
    extra = _label_rows(below)
    labelled = extra and not _holds_import_ids(below[0])
    return Header(start + 1, start + 1 + extra, rows[start], below[0] if labelled else [])


def _is_value(cell: str) -> bool:
    """Whether a cell is a number, a date or a time."""
    return len(cell) < 40 and bool(_VALUE.fullmatch(cell))


def is_plain_header(row: Row) -> bool:
    """Whether a row is made of short distinct names and questions."""
    cells = [cell.strip() for cell in row if cell.strip()]
    return len(set(cells)) == len(cells) > 0 and all(map(_is_name, cells))


def _is_name(cell: str) -> bool:
    short = len(cell.split()) <= 4 and len(cell) <= 50 and cell[-1] not in "!。"
    return (short and not _is_value(cell)) or bool(_QUESTION.fullmatch(cell))


def _without_clauses(row: Row) -> Row:
    """A comma in an unquoted sentence makes a cell that starts with a space, and is no column."""
    mixed = not all(cell.startswith(" ") for cell in row[1:])
    return [cell.strip() for at, cell in enumerate(row) if not (mixed and at and cell[:1] == " ")]


def _filled(row: Row) -> int:
    return sum(map(bool, row))


def _first_full_row(rows: list[Row]) -> int:
    rows = rows[:_SEARCHED] if any(map(any, rows[:_SEARCHED])) else rows
    remarks = len(list(takewhile(lambda row: row and _REMARK.match(row[0]), rows)))
    if 0 < remarks < len(rows) and _names_text(rows[remarks]):
        return remarks
    words = [sum(bool(cell) and not _is_value(cell) for cell in row) for row in rows]
    reach = max(map(len, rows))
    start = next(
        place
        for place, row in enumerate(rows)
        if any(row) and (words[place] >= 0.6 * max(words) or _filled(row[1:]) == reach - 1 >= 1)
    )
    # A title or export details, of one or two cells a row, can pass for a narrow table's header.
    for place in range(start + 1, len(rows)):
        row, above = rows[place], rows[start:place]
        widest = max(map(_filled, above))
        if widest > 2 or (_names_text(rows[start]) and _filled(rows[start]) >= _filled(row)):
            break
        set_off = not any(above[-1]) and _names_text(row) and len(above) < 8
        wider = min(_filled(row), median(map(len, rows[place:]))) > widest
        if is_plain_header(row) and (wider or set_off):
            return place
    return start


def _names_text(row: Row) -> bool:
    return any(cell and len(cell.split()) <= 2 and names_text(cell, whole=True) for cell in row)


def value_columns(rows: list[Row]) -> list[int]:
    """The places of the columns that hold numbers or dates."""
    columns = ([cell for cell in column if cell] for column in zip_longest(*rows, fillvalue=""))
    return [
        place
        for place, cells in enumerate(columns)
        if cells and sum(map(_is_value, cells)) >= 0.9 * len(cells)
    ]


def _is_data_at(rows: list[Row], start: int) -> bool:
    """Whether a row is like those below it, and so no header."""
    row = rows[start]
    below = [other for other in rows[start + 1 : start + 50] if any(other) and other != row]
    longest = max(row, key=len)
    if not below or _names_text(row) or _QUESTION.fullmatch(longest):
        return False
    words = len(longest.split())
    if max(map(_filled, [row, *below])) == 1:
        usual = median(len(max(other, key=len).split()) for other in below)
        named = words == 1 or names_text(longest) or 2 * words <= usual
        return not (named and _is_name(longest) and len(longest) <= (40 if words > 1 else 30))
    values = [_is_value(row[place]) for place in value_columns(below) if place < len(row)]
    if values:
        return all(values) and (words >= 2 or _is_value(row[0]) or not _is_name(longest))
    columns = zip(row, zip_longest(*below, fillvalue=""), strict=False)
    return words >= 3 and any(cell and cell in column[1:] for cell, column in columns)


def _holds_import_ids(row: Row) -> bool:
    return any(map(_QUALTRICS_IDS.match, row[:3]))


def _label_rows(rows: list[Row]) -> int:
    """How many rows under the header describe the columns, as those of Qualtrics do."""
    for count, row in enumerate(rows[:2], 1):
        if _holds_import_ids(row):
            return count
    if not rows or any(map(_is_value, rows[0])):
        return 0
    labels = {rows[0][place] for place in value_columns(rows[1:50]) if place < len(rows[0])}
    return int(len(labels - {""}) >= 3)


def _has_answer_row(rows: list[Row]) -> bool:
    """Whether the second row names each question's answers, as that of SurveyMonkey does."""
    if len(rows) < 2 or not any(rows[0][:1]) or any(rows[1][:1]) or not any(rows[1]):
        return False
    by_respondent = rows[0][0].lower().startswith("respondent") and 0 in value_columns(rows[2:50])
    return by_respondent or not _SURVEYMONKEY_KINDS.isdisjoint(rows[1])


def _questions_with_answers(questions: Row, answers: Row) -> Row:
    cells, question = [], ""
    for asked, answer in zip_longest(questions, answers, fillvalue=""):
        question = asked or (question if answer else "")
        plain = not answer or answer in _SURVEYMONKEY_KINDS
        cells.append(question if plain else f"{question}: {answer}")
    return cells
