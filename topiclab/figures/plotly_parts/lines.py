"""Lines, with their bands, marks and volume strip."""

from typing import Any

import numpy as np

from topiclab.figures import layout
from topiclab.figures.chart import Axis, Line, Lines, Mark
from topiclab.figures.formats import formatted_position
from topiclab.figures.palette import NEUTRAL, readable, series_colour, translucent
from topiclab.figures.plotly_parts import common
from topiclab.figures.plotly_parts.common import Drawing, Spec


def _positions(x: object) -> Any:
    """Numbers or ISO dates, in the shape of `x`."""
    array = np.asarray(x)
    dated = array.dtype.kind == "M"
    return (array.astype("datetime64[s]").astype(str) if dated else array.astype(float)).tolist()


def _points(line: Line, x_axis: Axis, y_axis: Axis) -> Spec:
    y = common.numbers(line.y)
    hover = line.hover if len(line.hover) else [""] * len(y)
    places = [formatted_position(x, x_axis) for x in np.asarray(line.x)]
    lead = f"{x_axis.title}: " if x_axis.title else ""
    return {
        "name": common.legend_name(line.name),
        "x": _positions(line.x),
        "y": y,
        "hoverinfo": "text",
        "hovertext": [
            common.tooltip(lead + place, common.value_text(line, y[at], at, y_axis), hover[at])
            for at, place in enumerate(places)
        ],
    }


def _band(line: Line, colour: str) -> Spec:
    """One closed shape for each unbroken stretch, so that a gap stays empty."""
    x, y = [], []
    for run_x, low, high in layout.band_runs(line):
        x += [*_positions(run_x), *_positions(run_x[::-1]), None]
        y += [*common.numbers(low), *common.numbers(high[::-1]), None]
    fill = {"fill": "toself", "fillcolor": translucent(colour, 0.16), "line": {"width": 0}}
    silent = {"hoverinfo": "skip", "showlegend": False}
    return {"type": "scatter", "mode": "lines", "x": x, "y": y} | fill | silent


def _shape(mark: Mark) -> Spec:
    shape = common.rule(_positions(mark.start), "dash")
    if mark.end is None:
        return shape
    shading = {"fillcolor": translucent(NEUTRAL, 0.14), "line": {"width": 0}, "layer": "below"}
    return shape | {"type": "rect", "x1": _positions(mark.end)} | shading


def _mark_label(mark: Mark, row: int) -> Spec:
    return {
        "text": common.escaped(mark.label),
        "x": _positions(layout.mark_middle(mark)),
        "y": 1,
        "yref": "paper",
        "yanchor": "bottom",
        "yshift": row * layout.LINE_HEIGHT,
        "showarrow": False,
    }


def draw_lines(chart: Lines, dark: bool) -> Drawing:
    bands, traces = [], []
    for position, line in enumerate(chart.lines):
        colour, group = line.colour or series_colour(position), {"legendgroup": str(position)}
        # A thin line in the darkest colours would vanish on the dark background.
        colour = readable(colour, dark) if dark else colour
        if line.low is not None:
            bands.append(_band(line, colour) | group)
        style = {
            "type": "scatter",
            "mode": "lines+markers",
            "customdata": common.pickable(position, range(len(line.x))),
            "line": {"color": colour, "width": 2},
            "marker": {"symbol": common.symbols(line), "size": layout.marker_size(line)},
        }
        traces.append(_points(line, chart.x_axis, chart.y_axis) | style | group)
    x_axis = common.value_axis(chart.x_axis) | {"showgrid": False, "zeroline": False}
    if layout.is_dated(chart):
        x_axis |= {"type": "date", "tickformat": ""}
    elif ticks := layout.whole_ticks(chart):
        x_axis |= {"tickvals": ticks, "tickformat": "d"}
    labelled = [mark for mark in chart.marks if mark.label]
    rows = layout.mark_rows(chart, labelled)
    spec: Spec = {
        "xaxis": x_axis,
        "yaxis": common.value_axis(chart.y_axis) | {"fixedrange": True},
        "shapes": [_shape(mark) for mark in chart.marks],
        "annotations": [_mark_label(*pair) for pair in zip(labelled, rows, strict=True)],
        "margin": {"t": 10 + layout.LINE_HEIGHT * (max(rows, default=-1) + 1)},
        "showlegend": len(chart.lines) > 1,
    }
    if chart.volume:
        counts = Axis(chart.volume.name, "integer")
        strip = {"type": "bar", "yaxis": "y2", "showlegend": False}
        fill = {"marker": {"color": translucent(chart.volume.colour or NEUTRAL, 0.6)}}
        traces.append(_points(chart.volume, chart.x_axis, counts) | strip | fill)
        spec["yaxis"]["domain"] = [0.26, 1]
        spec["yaxis2"] = common.value_axis(counts) | {"domain": [0, 0.18], "nticks": 3}
        spec["xaxis"]["anchor"] = "y2"
    return Drawing(bands + traces, spec)
