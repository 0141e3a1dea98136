"""Points and their labels as a native chart."""

from dataclasses import replace
from typing import Any

import numpy as np
from pptx.enum.chart import XL_CHART_TYPE, XL_LABEL_POSITION, XL_LEGEND_POSITION, XL_MARKER_STYLE
from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls
from pptx.util import Pt

from topiclab.figures.chart import Axis, Numbers, Scatter
from topiclab.figures.label_layout import PlacedLabel, place_labels, point_size, scatter_limits
from topiclab.figures.palette import series_colour
from topiclab.reports.deck.canvas import ROW_LEADING, Canvas, axis_ends, extent, paint, point_data
from topiclab.reports.lettering import embedded
from topiclab.reports.paging import needs_legend

# Labels are placed for type of this size in pixels.
_PLACED_FOR = 11.5
# In pixels. A label's backing would hide the whole of a tight cluster.
_LIFT = 20


def draw_scatter(chart: Scatter, canvas: Canvas) -> Any:
    size, box = canvas.size, canvas.box
    names, legend_width = canvas.legend([points.name for points in chart.series])
    legend = needs_legend(chart) and len(names) <= box.height / (ROW_LEADING * size)
    left, bottom = (4, 4) if chart.x_axis.hidden else (5.5 * size, 3.8 * size)
    right = legend_width if legend else 2 * size
    label_size = size - 2
    plot = np.array([box.width - left - right, box.height - 4 - bottom]) * _PLACED_FOR / label_size
    chart = _with_limits(chart)
    labels = place_labels(chart, (plot[0], plot[1]))

    series = [(name, p.x, p.y) for name, p in zip(names, chart.series, strict=True)]
    if labels:
        limits = np.array(scatter_limits(chart))
        per_pixel = np.ptp(limits, axis=1) / plot
        shifts = [(label.right, label.up + _LIFT * label.on_points) for label in labels]
        places = np.array([(label.x, label.y) for label in labels]) + per_pixel * shifts
        x, y = np.minimum(places, limits[:, 1] - per_pixel).T
        series.append(("Labels", x, y))
    frame = canvas.add_chart(XL_CHART_TYPE.XY_SCATTER, point_data(series), (left, 4, right, bottom))
    native = frame.chart
    for side, axis in ((native.category_axis, chart.x_axis), (native.value_axis, chart.y_axis)):
        canvas.style_axis(side, "" if axis.hidden else axis.title, grid=not axis.hidden)
        canvas.scale_axis(side, axis, 0, 1)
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


def _with_limits(chart: Scatter) -> Scatter:
    """The ends that the native axes will have, within which the labels are then placed."""

    def limited(axis: Axis, roomy: tuple[float, float], values: list[Numbers]) -> Axis:
        return replace(axis, limits=roomy if axis.hidden else axis_ends(axis, *extent(*values)))

    across, up = scatter_limits(chart)
    return replace(
        chart,
        x_axis=limited(chart.x_axis, across, [points.x for points in chart.series]),
        y_axis=limited(chart.y_axis, up, [points.y for points in chart.series]),
    )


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
        if label.on_points:
            xml = f"<c:spPr {nsdecls('c', 'a')}>{backing}</c:spPr>"
            native._dLbl.xpath("c:tx")[0].addnext(parse_xml(xml))
