"""Bars, and dots with intervals."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import Patch

from topiclab.figures import layout
from topiclab.figures.chart import Bars, Intervals
from topiclab.figures.formats import formatted
from topiclab.figures.matplotlib_parts import common
from topiclab.figures.palette import NEUTRAL


def _frame(axes: Axes, chart: Bars | Intervals, limits: tuple[float, float] | None) -> None:
    horizontal = layout.is_horizontal(chart)
    values, names = (axes.xaxis, axes.yaxis) if horizontal else (axes.yaxis, axes.xaxis)
    common.value_axis(values, chart.axis, limits)
    ticks = layout.category_ticks(chart, common.plot_size(axes)[1] if horizontal else None)
    common.category_axis(names, ticks, len(chart.categories), chart.category_title)
    keys = [layout.colours(series, at) or [NEUTRAL] for at, series in enumerate(chart.series)]
    handles = [Patch(color=colours[0]) for colours in keys]
    common.legend(axes, handles, [series.name for series in chart.series])


def draw_bars(axes: Axes, chart: Bars) -> None:
    horizontal = layout.is_horizontal(chart)
    places = np.arange(len(chart.categories))
    above, below = np.zeros(len(places)), np.zeros(len(places))
    for position, series in enumerate(chart.series):
        offset, thickness = layout.slot(chart, position)
        values = np.nan_to_num(np.asarray(series.values, dtype=float))
        base = np.where(values < 0, below, above)
        draw = axes.barh if horizontal else axes.bar
        bars = draw(
            places + offset, values, thickness, base, color=layout.colours(series, position)
        )
        if chart.layout == "stacked":
            above, below = above + values.clip(min=0), below + values.clip(max=0)
        if chart.show_values:
            texts = [formatted(value, chart.axis) for value in series.values]
            axes.bar_label(bars, texts, padding=3, fontsize="small")
    (axes.axvline if horizontal else axes.axhline)(0, color=NEUTRAL, linewidth=0.8)
    _frame(axes, chart, layout.bar_limits(chart))


def draw_intervals(axes: Axes, chart: Intervals) -> None:
    for position, series in enumerate(chart.series):
        places = np.arange(len(chart.categories)) + layout.slot(chart, position)[0]
        colours = layout.colours(series, position)
        if series.low is not None and series.high is not None:
            axes.hlines(places, series.low, series.high, colors=colours, linewidth=1.5)
        faces = common.faces(series, colours)
        axes.scatter(series.values, places, 40, faces, edgecolors=colours, zorder=3)
    if chart.reference is not None:
        axes.axvline(chart.reference, color=NEUTRAL, linewidth=1, linestyle=":")
    _frame(axes, chart, None)
