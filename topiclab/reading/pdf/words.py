"""The words along one baseline as lines: cut at wide gaps, and turned round where need be."""

from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeAlias

from topiclab.reading.pdf.legibility import RIGHT_TO_LEFT
from topiclab.reading.pdf.page import SOFT_HYPHEN, Line

Box: TypeAlias = tuple[float, float, float, float]
"""Left, top, right and bottom."""

HYPHEN_MARKS = "\ufffe\x02"


class _Word(NamedTuple):
    text: str
    left: float


def lines_of(
    units: str, spans: list[tuple[int, int]], box: Callable[[int], Box], sideways: bool
) -> Iterator[Line]:
    """PDFium joins what is drawn along one baseline, even across the gap between columns.

    `spans` are words of `units`, and `box` gives the place of one unit.
    """
    leftward = bool(RIGHT_TO_LEFT.search(units, spans[0][0], spans[-1][1]))
    words: list[_Word] = []
    left, top, right, bottom = box(spans[0][0])
    for start, end in spans:
        first, last = box(start), box(end - 1)
        low, high = min(first[0], last[0]), max(first[2], last[2])
        if words and not sideways and max(low - right, left - high) > 1.1 * (bottom - top):
            yield Line(_text(words, leftward), left, top, right, bottom)
            words, (left, top, right, bottom) = [], first
        text = _spelt_leftward(units, start, end, box) if leftward else units[start:end]
        words.append(_Word(text, low))
        left, right = min(left, low), max(right, high)
    yield Line(_text(words, leftward), left, top, right, bottom, sideways)


def _spelt_leftward(units: str, start: int, end: int, box: Callable[[int], Box]) -> str:
    """An Arabic or Hebrew word starts on the right, whatever order its letters are stored in."""
    letters = [at for at in range(start, end) if RIGHT_TO_LEFT.match(units[at])]
    letters = [at for at in letters if units[at].isalpha()]
    backwards = letters and box(letters[0])[0] < box(letters[-1])[0]
    mixed = any(unit.isalnum() and not RIGHT_TO_LEFT.match(unit) for unit in units[start:end])
    return units[start:end][:: -1 if backwards and not mixed else 1]


def _text(words: list[_Word], leftward: bool) -> str:
    if leftward and 2 * sum(bool(RIGHT_TO_LEFT.search(word.text)) for word in words) > len(words):
        words = sorted(words, key=lambda word: -word.left)
    units = " ".join(word.text for word in words)
    if units[-1] in HYPHEN_MARKS:
        units = units[:-1] + SOFT_HYPHEN
    return units.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")
