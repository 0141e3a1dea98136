"""A grid of coloured cells."""

import numpy as np

from topiclab.figures import layout
from topiclab.figures.chart import HeatMap
from topiclab.figures.formats import formatted
from topiclab.figures.palette import ACCENT, Theme
from topiclab.figures.plotly_parts import common
from topiclab.figures.plotly_parts.common import Drawing, Spec


def _tooltips(chart: HeatMap) -> list[list[str]]:
    columns = [common.tooltip(name) for name in chart.columns]
    tips = []
    for row, values in enumerate(chart.values.tolist()):
        name = common.tooltip(chart.rows[row])
        hover = chart.hover[row] if len(chart.hover) else [""] * len(columns)
        tips.append(
            [
                f"{name}<br>{column}<br>{formatted(value, chart.scale) or 'no value'}"
                + (f"<br>{common.tooltip(more)}" if more else "")
                for column, value, more in zip(columns, values, hover, strict=True)
            ]
        )
    return tips


def _click_targets(chart: HeatMap) -> Spec:
    """Plotly cannot select a heat map's cells, so an unseen point stands on each."""
    cells = list(np.ndindex(chart.values.shape))
    return {
        "type": "scatter",
        "mode": "markers",
        "x": [column for _, column in cells],
        "y": [row for row, _ in cells],
        "customdata": [[row, column, column] for row, column in cells],
        "marker": {"symbol": "square-open", "size": 16, "opacity": 0, "color": ACCENT},
        "selected": {"marker": {"opacity": 1}},
        "unselected": {"marker": {"opacity": 0}},
    }


def draw_heat_map(chart: HeatMap, theme: Theme, selectable: bool) -> Drawing:
    scale, low, high = layout.heat_scale(chart, theme)
    rows, columns = chart.values.shape
    tips, texts = _tooltips(chart), [[""] * columns for _ in range(rows)]
    for row, column, text, _ in layout.cell_texts(chart, theme):
        texts[row][column] = text
    gap = 1 if rows <= 100 and columns <= 60 else 0
    bar = common.value_axis(chart.scale)
    cells: Spec = {
        "type": "heatmap",
        "z": chart.values.astype(float).tolist(),
        "zmin": low,
        "zmax": high,
        "colorscale": [[at / (len(scale) - 1), colour] for at, colour in enumerate(scale)],
        "xgap": gap,
        "ygap": gap,
        "colorbar": {
            "title": {"text": bar["title"]["text"], "font": bar["title"]["font"], "side": "right"},
            "tickformat": bar["tickformat"],
            "thickness": 12,
            "outlinewidth": 0,
            "lenmode": "pixels",
            "len": min(layout.plot_height(chart), 260),
            "y": 1,
            "yanchor": "top",
        },
    }
    if any(map(any, texts)):
        cells |= {"text": texts, "texttemplate": "%{text}", "textfont": {"size": 12}}
    traces = [cells | {"hoverinfo": "text", "hovertext": tips}]
    if selectable:
        hover = {"hoverinfo": "text", "hovertext": [tip for row in tips for tip in row]}
        traces = [cells | {"hoverinfo": "skip"}, _click_targets(chart) | hover]
    side = layout.row_ticks(list(chart.rows), layout.plot_height(chart))
    bottom = layout.column_ticks(list(chart.columns))
    spec = {
        "xaxis": common.category_axis(bottom, columns, chart.column_title, downward=False),
        "yaxis": common.category_axis(side, rows, chart.row_title, downward=True),
        "showlegend": False,
        "hoverdistance": -1,
    }
    return Drawing(traces, spec)
