"""A page as lines with their places."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

SOFT_HYPHEN = "\u00ad"


class Line(NamedTuple):
    """A run of words without a wide gap. Measures are in points from the page's top left."""

    text: str
    left: float
    top: float
    right: float
    bottom: float
    sideways: bool = False

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def middle(self) -> float:
        return (self.top + self.bottom) / 2


@dataclass(frozen=True)
class Page:
    """`lines` are in reading order. A page that is a "scan" or "garbled" has none."""

    lines: list[Line]
    height: float
    state: Literal["text", "scan", "garbled", "recognised"] = "text"
