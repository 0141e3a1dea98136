"""Points, and the labels that have room."""

from topiclab.figures.chart import Scatter
from topiclab.figures.label_layout import PlacedLabel, place_labels, point_size, scatter_limits
from topiclab.figures.palette import Theme, series_colour, translucent
from topiclab.figures.plotly_parts import common
from topiclab.figures.plotly_parts.common import Drawing, Spec

# SVG works in every browser and prints sharply, but grows slow beyond this many points.
_MOST_WITHOUT_WEBGL = 6000


def _annotation(label: PlacedLabel, theme: Theme) -> Spec:
    standing_out = {"color": theme.text} if label.on_points else {}
    return {
        "text": common.escaped(*label.lines),
        "x": label.x,
        "y": label.y,
        "xshift": label.right,
        "yshift": label.up,
        "xanchor": "center",
        "yanchor": "middle",
        "showarrow": False,
        "borderpad": 0,
        "bgcolor": translucent(theme.background, 0.72 * label.on_points),
        "font": {"size": 12} | standing_out,
    }


def draw_scatter(chart: Scatter, theme: Theme) -> Drawing:
    crowded = sum(len(points.x) for points in chart.series) > _MOST_WITHOUT_WEBGL
    traces = []
    for position, points in enumerate(chart.series):
        count = len(points.x)
        texts = points.hover if len(points.hover) else points.labels
        ids = range(count) if points.ids is None else points.ids
        marker = {
            "color": points.colour or series_colour(position),
            "size": point_size(chart),
            "opacity": 0.85,
            "line": {"width": 0},
        }
        name = common.tooltip(points.name)
        heading = f"<b>{name}</b><br>" if name else ""
        traces.append(
            {
                "type": "scattergl" if crowded else "scatter",
                "mode": "markers",
                "name": common.legend_name(points.name),
                "x": common.numbers(points.x),
                "y": common.numbers(points.y),
                "marker": marker,
                "customdata": common.pickable(position, ids),
                "hoverinfo": "text",
                "hovertext": [heading + common.tooltip(text) for text in texts] or name,
            }
        )
    x_limits, y_limits = scatter_limits(chart)
    spec = {
        "xaxis": common.value_axis(chart.x_axis, x_limits),
        "yaxis": common.value_axis(chart.y_axis, y_limits),
        "annotations": [_annotation(label, theme) for label in place_labels(chart)],
        # Room for the zoom and selection tools.
        "margin": {"t": 30},
        "showlegend": chart.legend and len(chart.series) > 1,
    }
    return Drawing(traces, spec)
