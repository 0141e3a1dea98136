"""Numbers and names as they are written on a chart."""

import math
import unicodedata
from functools import cache

from topiclab.figures.chart import Axis, Position


def formatted(value: float, axis: Axis) -> str:
    """A value in the axis's format, to about three figures; "" for a missing one."""
    if not math.isfinite(value):
        return ""
    if axis.format == "percent":
        return f"{value:.0%}" if value == 0 or abs(value) >= 0.0995 else f"{value:.1%}"
    if axis.format == "integer" or abs(value) >= 100:
        return f"{value:,.0f}"
    return f"{value:.3g}"


def formatted_position(position: Position, axis: Axis) -> str:
    """A number, or a date without the parts of it that are zero."""
    if isinstance(position, int | float) or position.dtype.kind != "M":
        return f"{position:g}" if axis.format != "percent" else formatted(float(position), axis)
    return str(position.astype("datetime64[m]")).removesuffix("T00:00").replace("T", " ")


@cache
def _character_width(character: str) -> int:
    if unicodedata.category(character) in ("Mn", "Me", "Cf"):
        return 0
    return 2 if unicodedata.east_asian_width(character) in "WF" else 1


def text_width(text: str) -> int:
    """Width in Latin letters: a Chinese character counts two and a combining mark none."""
    return len(text) if text.isascii() else sum(map(_character_width, text))


def _fitting(text: str, width: int) -> int:
    """How many characters from the start fit in `width`."""
    if text[: width + 1].isascii():
        return min(width, len(text))
    used = 0
    for position, character in enumerate(text):
        used += _character_width(character)
        if used > width:
            return max(position, 1)
    return len(text)


def wrapped(text: str, width: int, most: int = 2) -> list[str]:
    """At most `most` lines of `width`, broken at spaces where possible. A cut ends in "…"."""
    rest = " ".join(text.split())
    if len(rest) <= width and rest.isascii():
        return [rest]
    lines: list[str] = []
    while (end := _fitting(rest, width)) < len(rest):
        if len(lines) == most - 1:
            return [*lines, rest[: _fitting(rest, width - 1)].rstrip() + "…"]
        space = rest.rfind(" ", width // 3, end + 1)
        end = space if space > 0 else end
        lines.append(rest[:end])
        rest = rest[end:].lstrip()
    return [*lines, rest]


def shortened(text: str, width: int) -> str:
    """One line of at most `width`."""
    return wrapped(text, width, 1)[0]
