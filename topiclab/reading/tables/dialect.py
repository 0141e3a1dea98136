"""Guess a delimited file's separator, without taking the commas of prose for one."""

import re
from collections import Counter
from itertools import islice

from topiclab.reading.parts import Row
from topiclab.reading.tables.header import HEAD_ROWS, find_header, is_plain_header, is_value
from topiclab.reading.tables.splitting import Dialect, Splitter

SEPARATORS = ("\t", ",", ";", "|")
_DECLARED = re.compile(r'"?sep=(.)"?\s*')


def guess_dialect(lines: list[str], sure: float, separator: str | None = None) -> Dialect:
    """One column, unless a share of at least `sure` of the rows agree on some separator."""
    if separator is None and (declared := _DECLARED.fullmatch(lines[0])):
        separator = declared[1]
    candidates = SEPARATORS if separator is None else filter(None, [separator])
    present = [mark for mark in candidates if any(mark in line for line in lines)]
    fits = {}
    for mark in present:
        rows = first_rows(lines, Dialect(mark))
        if any(any(map(str.strip, row)) for row in rows):
            dialect, agreement, width = _fit(lines, rows, mark)
            if agreement >= sure or separator:
                fits[dialect] = (round(agreement, 1), width)
    return max(fits, key=fits.__getitem__, default=Dialect(separator or ""))


def first_rows(lines: list[str], dialect: Dialect) -> list[Row]:
    return list(islice(Splitter(dialect).rows(lines), HEAD_ROWS))


def _fit(lines: list[str], rows: list[Row], mark: str) -> tuple[Dialect, float, int]:
    """The dialect of a separator, the share of rows that bear it out, and the table's width."""
    header = find_header(rows)
    top = rows[max(header.row - 1, 0) if header.row else header.end]
    spaced = mark != "\t" and len(top) > 1 and all(cell.startswith(" ") for cell in top[1:])
    dialect = Dialect(mark, spaced)
    if spaced:
        rows = first_rows(lines, dialect)
    body = [row for row in rows[header.end :] if any(row)]
    if len(top) < 2 or not any(sum(map(bool, row)) > 1 for row in [top, *body]):
        padded = len(top) > 1 and not any(top[1:]) and all(len(row) > 1 for row in body)
        return dialect, float(padded), 1
    if not body:
        return dialect, float(is_plain_header(top)), len(top)
    widths = Counter(len(row) for row in body)
    even = widths.most_common(1)[0][1] / len(body) * (widths.most_common(1)[0][0] > 1)
    on_top = header.row and not any(map(any, rows[: header.row - 1]))
    if on_top and not spaced and is_plain_header(top):
        # A plain header in the first line vouches for rows of uneven length.
        even = max(even, 0.8 * sum(len(row) > 1 for row in body) / len(body), 0.5)
    if mark in ",;" and (spaced or not header.row or not on_top):
        has_values = any(
            all(is_value(row[place].strip()) for row in body if len(row) > place and row[place])
            and any(len(row) > place and row[place] for row in body)
            for place in range(len(top))
        )
        prose = sum(any(cell.startswith(" ") for cell in row[1:]) for row in body) > len(body) / 2
        named = header.row and on_top and is_plain_header(top) and widths[len(top)] == len(body)
        if (spaced or prose) and not has_values and not named:
            even = 0
    return dialect, even, len(top)
