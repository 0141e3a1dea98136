"""Lines over numbers or dates as a native chart, with a broad pale stroke for each interval."""

import math
from dataclasses import replace
from itertools import cycle
from typing import Any

import numpy as np
import pandas as pd
from pptx.enum.chart import XL_CHART_TYPE, XL_LEGEND_POSITION, XL_MARKER_STYLE
from pptx.util import Pt

from topiclab.figures.chart import Line, Lines, Mark
from topiclab.figures.layout import is_dated
from topiclab.figures.palette import ACCENT, MUTED, NEUTRAL, series_colour
from topiclab.reports.deck.bars import skip_labels
from topiclab.reports.deck.canvas import (
    Canvas,
    CategoryData,
    add_error_bars,
    axis_ends,
    cells,
    extent,
    paint,
    point_data,
)
from topiclab.reports.deck.layouts import Box

_VOLUME_PART = 0.16
_MARKED_POINTS = 40
_WIDEST_STROKE = 7
# Only the legend names a rule, so each needs a look of its own.
_RULES = ((XL_MARKER_STYLE.DIAMOND, ACCENT), (XL_MARKER_STYLE.SQUARE, NEUTRAL))


def draw_lines(chart: Lines, canvas: Canvas) -> Any:
    dated = is_dated(chart)
    names, legend_width = canvas.legend(
        [line.name for line in chart.lines] + [mark.label or "Range" for mark in chart.marks]
    )
    size = canvas.size
    legend_rows = math.ceil(len(names) / max(canvas.box.width // legend_width, 1)) * (
        len(names) > 1
    )
    above = legend_rows <= 2
    left, right = 5.5 * size, 2 * size if above else legend_width
    top = size * (1 + 1.7 * legend_rows * above)
    places = np.unique(np.concatenate([np.asarray(line.x) for line in chart.lines]))
    if chart.volume and dated:
        strip = canvas.box.part(Box(0, 1 - _VOLUME_PART, 1, _VOLUME_PART))
        _draw_volume(chart.volume, places, replace(canvas, box=strip), (left, 4, right, 4))
        canvas = replace(canvas, box=canvas.box.part(Box(0, 0, 1, 1 - _VOLUME_PART)))
    lines = [_on(places, line) for line in chart.lines] if dated else list(chart.lines)
    low, high = extent(*(values for line in lines for values in (line.y, line.low, line.high)))
    low, high = chart.y_axis.limits or (0 if chart.y_axis.format == "percent" else low, high)
    marks = [_as_line(mark, high) for mark in chart.marks]
    marks = [_on(places, mark) for mark in marks] if dated else marks

    named = list(zip(names, [*lines, *marks], strict=True))
    if dated:
        data = CategoryData()
        data.categories = _date_labels(places)
        for name, line in named:
            data.add_series(name, cells(line.y))
    else:
        data = point_data([(name, np.asarray(line.x, float), line.y) for name, line in named])
    kind = XL_CHART_TYPE.LINE_MARKERS if dated else XL_CHART_TYPE.XY_SCATTER_LINES
    x_title = "" if dated else chart.x_axis.title
    frame = canvas.add_chart(kind, data, (left, top, right, (3.8 if x_title else 2.2) * size))
    native = frame.chart
    if len(names) > 1:
        canvas.show_legend(native, XL_LEGEND_POSITION.TOP if above else XL_LEGEND_POSITION.RIGHT)
    canvas.style_axis(native.category_axis, x_title)
    canvas.style_axis(native.value_axis, chart.y_axis.title, grid=True)
    floor, _ = axis_ends(chart.y_axis, low, high)
    canvas.scale_axis(native.value_axis, chart.y_axis, low, high)
    if dated:
        label_width = canvas.width_of(_date_labels(places)) + 3 * size
        skip_labels(native, len(places), (canvas.box.width - left - right) / label_width)
    else:
        canvas.scale_axis(native.category_axis, chart.x_axis, *extent(places))
    drawn = list(native.plots[0].series)
    stroke = min((canvas.box.width - left - right) / len(places), _WIDEST_STROKE)
    for position, line in enumerate(lines):
        _style(drawn[position], line, line.colour or series_colour(position), stroke)
    looks = cycle(_RULES)
    for series, mark, line in zip(drawn[len(lines) :], chart.marks, marks, strict=True):
        if mark.end is None:
            _style_rule(series, line, floor, *next(looks))
        else:
            _style_range(series)
    return frame


def _as_line(mark: Mark, top: float) -> Line:
    ends = np.array([mark.start] if mark.end is None else [mark.start, mark.end])
    return Line(mark.label, ends, np.full(len(ends), top))


def _on(places: np.ndarray, line: Line) -> Line:
    """The line with a value, or NaN, at each of the dates that the chart shows."""
    at = np.searchsorted(places, np.asarray(line.x)).clip(max=len(places) - 1)

    def spread(values: Any, missing: float | bool) -> Any:
        if values is None:
            return None
        full = np.full(len(places), missing)
        full[at] = values
        return full

    y, low, high = (spread(values, np.nan) for values in (line.y, line.low, line.high))
    return replace(line, x=places, y=y, low=low, high=high, hollow=spread(line.hollow, False))


def _date_labels(places: np.ndarray) -> list[str]:
    """As text, because a spreadsheet has no dates before 1900."""
    dates = pd.DatetimeIndex(places)
    if (dates != dates.normalize()).any():
        return [f"{date.day} {date:%b %H:%M}" for date in dates]
    if (dates.day != 1).any():
        labels = [f"{date.day} {date:%b %Y}" for date in dates]
        return [label[:-5] for label in labels] if dates.year.nunique() == 1 else labels
    return list(dates.strftime("%b %Y" if (dates.month != 1).any() else "%Y"))


def _style(series: Any, line: Line, colour: str, stroke: float) -> None:
    series._element.smooth.val = False
    paint(series.format.line.fill, colour)
    series.format.line.width = Pt(2.25)
    size = 6 if len(line.y) <= _MARKED_POINTS else 3
    _dot(series.marker, colour, colour, size)
    for place in np.flatnonzero([] if line.hollow is None else line.hollow).tolist():
        _dot(series.points[place].marker, "#FFFFFF", colour, size)
    if line.low is not None and line.high is not None:
        add_error_bars(series, line.y, line.low, line.high, colour, 0.22, stroke)


def _dot(marker: Any, fill: str, outline: str, size: int) -> None:
    marker.style, marker.size = XL_MARKER_STYLE.CIRCLE, size
    paint(marker.format.fill, fill)
    paint(marker.format.line.fill, outline)


def _style_rule(series: Any, line: Line, floor: float, shape: XL_MARKER_STYLE, colour: str) -> None:
    """It hangs from a marker at the top."""
    series.format.line.fill.background()
    _dot(series.marker, colour, colour, 9)
    series.marker.style = shape
    add_error_bars(series, line.y, np.full(len(line.y), floor), line.y, colour)


def _style_range(series: Any) -> None:
    """A broad stroke along the top."""
    series.marker.style = XL_MARKER_STYLE.NONE
    paint(series.format.line.fill, MUTED, 0.6)
    series.format.line.width = Pt(8)


def _draw_volume(
    volume: Line, places: np.ndarray, canvas: Canvas, margins: tuple[float, ...]
) -> None:
    counts = _on(places, volume).y
    data = CategoryData()
    data.categories = _date_labels(places)
    data.add_series(canvas.legend([volume.name])[0][0], cells(counts))
    frame = canvas.add_chart(XL_CHART_TYPE.COLUMN_CLUSTERED, data, margins)
    frame.name = volume.name
    native = frame.chart
    native.plots[0].vary_by_categories, native.plots[0].gap_width = False, 20
    paint(native.plots[0].series[0].format.fill, volume.colour or MUTED)
    native.category_axis.visible = False
    canvas.style_axis(native.value_axis, "", grid=True)
    axis, most = native.value_axis, max(extent(counts)[1], 1)
    axis.minimum_scale, axis.maximum_scale, axis.major_unit = 0, most, most
    # The strip is too low for an axis title, so its name takes the place of the zero.
    axis.tick_labels.number_format = f'#,##0;;"{volume.name}"'
    axis.tick_labels.number_format_is_linked = False
    axis.tick_labels.font.size = Pt(canvas.size - 2)
    canvas.ink(axis.tick_labels.font)
