"""Word clouds drawn from a model's weights, as SVG and PNG."""

import html
import io
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.path import Path
from matplotlib.transforms import Affine2D
from PIL import Image

from topiclab.core.memo import remembered
from topiclab.core.result import Result
from topiclab.figures.cloud_layout import pack
from topiclab.figures.formats import shortened
from topiclab.figures.outlines import EM, Outline, outline
from topiclab.figures.palette import blend, channels, readable, theme, topic_colour
from topiclab.models.weights import heaviest

CLOUD_WORDS = 40
# As a part of the largest word's size, so that no word is too small to read.
_SMALLEST = 0.24
# Around each word, in its own font size: a gap must not look like the space within a phrase.
_SPACE = (0.3, 0.04)
_LONGEST_WORD = 32


@dataclass(frozen=True, eq=False)
class CloudWord:
    """`left` and `bottom` are pixels from the cloud's top left corner. `size` is the font's."""

    text: str
    outline: Outline
    size: float
    left: float
    bottom: float
    colour: str


@dataclass(frozen=True, eq=False)
class Cloud:
    """`missing` are the words that no font here can draw."""

    width: int
    height: int
    words: tuple[CloudWord, ...]
    missing: tuple[str, ...]


def word_cloud(
    weights: Mapping[str, float],
    colour: str,
    width: int = 640,
    height: int = 400,
    dark: bool = False,
    language: str = "",
) -> Cloud:
    """A word's area follows its weight's size. A negative one is grey and has a minus sign."""
    usable = [text for text, weight in weights.items() if np.isfinite(weight) and weight != 0]
    ranked = sorted(usable, key=lambda text: -abs(weights[text]))
    written = {
        text: "−" * int(weights[text] < 0) + shortened(text, _LONGEST_WORD) for text in ranked
    }
    shapes = {text: shape for text in ranked if (shape := outline(written[text], language))}
    missing = tuple(text for text in ranked if text not in shapes)
    if not shapes:
        return Cloud(width, height, (), missing)
    sizes = np.sqrt(np.abs([weights[text] for text in shapes]))
    sizes = np.maximum(sizes / sizes[0], _SMALLEST)
    boxes = np.array([(shape.width, shape.height) for shape in shapes.values()]) / EM
    largest, centres = pack((boxes + _SPACE) * sizes[:, None], width, height, largest=height / 3)
    ink = readable(colour, dark)
    inks = (ink, blend(ink, theme(dark).text, 0.35))
    words = []
    for rank, (text, shape) in enumerate(shapes.items()):
        size = float(sizes[rank] * largest)
        left, bottom = (centres[rank] + boxes[rank] * size * (-0.5, 0.5)).tolist()
        fill = inks[rank % 2] if weights[text] > 0 else theme(dark).faint_text
        words.append(CloudWord(text, shape, size, left, bottom, fill))
    return Cloud(width, height, tuple(words), missing)


def topic_cloud(
    result: Result, number: int, width: int = 640, height: int = 400, dark: bool = False
) -> Cloud:
    """The topic's heaviest terms, in its colour."""

    def draw() -> Cloud:
        row = result.topic_term[result.index(number)]
        terms = heaviest(np.abs(row), CLOUD_WORDS)
        weights = {result.vocabulary[term]: float(row[term]) for term in terms}
        language = result.prepared.preparation.language
        return word_cloud(weights, topic_colour(number), width, height, dark, language)

    return remembered(("cloud", result.weights_id, number, width, height, dark), draw)


def cloud_svg(cloud: Cloud) -> str:
    """On a clear background. Letters are outlines, so the reader needs none of our fonts."""
    used = dict.fromkeys(glyph for word in cloud.words for glyph in word.outline.glyphs)
    names = {glyph: f"g{place}" for place, glyph in enumerate(used)}
    shapes = "".join(f'<path id="{name}" d="{glyph.svg_path}"/>' for glyph, name in names.items())
    groups = []
    for word in cloud.words:
        scale = word.size / EM
        glyphs = "".join(
            f'<use xlink:href="#{names[glyph]}" x="{x:.0f}" y="{y:.0f}"/>'
            for glyph, (x, y) in zip(
                word.outline.glyphs, word.outline.offsets.tolist(), strict=True
            )
        )
        place = f"matrix({scale:.5f} 0 0 {-scale:.5f} {word.left:.1f} {word.bottom:.1f})"
        title = f"<title>{html.escape(word.text)}</title>"
        groups.append(f'<g fill="{word.colour}" transform="{place}">{title}{glyphs}</g>')
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'width="{cloud.width}" height="{cloud.height}" viewBox="0 0 {cloud.width} {cloud.height}">'
        f"<defs>{shapes}</defs>{''.join(groups)}</svg>"
    )


def cloud_png(cloud: Cloud, scale: float = 2) -> bytes:
    """On a clear background, with `scale` pixels for each of the cloud's own."""
    canvas = RendererAgg(round(cloud.width * scale), round(cloud.height * scale), 72)
    pen = canvas.new_gc()
    pen.set_linewidth(0)
    pen.set_snap(False)
    for word in cloud.words:
        glyphs = zip(word.outline.glyphs, word.outline.offsets, strict=True)
        vertices = np.concatenate([glyph.vertices + offset for glyph, offset in glyphs])
        shape = Path(vertices, np.concatenate([glyph.codes for glyph in word.outline.glyphs]))
        place = Affine2D().scale(word.size / EM).translate(word.left, cloud.height - word.bottom)
        canvas.draw_path(pen, shape, place.scale(scale), tuple(channels(word.colour)))
    output = io.BytesIO()
    picture = Image.fromarray(np.asarray(canvas.buffer_rgba()))
    picture.save(output, "png", compress_level=3, dpi=(96 * scale, 96 * scale))
    return output.getvalue()
