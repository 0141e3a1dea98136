"""The charts that fill an area: scatter plots, heat maps and flows."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.patches import Patch
from matplotlib.patheffects import withStroke

from topiclab.figures import layout
from topiclab.figures.chart import Flow, HeatMap, Scatter
from topiclab.figures.flow_layout import BLOCK_WIDTH, flow_blocks, flow_ribbons
from topiclab.figures.label_layout import place_labels, point_size, scatter_limits
from topiclab.figures.matplotlib_parts import common
from topiclab.figures.matplotlib_parts.common import POINTS_PER_PIXEL
from topiclab.figures.palette import LIGHT, series_colour

_HALO = withStroke(linewidth=2.5, foreground=LIGHT.background, alpha=0.9)


def draw_scatter(axes: Axes, chart: Scatter) -> None:
    colours = [points.colour or series_colour(at) for at, points in enumerate(chart.series)]
    area = (point_size(chart) * POINTS_PER_PIXEL) ** 2
    for points, colour in zip(chart.series, colours, strict=True):
        axes.scatter(points.x, points.y, area, color=colour, alpha=0.85, linewidths=0)
    x_limits, y_limits = scatter_limits(chart)
    common.value_axis(axes.xaxis, chart.x_axis, x_limits)
    common.value_axis(axes.yaxis, chart.y_axis, y_limits)
    if chart.legend:
        handles = [Patch(color=colour) for colour in colours]
        common.legend(axes, handles, [points.name for points in chart.series])
    for label in place_labels(chart, common.plot_size(axes)):
        axes.annotate(
            "\n".join(label.lines),
            (label.x, label.y),
            (label.right * POINTS_PER_PIXEL, label.up * POINTS_PER_PIXEL),
            textcoords="offset points",
            ha="center",
            va="center",
            fontsize="small",
            path_effects=[_HALO] if label.on_points else [],
        )


def draw_heat_map(axes: Axes, chart: HeatMap) -> None:
    scale, low, high = layout.heat_scale(chart, LIGHT)
    rows, columns = chart.values.shape
    cells = axes.pcolormesh(
        np.arange(columns + 1) - 0.5,
        np.arange(rows + 1) - 0.5,
        chart.values,
        cmap=LinearSegmentedColormap.from_list("", scale),
        vmin=low,
        vmax=high,
        edgecolors=LIGHT.background,
        linewidth=0.5,
    )
    bottom = layout.column_ticks(list(chart.columns))
    common.category_axis(axes.xaxis, bottom, columns, chart.column_title)
    height = common.plot_size(axes)[1]
    common.category_axis(
        axes.yaxis, layout.row_ticks(list(chart.rows), height), rows, chart.row_title
    )
    bar = axes.figure.colorbar(
        cells,
        label=chart.scale.title,
        format=common.tick_format(chart.scale),
        shrink=min(260 / height, 1),
        anchor=(0, 1),
        pad=0.02,
    )
    bar.outline.set_visible(False)
    # Last, and left out of the layout, so that these many texts are measured only once.
    style: dict[str, Any] = {"ha": "center", "va": "center", "size": "small", "in_layout": False}
    for row, column, text, colour in layout.cell_texts(chart, LIGHT):
        axes.text(column, row, text, color=colour, **style)


def draw_flow(axes: Axes, chart: Flow) -> None:
    blocks = flow_blocks(chart)
    ribbons = flow_ribbons(chart, blocks)
    outlines = [np.column_stack([ribbon.x, ribbon.y]) for ribbon in ribbons]
    fills = [ribbon.colour for ribbon in ribbons]
    axes.add_collection(PolyCollection(outlines, facecolors=fills, alpha=0.28, linewidths=0))
    for block in blocks:
        sides = [block.left, block.left + BLOCK_WIDTH]
        axes.fill_between(sides, block.top, block.bottom, color=block.colour, linewidth=0)
        middle = (block.top + block.bottom) / 2
        axes.text(block.left + BLOCK_WIDTH * 1.3, middle, block.label, va="center", fontsize=8)
    axes.set(xlim=(-0.2, len(chart.stages)), ylim=(1, 0), yticks=[])
    axes.set_xticks(np.arange(len(chart.stages)) + BLOCK_WIDTH / 2, list(chart.stages))
    axes.xaxis.tick_top()
