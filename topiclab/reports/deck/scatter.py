"""Points and their labels as a native chart."""

from dataclasses import replace
from typing import Any

import numpy as np
from pptx.enum.chart import XL_CHART_TYPE, XL_LABEL_POSITION, XL_LEGEND_POSITION, XL_MARKER_STYLE
from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls
from pptx.util import Pt

from topiclab.figures.chart import Scatter
from topiclab.figures.label_layout import PlacedLabel, place_labels, point_size, scatter_limits
from topiclab.figures.palette import series_colour
from topiclab.reports.deck.canvas import Canvas, PointData, cells, paint
from topiclab.reports.lettering import embedded

# Labels are placed for type of this size in pixels.
_PLACED_FOR = 12.5


def draw_scatter(chart: Scatter, canvas: Canvas) -> Any:
    size, box = canvas.size, canvas.box
    names, legend_width = canvas.legend([points.name for points in chart.series])
    legend = chart.legend and not chart.labels and 1 < len(names) <= box.height / (1.5 * size)
    left, bottom = (4, 4) if chart.x_axis.hidden else (5.5 * size, 3.8 * size)
    right = legend_width if legend else 4
    label_size = size - 2
    plot = np.array([box.width - left - right, box.height - 4 - bottom]) * _PLACED_FOR / label_size
    labels = place_labels(chart, (plot[0], plot[1]))
    limits = scatter_limits(chart)
    per_pixel = np.ptp(limits, axis=1) / plot

    data = PointData()
    for name, points in zip(names, chart.series, strict=True):
        series = data.add_series(name)
        for x, y in zip(cells(points.x), cells(points.y), strict=True):
            series.add_data_point(x, y)
    if labels:
        series = data.add_series("Labels")
        for label in labels:
            series.add_data_point(*cells([label.x, label.y] + per_pixel * [label.right, label.up]))
    frame = canvas.add_chart(XL_CHART_TYPE.XY_SCATTER, data, (left, 4, right, bottom))
    native = frame.chart
    native_axes = (native.category_axis, native.value_axis)
    for drawn, axis, ends in zip(native_axes, (chart.x_axis, chart.y_axis), limits, strict=True):
        canvas.style_axis(drawn, "" if axis.hidden else axis.title, grid=not axis.hidden)
        canvas.scale_axis(drawn, replace(axis, limits=None), *ends)
    drawn = list(native.plots[0].series)
    for position, points in enumerate(chart.series):
        marker = drawn[position].marker
        marker.style, marker.size = XL_MARKER_STYLE.CIRCLE, max(2, int(0.75 * point_size(chart)))
        paint(marker.format.fill, points.colour or series_colour(position), 0.8)
        marker.format.line.fill.background()
    if legend:
        canvas.show_legend(native, XL_LEGEND_POSITION.RIGHT)
    if labels:
        _write_labels(drawn[-1], labels, label_size, canvas)
    if legend and labels:
        entry = f'<c:idx val="{len(names)}"/><c:delete val="1"/>'
        xml = f"<c:legendEntry {nsdecls('c')}>{entry}</c:legendEntry>"
        native.legend._element.legendPos.addnext(parse_xml(xml))
    return frame


def _write_labels(series: Any, labels: list[PlacedLabel], size: float, canvas: Canvas) -> None:
    """Each label is the data label of an invisible point, so it stays part of the chart."""
    series.marker.style = XL_MARKER_STYLE.NONE
    backing = '<a:solidFill><a:schemeClr val="bg1"/></a:solidFill>'
    for place, label in enumerate(labels):
        native = series.points[place].data_label
        native.text_frame.text = "\n".join(map(embedded, label.lines))
        native.text_frame.word_wrap = False
        for paragraph in native.text_frame.paragraphs:
            for run in paragraph.runs:
                run.font.size, run.font.bold = Pt(size), False
                canvas.ink(run.font)
        native.position = XL_LABEL_POSITION.CENTER
        if label.boxed:
            xml = f"<c:spPr {nsdecls('c', 'a')}>{backing}</c:spPr>"
            native._dLbl.xpath("c:tx")[0].addnext(parse_xml(xml))
