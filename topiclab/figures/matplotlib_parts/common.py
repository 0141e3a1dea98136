"""What the matplotlib drawings of all kinds of chart share."""

from collections.abc import Sequence
from typing import Any

from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.axis import Axis as Scale
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, MaxNLocator

from topiclab.figures.chart import Axis, Line, Series
from topiclab.figures.formats import shortened, wrapped
from topiclab.figures.layout import Ticks
from topiclab.figures.palette import LIGHT

PIXELS_PER_INCH = 96
POINTS_PER_PIXEL = 72 / PIXELS_PER_INCH
_SLANT: dict[str, Any] = {"rotation": 50, "ha": "right", "rotation_mode": "anchor"}


def lay_out(figure: Figure) -> None:
    """Fit the plots between their labels and legends."""
    engine = figure.get_layout_engine()
    assert engine is not None
    engine.execute(figure)


def plot_size(axes: Axes) -> tuple[int, int]:
    """The room for the data in CSS pixels, beside the labels and legend drawn so far."""
    figure = axes.get_figure(root=True)
    assert figure is not None
    lay_out(figure)
    scale = PIXELS_PER_INCH / figure.dpi
    return round(axes.bbox.width * scale), round(axes.bbox.height * scale)


def tick_format(axis: Axis) -> FuncFormatter:
    if axis.format == "percent":
        return FuncFormatter(lambda value, _: f"{round(value * 100, 8) + 0.0:g}%")
    return FuncFormatter(lambda value, _: f"{round(value, 10) + 0.0:,.10g}")


def value_axis(scale: Scale, axis: Axis, limits: tuple[float, float] | None = None) -> None:
    axes, name = scale.axes, "x" if scale is scale.axes.xaxis else "y"
    if axis.format == "integer":
        scale.set_major_locator(MaxNLocator("auto", integer=True, steps=[1, 2, 5, 10]))
    if ends := limits or axis.limits:
        axes.set(**{f"{name}lim": ends})
    scale.set_major_formatter(tick_format(axis))
    scale.set_label_text("\n".join(wrapped(axis.title, 60)))
    scale.grid(True)
    scale.set_visible(not axis.hidden)


def category_axis(scale: Scale, ticks: Ticks, count: int, title: str) -> None:
    slant = _SLANT if ticks.slanted else {}
    scale.set_ticks(ticks.positions, ["\n".join(lines) for lines in ticks.labels], **slant)
    scale.set_label_text(title)
    if scale is scale.axes.xaxis:
        scale.axes.set_xlim(-0.5, max(count, 1) - 0.5)
    else:
        scale.axes.set_ylim(max(count, 1) - 0.5, -0.5)


def faces(series: Series | Line, colours: Sequence[str]) -> list[str]:
    """The fill of each dot."""
    if series.hollow is None:
        return list(colours)
    pairs = zip(series.hollow, colours, strict=True)
    return [LIGHT.background if hollow else colour for hollow, colour in pairs]


def legend(axes: Axes, handles: Sequence[Artist], names: Sequence[str]) -> None:
    """Beside the plot, for two series or more."""
    if len(handles) < 2:
        return
    rows = int(axes.figure.bbox.height / axes.figure.dpi * 4.6)
    axes.legend(
        handles,
        [shortened(name, 34) for name in names],
        loc="upper left",
        bbox_to_anchor=(1.01, 1),
        ncols=-(-len(handles) // rows),
    )
