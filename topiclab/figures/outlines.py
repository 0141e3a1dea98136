"""Words as letter shapes, joined and ordered as their script requires."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np
from matplotlib import font_manager
from matplotlib.path import Path
from matplotlib.textpath import text_to_path

from topiclab.core.arrays import Floats, Ints
from topiclab.figures import fonts

# The font size at which shapes are taken: whole coordinates are exact enough at this size.
EM = 400
_COMMANDS = {1: ("M", 1), 2: ("L", 1), 3: ("Q", 2), 4: ("C", 3), 79: ("Z", 1)}


@dataclass(frozen=True, eq=False)
class Glyph:
    """A matplotlib path's vertices and codes, with y upward from the baseline."""

    vertices: Floats
    codes: Ints

    @cached_property
    def corners(self) -> Floats:
        drawn = self.vertices[self.codes != Path.CLOSEPOLY]
        return np.array([drawn.min(axis=0), drawn.max(axis=0)])

    @cached_property
    def svg_path(self) -> str:
        points = [f"{x} {y}" for x, y in np.rint(self.vertices).astype(int).tolist()]
        parts, at = [], 0
        while at < len(points):
            letter, count = _COMMANDS[int(self.codes[at])]
            parts.append(letter if letter == "Z" else letter + " ".join(points[at : at + count]))
            at += count
        return "".join(parts)


@dataclass(frozen=True, eq=False)
class Outline:
    """A word's glyphs, each at its offset from the bottom left corner of the word's ink."""

    glyphs: tuple[Glyph, ...]
    offsets: Floats
    width: float
    height: float


_shapes: dict[str, tuple[Floats, Ints]] = {}


@lru_cache(maxsize=8192)
def _glyph(name: str) -> Glyph:
    return Glyph(*_shapes[name])


@lru_cache(maxsize=8192)
def outline(text: str, language: str) -> Outline | None:
    """None if no font has its characters. `language` picks, say, Chinese or Japanese forms."""
    if not fonts.drawable(text):
        return None
    font = font_manager.get_font([fonts.font_file(family) for family in fonts.families([text])])
    font.set_size(EM, 72)
    placed, new, _ = text_to_path.get_glyphs_with_font(
        font, text, _shapes, return_new_glyphs_only=True, language=language or None
    )
    _shapes.update(new)
    inked = [(_glyph(name), (x, y)) for name, x, y, _ in placed if len(_shapes[name][1])]
    if not inked:
        return None
    corners = np.concatenate([glyph.corners + offset for glyph, offset in inked])
    width, height = np.ptp(corners, axis=0).tolist()
    offsets = np.array([offset for _, offset in inked]) - corners.min(axis=0)
    return Outline(tuple(glyph for glyph, _ in inked), offsets, width, height)
