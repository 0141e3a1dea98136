"""Where things go on each kind of slide, as fractions of the room that a template leaves."""

from dataclasses import dataclass
from enum import Enum
from typing import Literal

from pptx.shapes.base import BaseShape
from pptx.util import Length, Pt


@dataclass(frozen=True)
class Box:
    """In points, or in fractions of another box."""

    left: float
    top: float
    width: float
    height: float

    @classmethod
    def of(cls, shape: BaseShape) -> "Box":
        return cls(*(side / Pt(1) for side in (shape.left, shape.top, shape.width, shape.height)))

    def part(self, fractions: "Box") -> "Box":
        return Box(
            self.left + fractions.left * self.width,
            self.top + fractions.top * self.height,
            fractions.width * self.width,
            fractions.height * self.height,
        )

    def lengths(self) -> tuple[Length, Length, Length, Length]:
        return Pt(self.left), Pt(self.top), Pt(self.width), Pt(self.height)


@dataclass(frozen=True)
class Level:
    """The look of a paragraph. `gap` is the space above it, in font sizes."""

    size: float
    ink: Literal["text", "muted", "accent"] = "text"
    bold: bool = False
    bullet: bool = False
    gap: float = 0.0


@dataclass(frozen=True)
class Slot:
    """A placeholder: for text where it has `levels`, else for a chart, table or picture."""

    name: str
    box: Box
    levels: tuple[Level, ...] = ()
    panel: bool = False
    anchor: Literal["t", "ctr", "b"] = "t"


PANEL_INSET = 11
BULLET_INDENT = 16


def in_a_row(position: int, count: int, top: float, height: float) -> Box:
    gutter = 0.018
    width = (1 - gutter * (count - 1)) / count
    return Box(position * (width + gutter), top, width, height)


def card_box(position: int, count: int) -> Box:
    return in_a_row(position, count, 0.665, 0.335)


_LEAD = Slot("Lead", Box(0, 0, 1, 0.07), (Level(15, "muted"),))
_READING = Slot("How to read", Box(0, 0.92, 1, 0.08), (Level(11, "muted"),), anchor="b")
_FACT = (Level(34, "accent", bold=True), Level(14, "muted"))
_CARD = (Level(16), Level(10, "muted", gap=0.5))
_HEADED_LIST = (Level(20, "accent", bold=True), Level(17, bullet=True, gap=0.7))


class Layout(Enum):
    SUMMARY = (
        *(
            Slot(f"Fact {n + 1}", in_a_row(n, 4, 0.05, 0.25), _FACT, panel=True, anchor="ctr")
            for n in range(4)
        ),
        Slot("Points", Box(0, 0.37, 1, 0.63), (Level(18, bullet=True, gap=0.7),)),
    )
    CHART = (_LEAD, Slot("Chart", Box(0, 0.08, 1, 0.83)), _READING)
    CHART_AND_FINDINGS = (
        _LEAD,
        Slot("Chart", Box(0, 0.08, 0.71, 0.83)),
        Slot(
            "Findings",
            Box(0.735, 0.09, 0.265, 0.81),
            (Level(16, gap=0.9),),
            panel=True,
            anchor="ctr",
        ),
        _READING,
    )
    TOPIC = (
        _LEAD,
        Slot("Chart", Box(0, 0.08, 0.48, 0.565)),
        Slot("Cloud", Box(0.52, 0.09, 0.48, 0.54)),
        *(Slot(f"Quote {n + 1}", card_box(n, 3), _CARD, panel=True) for n in range(3)),
    )
    TOPIC_WITHOUT_QUOTES = (
        _LEAD,
        Slot("Chart", Box(0, 0.1, 0.48, 0.88)),
        Slot("Cloud", Box(0.52, 0.14, 0.48, 0.76)),
    )
    TWO_LISTS = (
        Slot("Left", Box(0, 0.05, 0.49, 0.95), _HEADED_LIST, panel=True),
        Slot("Right", Box(0.51, 0.05, 0.49, 0.95), _HEADED_LIST, panel=True),
    )

    @property
    def title(self) -> str:
        return self.name.replace("_", " ").capitalize()
