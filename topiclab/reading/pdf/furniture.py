"""Running headers, footers, page numbers and stamps in the margin."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import replace

from topiclab.reading.pdf.page import Line, Page

_PAGE_NUMBER = re.compile(
    r"(?i)[-–—|\[( ]*(?:(?:page|p\.|seite|página|pagina|стр\.?|第) ?)?"
    r"(?:\d{1,4}|(?=[ivx])x{0,3}(?:ix|iv|v?i{0,3}))"
    r"(?: ?(?:of|/|von|de|sur|из) ?\d{1,4})?[-–—|\]) 页]*"
)
_NUMBER = re.compile(r"\d{1,6}")
_NUMBER_AT_END = re.compile(r"^(\d{1,5})(?: |$)| (\d{1,5})$")
_MOST_ROWS = 5
_EDGE = 0.2


def without_furniture(pages: list[Page], depth: int = _MOST_ROWS) -> tuple[list[Page], list[str]]:
    """The pages' bodies, and an example of each thing removed, commonest first."""
    marked = [dict(_candidates(page, number, depth)) for number, page in enumerate(pages)]
    seen = Counter(mark for page in marked for mark in set().union(*page.values()))
    enough = 2 if sum(bool(page.lines) for page in pages) <= 5 else 3
    bodies, removed = [], defaultdict(list)
    for page, marks in zip(pages, marked, strict=True):
        furniture = {
            line for line in marks if any(not mark or seen[mark] >= enough for mark in marks[line])
        }
        for line in page.lines:
            if line in furniture and not _PAGE_NUMBER.fullmatch(line.text):
                removed[_NUMBER.sub("", line.text)].append(line.text)
        bodies.append(replace(page, lines=[line for line in page.lines if line not in furniture]))
    if not any(page.lines for page in bodies):
        # Short pages that are all alike: at most their outermost lines are furniture.
        return without_furniture(pages, 1) if depth > 1 else (pages, [])
    return bodies, [texts[0] for texts in sorted(removed.values(), key=len, reverse=True)]


def _candidates(page: Page, number: int, depth: int) -> Iterator[tuple[Line, set[Hashable]]]:
    """Lines at the page's edges, with marks that they share with their repeats on other pages.

    An empty mark needs no repeat.
    """
    upright = [line for line in page.lines if not line.sideways]
    left = min((line.left for line in upright), default=0)
    right = max((line.right for line in upright), default=0)
    for line in page.lines:
        if line.sideways and not left <= (line.left + line.right) / 2 <= right:
            yield line, {()}
    rows = _rows(upright)
    for at_top in (True, False):
        edge = _edge_rows(rows if at_top else rows[::-1], page, at_top)
        for place, row in enumerate(edge[:depth]):
            text = " ".join(line.text for line in row)
            marks = _marks(text, number, round(row[0].middle / 6), at_top, outermost=place == 0)
            for line in row:
                bare = place == 0 and _PAGE_NUMBER.fullmatch(line.text)
                yield line, {()} if bare else marks


def _marks(text: str, number: int, level: int, at_top: bool, outermost: bool) -> set[Hashable]:
    words = "".join(_NUMBER.sub("#", text).casefold().split())
    offsets = [int(digits) - number for digits in _NUMBER.findall(text)]
    # The same words, with numbers that stay the same or of which one follows the page's.
    marks: set[Hashable] = {(at_top, "".join(text.split()))}
    marks.update((at_top, words, offset) for offset in offsets)
    if outermost and len(text) < 120:
        # A page number beside the changing title of the section.
        ends = _NUMBER_AT_END.findall(text)
        marks.update((level, int(first or last) - number) for first, last in ends)
    return marks


def _rows(lines: list[Line]) -> list[list[Line]]:
    rows: list[list[Line]] = []
    for line in sorted(lines, key=lambda line: line.middle):
        if rows and line.middle - rows[-1][0].middle < line.height / 2:
            rows[-1].append(line)
        else:
            rows.append([line])
    return [sorted(row, key=lambda line: line.left) for row in rows]


def _edge_rows(rows: list[list[Line]], page: Page, at_top: bool) -> list[list[Line]]:
    """The outer rows that white space or smaller type sets off from the body."""
    count = 0
    for place, (line, *_) in enumerate(rows[:_MOST_ROWS]):
        inset = line.middle if at_top else page.height - line.middle
        if inset > _EDGE * page.height:
            break
        inner = rows[place + 1][0] if place + 1 < len(rows) else line
        apart = abs(inner.middle - line.middle) > 0.8 * (line.height + inner.height)
        smaller = line.height < 0.9 * inner.height
        if apart or smaller or (place == 0 and _PAGE_NUMBER.fullmatch(line.text)):
            count = place + 1
    return rows[:count]
