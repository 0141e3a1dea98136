"""Bars, and dots with intervals."""

import numpy as np

from topiclab.figures import layout
from topiclab.figures.chart import Bars, Intervals
from topiclab.figures.formats import formatted
from topiclab.figures.plotly_parts import common
from topiclab.figures.plotly_parts.common import Drawing, Spec


def _trace(chart: Bars | Intervals, position: int) -> Spec:
    series = chart.series[position]
    along, across = "xy" if layout.is_horizontal(chart) else "yx"
    values = common.numbers(series.values)
    hover = series.hover if len(series.hover) else [""] * len(values)
    return {
        "name": common.legend_name(series.name),
        along: values,
        across: (np.arange(len(values)) + layout.slot(chart, position)[0]).tolist(),
        "customdata": common.pickable(position, range(len(values))),
        "hoverinfo": "text",
        "hovertext": [
            common.tooltip(name, common.value_text(series, values[at], at, chart.axis), hover[at])
            for at, name in enumerate(chart.categories)
        ],
    }


def _axes(chart: Bars | Intervals, limits: tuple[float, float] | None) -> Spec:
    horizontal = layout.is_horizontal(chart)
    values = common.value_axis(chart.axis, limits) | {"fixedrange": True}
    names = common.category_axis(
        layout.category_ticks(chart), len(chart.categories), chart.category_title, horizontal
    )
    axes = {"xaxis": values, "yaxis": names} if horizontal else {"xaxis": names, "yaxis": values}
    return axes | {"showlegend": len(chart.series) > 1}


def draw_bars(chart: Bars) -> Drawing:
    horizontal = layout.is_horizontal(chart)
    traces = []
    for position, series in enumerate(chart.series):
        trace = _trace(chart, position) | {
            "type": "bar",
            "orientation": "h" if horizontal else "v",
            "width": layout.slot(chart, position)[1],
            "marker": {"color": layout.colours(series, position), "line": {"width": 0}},
        }
        if chart.show_values:
            trace["text"] = [formatted(value, chart.axis) for value in series.values]
            trace |= {"textposition": "outside", "cliponaxis": False, "constraintext": "none"}
        traces.append(trace)
    mode = "relative" if chart.layout == "stacked" else "overlay"
    return Drawing(traces, _axes(chart, layout.bar_limits(chart)) | {"barmode": mode})


def _interval_lines(chart: Intervals, position: int, dots: Spec) -> list[Spec]:
    """A trace for each colour, since Plotly gives all error bars of a trace the same one."""
    series = chart.series[position]
    if series.low is None or series.high is None:
        return []
    traces: dict[str, Spec] = {}
    for point, colour in enumerate(layout.colours(series, position)):
        style = {"mode": "lines", "line": {"color": colour, "width": 2}, "hoverinfo": "skip"}
        grouping = {"showlegend": False, "legendgroup": str(position)}
        trace = traces.setdefault(colour, {"type": "scatter", "x": [], "y": []} | style | grouping)
        trace["x"] += [float(series.low[point]), float(series.high[point]), None]
        trace["y"] += [dots["y"][point]] * 2 + [None]
    return list(traces.values())


def draw_intervals(chart: Intervals) -> Drawing:
    traces = []
    for position, series in enumerate(chart.series):
        dots = _trace(chart, position) | {
            "type": "scatter",
            "mode": "markers",
            "legendgroup": str(position),
            "marker": {
                "color": layout.colours(series, position),
                "symbol": common.symbols(series),
                "size": 10,
            },
        }
        traces += [*_interval_lines(chart, position, dots), dots]
    axes = _axes(chart, None)
    axes["xaxis"]["zeroline"] = False
    rules = [] if chart.reference is None else [common.rule(chart.reference)]
    return Drawing(traces, axes | {"shapes": rules})
