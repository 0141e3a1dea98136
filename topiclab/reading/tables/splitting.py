"""Lines of a delimited file to rows, mending what careless exports get wrong."""

import csv
import re
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from topiclab.reading.parts import Row

_NUMBERED = re.compile(r"\D{0,12}(\d{1,18})")


@dataclass(frozen=True)
class Dialect:
    """`separator` is "" for one column. With `spaced`, a space follows each separator."""

    separator: str
    spaced: bool = False
    literal_quotes: bool = False

    @property
    def delimiter(self) -> str:
        """CSV parsers need one even for one column: a control character that prose never has."""
        return self.separator or "\x1f"


@dataclass
class Splitter:
    """Splits lines, and notes the numbers of the rows that were not plain.

    A quotation mark that would swallow the rows after it is a `stray`, and is kept as text.
    A row of several lines that each look like a row is left whole, but is `doubtful`.
    """

    dialect: Dialect
    lines: int = 0
    strays: list[int] = field(default_factory=list)
    _row_like: list[int] = field(default_factory=list)
    _long_rows: int = 0

    @property
    def doubtful(self) -> list[int]:
        """None, when other rows show that the file's cells do hold line breaks."""
        usual = self._long_rows > len(self._row_like) or self._long_rows > 5 + self.lines / 100
        return [] if usual else self._row_like

    def rows(self, lines: Iterable[str]) -> Iterator[Row]:
        source, again = iter(lines), deque[str]()
        taken: list[str] = []

        def feed() -> Iterator[str]:
            while line := again.popleft() if again else next(source, ""):
                taken.append(line)
                yield line

        reader, number = self._reader(feed()), 0
        while True:
            number += 1
            taken.clear()
            try:
                row = next(reader)
                stray = len(taken) > 1 and self._swallows(taken, len(row), number)
            except StopIteration:
                return
            except csv.Error:
                stray = True
            if stray:
                self.strays.append(number)
                row = self._split_loosely(taken[0])
                again.extendleft(reversed(taken[1:]))
                reader = self._reader(feed())
            self.lines += 1 if stray else len(taken)
            yield row

    def _reader(self, lines: Iterator[str]) -> Iterator[Row]:
        csv.field_size_limit(2**31 - 1)
        return csv.reader(
            lines,
            delimiter=self.dialect.delimiter,
            quoting=csv.QUOTE_NONE if self.dialect.literal_quotes else csv.QUOTE_MINIMAL,
            skipinitialspace=self.dialect.spaced,
            strict=True,
        )

    def _swallows(self, lines: list[str], width: int, number: int) -> bool:
        """Whether the lines of one well-formed row are really rows of their own."""
        separator = self.dialect.delimiter
        self._long_rows += 1
        if any(line.count(separator) < width - 1 for line in lines if line.strip()):
            return False
        rows = [line.split(separator) for line in lines if line.strip()]
        keys = [int(key[1]) for row in rows if (key := _NUMBERED.fullmatch(row[0]))]
        counted_up = len(keys) == len(rows) and all(b == a + 1 for a, b in pairwise(keys))
        tabulated = separator == "\t" and all(len(row) == width and row[0] for row in rows)
        if width > 1 and len(rows) > 1 and (counted_up or (tabulated and len(rows) > 2)):
            self._long_rows -= 1
            return True
        if width == 1 or not any(row[1].startswith(" ") for row in rows[1:]):
            self._row_like.append(number)
        return False

    def _split_loosely(self, line: str) -> Row:
        """Quotation marks count only in pairs that enclose a whole cell."""
        separator = self.dialect.delimiter
        mark, line = re.escape(separator), line.rstrip("\r\n") + separator
        # Past the last closing mark, looking for one from every opening mark would be quadratic.
        end = max((found.end() for found in re.finditer(rf'(?<!\\)" *{mark}', line)), default=0)
        cells = re.findall(rf'(?:"(.*?)(?<!\\)" *|([^{mark}]*)){mark}', line[:end])
        enclosed = [re.sub(r'["\\]"', '"', inner) or bare for inner, bare in cells]
        return enclosed + line[end:].split(separator)[:-1]


@dataclass
class Fitter:
    """Brings rows to one width, and notes the numbers of those that were too short or long."""

    width: int
    separator: str
    text_place: int
    short: list[int] = field(default_factory=list)
    long: list[int] = field(default_factory=list)

    def rows(self, rows: Iterable[Row], first: int) -> Iterator[Row]:
        for number, row in enumerate(rows, first):
            yield row if len(row) == self.width else self._fitted(row, number)

    def _fitted(self, row: Row, number: int) -> Row:
        if len(row) < self.width:
            if any(map(str.strip, row)):
                self.short.append(number)
            return row + [""] * (self.width - len(row))
        if not any(map(str.strip, row[self.width :])):
            return row[: self.width]
        # Cells too many come from separators in a text that was not put in quotation marks.
        self.long.append(number)
        start = self.text_place
        end = start + len(row) - self.width + 1
        return [*row[:start], self.separator.join(row[start:end]), *row[end:]]
