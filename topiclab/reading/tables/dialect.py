"""Guess a delimited file's separator, without taking the commas of prose for one."""

import re
from collections import Counter
from itertools import islice

from topiclab.reading.guesses import names_text
from topiclab.reading.parts import Row
from topiclab.reading.tables.header import HEAD_ROWS, find_header, is_plain_header, value_columns
from topiclab.reading.tables.splitting import Dialect, Splitter

SEPARATORS = ("\t", ",", ";", "|")
_DECLARED = re.compile(r'"?sep=(.)"?\s*')


def guess_dialect(lines: list[str], sure: float, separator: str | None = None) -> Dialect:
    """One column, unless a share of at least `sure` of the rows agree on some separator."""
    if separator is None and (declared := _DECLARED.fullmatch(lines[0])):
        separator = declared[1]
    candidates = SEPARATORS if separator is None else filter(None, [separator])
    fits = {}
    for mark in candidates:
        if not any(mark in line for line in lines):
            continue
        rows = first_rows(lines, Dialect(mark))
        if any(any(map(str.strip, row)) for row in rows):
            dialect, agreement, rank = _fit(lines, rows, mark)
            if agreement >= sure or separator:
                fits[dialect] = rank
    return max(fits, key=fits.__getitem__, default=Dialect(separator or ""))


def first_rows(lines: list[str], dialect: Dialect) -> list[Row]:
    return list(islice(Splitter(dialect).rows(lines), HEAD_ROWS))


def has_spaced_cells(row: Row) -> bool:
    """Whether a space follows a separator, as it follows a comma in a sentence."""
    return any(cell.startswith(" ") for cell in row[1:])


def _fit(lines: list[str], rows: list[Row], mark: str) -> tuple[Dialect, float, tuple[float, ...]]:
    """A separator's dialect, the share of rows that bear it out, and its rank among others."""
    header = find_header(rows)
    start = header.row - 1 if header.row else header.end
    top = rows[start]
    spaced = mark != "\t" and len(top) > 1 and all(cell.startswith(" ") for cell in top[1:])
    dialect = Dialect(mark, spaced)
    body = [row for row in first_rows(lines, dialect)[header.end :] if any(map(str.strip, row))]
    if len(top) < 2:
        return dialect, 0, (0,)
    plain = bool(header.row) and is_plain_header(top)
    first_line = not any(map(any, rows[:start]))
    width, count = Counter(map(len, body)).most_common(1)[0] if body else (0, 0)
    agreement = count / len(body) if width > 1 else 0
    if plain and first_line and not spaced:
        # A plain header in the first line vouches for rows of uneven length.
        agreement = max(agreement, 0.5)
    elif not (value_columns(body) or (plain and any(map(names_text, top)))):
        in_prose = mark in ",;" and (spaced or 2 * sum(map(has_spaced_cells, body)) > len(body))
        if in_prose or (not first_line and (agreement < 0.9 or len(body) < 3)):
            agreement = 0
    return dialect, agreement, (round(agreement, 1), plain, len(top))
