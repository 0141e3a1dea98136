"""Bars, and intervals as bars with whiskers, as a native chart."""

import math
from dataclasses import replace
from typing import Any

from pptx.enum.chart import XL_CHART_TYPE, XL_LABEL_POSITION, XL_LEGEND_POSITION
from pptx.enum.dml import MSO_LINE
from pptx.oxml.ns import qn
from pptx.util import Pt

from topiclab.figures import layout
from topiclab.figures.chart import Bars, Intervals, Series
from topiclab.figures.palette import LIGHT
from topiclab.reports.deck.canvas import (
    Canvas,
    CategoryData,
    add_error_bars,
    cells,
    number_format,
    paint,
)
from topiclab.reports.paging import value_range

_KINDS = {
    (True, False): XL_CHART_TYPE.BAR_CLUSTERED,
    (True, True): XL_CHART_TYPE.BAR_STACKED,
    (False, False): XL_CHART_TYPE.COLUMN_CLUSTERED,
    (False, True): XL_CHART_TYPE.COLUMN_STACKED,
}
_LABEL_PART = 0.42
_TALLEST_ROW = 60


def draw_intervals(chart: Intervals, canvas: Canvas) -> Any:
    """PowerPoint has no dot plot with named rows, so each dot is the end of a bar."""
    bars = Bars(
        title=chart.title,
        how_to_read=chart.how_to_read,
        categories=chart.categories,
        series=chart.series,
        axis=chart.axis,
    )
    frame = draw_bars(bars, canvas)
    if chart.reference:
        frame.chart.value_axis.crosses_at = chart.reference
        frame.chart.category_axis.format.line.dash_style = MSO_LINE.ROUND_DOT
    return frame


def draw_bars(chart: Bars, canvas: Canvas) -> Any:
    if layout.is_horizontal(chart):
        canvas = canvas.for_rows(len(chart.categories) + 2 * (not chart.show_values))
    horizontal, size, box = layout.is_horizontal(chart), canvas.size, canvas.box
    room = _LABEL_PART * box.width if horizontal else max(box.width / len(chart.categories), 90)
    labels = [canvas.label(category, room) for category in chart.categories]
    names, legend_width = canvas.legend([series.name for series in chart.series])
    data = CategoryData(number_format="0.0%" if chart.axis.format == "percent" else "General")
    data.categories = labels
    for name, series in zip(names, chart.series, strict=True):
        data.add_series(name, cells(series.values))

    beside = len(names) > 1 and legend_width * len(names) > box.width
    top = 2.4 * size if len(names) > 1 and not beside else 4
    right = legend_width if beside else 2 * size
    labelled = chart.show_values
    if horizontal:
        axis_height = 4 if labelled else (3.6 if chart.axis.title else 2) * size
        spare = max(0, box.height - top - axis_height - _TALLEST_ROW * len(labels))
        margins = (canvas.width_of(labels) + size, top + spare / 2, right, axis_height + spare / 2)
    else:
        margins = (6 * size, top + size, right, (4.8 if chart.category_title else 3.2) * size)
    frame = canvas.add_chart(_KINDS[horizontal, chart.layout == "stacked"], data, margins)
    native = frame.chart
    if len(names) > 1:
        canvas.show_legend(native, XL_LEGEND_POSITION.RIGHT if beside else XL_LEGEND_POSITION.TOP)

    plot = native.plots[0]
    plot.vary_by_categories = False
    plot.gap_width = 4 if chart.histogram else 45
    plot.overlap = 0 if chart.layout == "grouped" else 100
    for position, (drawn, series) in enumerate(zip(plot.series, chart.series, strict=True)):
        _colour(drawn, series, position)
    low, high = value_range(chart)
    if labelled:
        _write_values(chart, list(plot.series), high - low)
        low, high = low - 0.12 * (high - low) * (low < 0), high + 0.12 * (high - low)

    canvas.style_axis(native.category_axis, "" if horizontal else chart.category_title)
    canvas.style_axis(native.value_axis, "" if labelled else chart.axis.title, grid=not labelled)
    canvas.scale_axis(native.value_axis, replace(chart.axis, hidden=labelled), low, high)
    if horizontal:
        # With the first category at the top, "high" is the foot of the chart.
        native.category_axis.reverse_order = True
        native.value_axis._element.find(qn("c:tickLblPos")).set("val", "high")
        skip_labels(native, len(labels), (box.height - margins[1] - margins[3]) / (1.3 * size))
    return frame


def skip_labels(native: Any, count: int, room: float) -> None:
    """Label every category, or as many as there is `room` for."""
    axis = native.category_axis._element
    skip = axis.makeelement(qn("c:tickLblSkip"), {"val": str(math.ceil(count / max(room, 1)))})
    axis.insert_element_before(skip, "c:tickMarkSkip", "c:noMultiLvlLbl", "c:extLst")


def _colour(drawn: Any, series: Series, position: int) -> None:
    colours = layout.colours(series, position)
    drawn.invert_if_negative = False
    paint(drawn.format.fill, colours[0])
    for place, colour in enumerate(colours):
        if series.hollow is not None and series.hollow[place]:
            look = drawn.points[place].format
            look.fill.background()
            paint(look.line.fill, colour)
            look.line.width = Pt(1.25)
        elif colour != colours[0]:
            paint(drawn.points[place].format.fill, colour)
    # Without this, PowerPoint draws a negative bar that has its own colour in white.
    for index in drawn._element.xpath("c:dPt/c:idx"):
        index.addnext(index.makeelement(qn("c:invertIfNegative"), {"val": "0"}))
    if series.low is not None and series.high is not None:
        add_error_bars(drawn, series.values, series.low, series.high, LIGHT.faint_text)


def _write_values(chart: Bars, drawn: list[Any], span: float) -> None:
    for series in drawn:
        labels = series.data_labels
        labels.show_value, labels.position = True, XL_LABEL_POSITION.OUTSIDE_END
        labels.number_format = number_format(chart.axis, (span or 1) / 50)
        labels.number_format_is_linked = False
