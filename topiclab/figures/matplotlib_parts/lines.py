"""Lines, with their bands, marks and volume strip."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.dates import AutoDateLocator, ConciseDateFormatter
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, StrMethodFormatter

from topiclab.figures import layout
from topiclab.figures.chart import Axis, Line, Lines
from topiclab.figures.matplotlib_parts import common
from topiclab.figures.palette import MUTED, NEUTRAL, series_colour


def _draw_marks(axes: Axes, chart: Lines) -> None:
    for mark in chart.marks:
        ends: Any = (mark.start, mark.end)
        if mark.end is None:
            axes.axvline(ends[0], color=NEUTRAL, linewidth=1, linestyle="--")
        else:
            axes.axvspan(*ends, color=NEUTRAL, alpha=0.14, linewidth=0)
    labelled = [mark for mark in chart.marks if mark.label]
    for mark, row in zip(labelled, layout.mark_rows(chart, labelled), strict=True):
        place: Any = (layout.mark_middle(mark)[()], 1)
        lift = (0, 3 + row * layout.LINE_HEIGHT * common.POINTS_PER_PIXEL)
        top = ("data", "axes fraction")
        axes.annotate(mark.label, place, lift, top, "offset points", ha="center")


def _draw_volume(axes: Axes, volume: Line) -> None:
    x = np.asarray(volume.x)
    x = x.astype("datetime64[s]") if x.dtype.kind == "M" else x
    width = np.diff(x).min() * 0.8 if len(x) > 1 else 0.8
    axes.bar(x, volume.y, width, color=volume.colour or MUTED)
    common.value_axis(axes.yaxis, Axis(volume.name, "integer"))
    axes.yaxis.set_major_locator(MaxNLocator(2, integer=True))


def draw_lines(figure: Figure, chart: Lines) -> None:
    ratios = [4, 1] if chart.volume else [1]
    panels = figure.subplots(len(ratios), sharex=True, height_ratios=ratios, squeeze=False)[:, 0]
    axes, bottom = panels[0], panels[-1]
    handles = []
    for position, line in enumerate(chart.lines):
        colour = line.colour or series_colour(position)
        for x, low, high in layout.band_runs(line):
            axes.fill_between(x, low, high, color=colour, alpha=0.16, linewidth=0)
        handles += axes.plot(line.x, line.y, color=colour)
        area = (layout.marker_size(line) * 0.6) ** 2
        faces = common.faces(line, [colour] * len(line.x))
        axes.scatter(line.x, line.y, area, faces, edgecolors=colour, zorder=3)
    _draw_marks(axes, chart)
    if chart.volume:
        _draw_volume(bottom, chart.volume)
    common.value_axis(axes.yaxis, chart.y_axis)
    if layout.is_dated(chart):
        dates = AutoDateLocator(minticks=3, maxticks=8)
        bottom.xaxis.set(major_locator=dates, major_formatter=ConciseDateFormatter(dates))
        bottom.set_xlabel(chart.x_axis.title)
    else:
        common.value_axis(bottom.xaxis, chart.x_axis)
        bottom.xaxis.grid(False)
        if ticks := layout.whole_ticks(chart):
            bottom.xaxis.set(ticks=ticks, major_formatter=StrMethodFormatter("{x:.0f}"))
    common.legend(axes, handles, [line.name for line in chart.lines])
