"""Draws a chart with matplotlib, as PNG or SVG for print. No browser is needed."""

import io
import threading
import warnings
from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from typing import Any, Literal

import matplotlib
from matplotlib.figure import Figure

from topiclab.figures import fonts, layout
from topiclab.figures.chart import Bars, Chart, Flow, HeatMap, Intervals, Lines, Scatter
from topiclab.figures.formats import wrapped
from topiclab.figures.matplotlib_parts.areas import draw_flow, draw_heat_map, draw_scatter
from topiclab.figures.matplotlib_parts.categories import draw_bars, draw_intervals
from topiclab.figures.matplotlib_parts.common import PIXELS_PER_INCH, lay_out
from topiclab.figures.matplotlib_parts.lines import draw_lines
from topiclab.figures.palette import LIGHT

_STYLE: dict[Any, Any] = {
    "text.parse_math": False,
    "font.size": 9.5,
    "text.color": LIGHT.text,
    "axes.labelcolor": LIGHT.text,
    "axes.axisbelow": True,
    "grid.color": LIGHT.grid,
    "legend.frameon": False,
    "legend.fontsize": "small",
    "legend.handlelength": 1.2,
    # Letters become outlines, so that the file looks the same without our fonts.
    "svg.fonttype": "path",
    "svg.hashsalt": "topiclab",
    **{f"axes.spines.{side}": False for side in ("left", "right", "top", "bottom")},
    **{f"{axis}tick.{kind}.size": 0 for axis in "xy" for kind in ("major", "minor")},
    **{f"{axis}tick.color": LIGHT.text for axis in "xy"},
}
# matplotlib keeps its style in one global, and each visitor's page runs in its own thread.
_STYLE_LOCK = threading.Lock()


def _texts(part: object) -> Iterator[str]:
    """Every string of a chart that may be drawn."""
    if isinstance(part, str):
        yield part
    elif is_dataclass(part):
        for field in fields(part):
            if field.name not in ("hover", "data"):
                yield from _texts(getattr(part, field.name))
    elif hasattr(part, "__iter__") and getattr(getattr(part, "dtype", None), "kind", "O") in "OU":
        for item in part:
            yield from _texts(item)


def _size(chart: Chart) -> tuple[float, float]:
    """In inches: the plot, with room around it for labels and a legend."""
    width, height = 760, layout.plot_height(chart) + 60
    match chart:
        case Scatter():
            width += 240 * -(-len(chart.series) // 28) * (chart.legend and len(chart.series) > 1)
        case Lines():
            width += 140 * (len(chart.lines) > 1)
        case HeatMap():
            width, height = 960, height + 110 * layout.column_ticks(list(chart.columns)).slanted
        case Flow():
            width = 960
    return width / PIXELS_PER_INCH, height / PIXELS_PER_INCH


def _draw(figure: Figure, chart: Chart) -> None:
    match chart:
        case Bars():
            draw_bars(figure.subplots(), chart)
        case Intervals():
            draw_intervals(figure.subplots(), chart)
        case Lines():
            draw_lines(figure, chart)
        case Scatter():
            draw_scatter(figure.subplots(), chart)
        case HeatMap():
            draw_heat_map(figure.subplots(), chart)
        case Flow():
            draw_flow(figure.subplots(), chart)


def _figure(chart: Chart, captioned: bool, size: tuple[float, float] | None, dpi: int) -> Figure:
    width, height = size or _size(chart)
    title = wrapped(chart.title, int(width * 10), 3) if captioned else []
    note = wrapped(chart.how_to_read, int(width * 15), 5) if captioned else []
    top, bottom = 0.24 * len(title) + 0.12 * captioned, 0.16 * len(note) + 0.08 * captioned
    height += 0 if size else top + bottom
    figure = Figure((width, height), dpi, facecolor=LIGHT.background)
    plot = (0, bottom / height, 1, 1 - (top + bottom) / height)
    figure.set_layout_engine("constrained", rect=plot, w_pad=0.08, h_pad=0.06)
    figure.text(0.012, 1 - 0.08 / height, "\n".join(title), va="top", fontsize=13)
    figure.text(0.012, 0.06 / height, "\n".join(note), va="bottom", size=8.5, c=LIGHT.faint_text)
    _draw(figure, chart)
    # Laid out here, since with an engine in place saving would draw everything twice.
    lay_out(figure)
    figure.set_layout_engine(None)
    return figure


def image(
    chart: Chart,
    kind: Literal["png", "svg"],
    captioned: bool = True,
    size: tuple[float, float] | None = None,
    dpi: int = 300,
) -> bytes:
    """The chart on white. A `captioned` one carries its title and its how-to-read line.

    `size` is in inches; without it the chart takes the room that it needs.
    """
    output = io.BytesIO()
    with _STYLE_LOCK, warnings.catch_warnings():
        # A character that no font has is drawn as a box, which the reader can see for themselves.
        warnings.filterwarnings("ignore", "Glyph .* missing")
        with matplotlib.rc_context(_STYLE | {"font.family": fonts.families(_texts(chart))}):
            metadata = {"Date": None} if kind == "svg" else None
            _figure(chart, captioned, size, dpi).savefig(output, format=kind, metadata=metadata)
    return output.getvalue()
