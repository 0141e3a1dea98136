"""Reading order. Most PDFs draw their text in it; those that draw across columns are put right."""

from bisect import bisect
from collections import Counter
from itertools import pairwise
from statistics import median

from topiclab.reading.pdf.legibility import RIGHT_TO_LEFT
from topiclab.reading.pdf.page import Line

_FEWEST_LINES = 3
_PROSE_CHARACTERS = 14


def reading_order(lines: list[Line]) -> list[Line]:
    gutter = _gutter(lines)
    if gutter is None:
        return lines
    from_right = 2 * sum(bool(RIGHT_TO_LEFT.search(line.text)) for line in lines) > len(lines)

    def column(line: Line) -> int:
        """0 for the column that is read first, 1 for the other, and -1 across both."""
        if line.left < gutter < line.right:
            return -1
        return int((line.left >= gutter) != from_right)

    drawn = [column(line) for line in lines if _is_prose(line) and column(line) >= 0]
    switches = sum(one != other for one, other in pairwise(drawn))
    fewer, more = sorted([drawn.count(0), drawn.count(1)])
    interleaved = switches > max(1.5 * fewer, more / 2, 3)
    if not interleaved and not _starts_late(lines, [column(line) for line in lines]):
        return lines
    # Lines across both columns, such as a title, cut the page into bands.
    across = sorted((line for line in lines if column(line) < 0), key=lambda line: line.middle)
    edges = [line.middle for line in across]
    bands: list[tuple[list[Line], list[Line]]] = [([], []) for _ in range(len(across) + 1)]
    for line in sorted(lines, key=lambda line: (round(line.middle / 4), line.left)):
        if column(line) >= 0:
            bands[bisect(edges, line.middle)][column(line)].append(line)
    ordered = []
    for place, (first, second) in enumerate(bands):
        ordered += reading_order(first) + reading_order(second) + across[place : place + 1]
    return ordered


def _is_prose(line: Line) -> bool:
    return len(line.text) >= _PROSE_CHARACTERS and not line.sideways


def _gutter(lines: list[Line]) -> float | None:
    """An upright gap with a column of prose on each side. A table's short cells make none."""
    prose = [line for line in lines if _is_prose(line)]
    best, most = None, _FEWEST_LINES - 1
    ends = sorted(line.right for line in prose)
    for edge in sorted({int(line.left) - 1 for line in prose}):
        if bisect(ends, edge) < _FEWEST_LINES:
            continue
        after = [line for line in prose if line.left >= edge]
        top = min(line.top for line in after)
        bottom = max(line.bottom for line in after)
        beside = [line for line in prose if line.left < edge and top <= line.middle <= bottom]
        before = [line for line in beside if line.right <= edge]
        support = min(len(before), len(after)) - (len(beside) - len(before)) // 2
        if support > most and _are_columns(before, after):
            best, most = edge, support
    return best


def _are_columns(*sides: list[Line]) -> bool:
    """Columns of prose are about as wide as each other, and each keeps to a margin."""
    narrow, wide = sorted(median(line.right - line.left for line in side) for side in sides)
    return narrow > 0.5 * wide and all(map(_keeps_margin, sides))


def _keeps_margin(lines: list[Line]) -> bool:
    # A side may itself hold two columns.
    lefts = Counter(round(line.left / 4) for line in lines)
    rights = Counter(round(line.right / 4) for line in lines)
    return max(*lefts.values(), *rights.values()) >= max(_FEWEST_LINES, len(lines) / 3)


def _starts_late(lines: list[Line], columns: list[int]) -> bool:
    """Whether the second column is drawn before the first."""
    places = [
        [place for place, line in enumerate(lines) if columns[place] == side and _is_prose(line)]
        for side in (0, 1)
    ]
    first, second = places
    alike = len(first) < 3 * len(second) and len(second) < 3 * len(first)
    return alike and median(second) < first[len(first) // 10]
