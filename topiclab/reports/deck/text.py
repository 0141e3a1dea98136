"""Text in placeholders, at a size that is known to fit.

PowerPoint shrinks text only while someone edits it, so the size is worked out here.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeAlias

from pptx.util import Pt

from topiclab.reports.deck.design import Design, inherited
from topiclab.reports.deck.layouts import BULLET_INDENT, PANEL_INSET, Box, Level, Slot
from topiclab.reports.lettering import (
    cut_to,
    em_width,
    embedded,
    line_count,
    one_line,
    right_to_left,
)

Room: TypeAlias = tuple[float, float]

_LINE_HEIGHT = 1.2
# Chinese, Japanese and Arabic fall back to faces with taller lines.
_FALLBACK_LINE_HEIGHT = 1.45
_SHRINKS = (1, 0.94, 0.88, 0.82, 0.76, 0.7, 0.64)
_SMALLEST = 9
_BOLD_SPREAD = 1.08
_OFFICE_INSETS = (14.4, 7.2)


@dataclass(frozen=True)
class Line:
    """A paragraph. One with a `language` is the users' own, and runs in its own direction."""

    text: str
    level: int = 0
    language: str = ""


def fill_slots(texts: Sequence[tuple[Any, Sequence[Line]]], slot: Slot, design: Design) -> None:
    """Fill placeholders of one look and size with their lines, all in the same size of type."""
    box, inset = Box.of(texts[0][0]), 2 * PANEL_INSET * design.scale if slot.panel else 0
    levels = [replace(level, size=level.size * design.scale) for level in slot.levels]
    room = ((box.width - inset) / design.spread, box.height - inset)
    shrink = min(_shrink(lines, levels, room, _SHRINKS) for _, lines in texts)
    for shape, lines in texts:
        _fill(shape, lines, levels, room, shrink)


def fill_heading(shape: Any, text: str, design: Design) -> None:
    """A title or subtitle, whose look is the template's."""
    source = shape._base_placeholder
    sizes = inherited(source, "a:lvl1pPr/a:defRPr/@sz")
    size = int(sizes[0]) / 100 if sizes else 28
    capitals = inherited(source, "a:lvl1pPr/a:defRPr/@cap")[:1] == ["all"]
    box, spread = Box.of(shape), design.spread * (1.3 if capitals else 1)
    room = ((box.width - _OFFICE_INSETS[0]) / spread, box.height - _OFFICE_INSETS[1])
    # A finding is a sentence, for which the 44 points that templates suggest is too large.
    largest = min(size, (44 if shape.part.slide_layout == design.cover else 28) * design.scale)
    steps = [largest / size * step for step in (*_SHRINKS, 0.58)]
    lines, levels = [Line(text)], [Level(size, bold=True)]
    _fill(shape, lines, levels, room, _shrink(lines, levels, room, steps))


def _shrink(
    lines: Sequence[Line], levels: Sequence[Level], room: Room, steps: Sequence[float]
) -> float:
    fitting = (step for step in steps if _height(lines, levels, step, room[0]) <= room[1])
    return next(fitting, steps[-1])


def _fill(
    shape: Any, lines: Sequence[Line], levels: Sequence[Level], room: Room, shrink: float
) -> None:
    """Where shrinking is not enough, the longest paragraph is cut."""
    lines = [replace(line, text=one_line(line.text)) for line in lines]
    while _height(lines, levels, shrink, room[0]) > room[1]:
        longest = max(lines, key=lambda line: em_width(line.text))
        if len(longest.text) < 8:
            break
        cut = cut_to(longest.text, 0.92 * em_width(longest.text))
        lines[lines.index(longest)] = replace(longest, text=cut)
    frame = shape.text_frame
    for position, line in enumerate(lines):
        paragraph = frame.add_paragraph() if position else frame.paragraphs[0]
        paragraph.level = line.level
        run = paragraph.add_run()
        run.text = line.text if line.language else embedded(line.text)
        if shrink != 1:
            run.font.size = Pt(_size(levels[line.level], shrink))
        if line.language:
            run._r.get_or_add_rPr().set("lang", line.language)
            if right_to_left(line.text):
                paragraph._p.get_or_add_pPr().attrib.update({"rtl": "1", "algn": "r"})


def _size(level: Level, shrink: float) -> float:
    return int(2 * max(level.size * shrink, min(level.size, _SMALLEST))) / 2


def _height(lines: Sequence[Line], levels: Sequence[Level], shrink: float, width: float) -> float:
    total = 0.0
    for position, line in enumerate(lines):
        level = levels[line.level]
        size = _size(level, shrink)
        room = (width - BULLET_INDENT * level.bullet) / (_BOLD_SPREAD if level.bold else 1)
        fallback = any(letter.isalpha() and letter > "\u058f" for letter in line.text)
        leading = _FALLBACK_LINE_HEIGHT if fallback else _LINE_HEIGHT
        total += size * leading * line_count(one_line(line.text), room / size)
        total += level.size * level.gap if position else 0
    return total
