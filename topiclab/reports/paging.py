"""A chart with more rows or columns than a page has room for, as several that share a scale."""

import math
from dataclasses import replace
from typing import Any

import numpy as np

from topiclab.figures.chart import Bars, Chart, HeatMap, Intervals, Scatter, Series
from topiclab.figures.layout import heat_scale, is_horizontal
from topiclab.figures.palette import LIGHT
from topiclab.reports.outline import Figure, Section

SLIDE_ROWS = 20
_COLUMNS = 10
_MOST_PAGES = 12


def paged(section: Section) -> list[Section]:
    """The section once for each slide that its chart takes, with the page's number in the title."""
    if not isinstance(section, Figure):
        return [section]
    if len(charts := chart_pages(section.chart, SLIDE_ROWS, _COLUMNS)) == 1:
        return [section]
    return [
        replace(section, chart=chart, title=f"{section.title} ({page} of {len(charts)})")
        for page, chart in enumerate(charts, 1)
    ]


def fits_a_table(chart: HeatMap) -> bool:
    return len(chart.rows) <= SLIDE_ROWS and len(chart.columns) <= _COLUMNS


def needs_legend(chart: Scatter) -> bool:
    """A slide has no room to spare for a legend that repeats the labels on the map."""
    labelled = {label.text for label in chart.labels} & {points.name for points in chart.series}
    return chart.legend and len(chart.series) > 1 and not labelled


def value_range(chart: Bars | Intervals) -> tuple[float, float]:
    """The least and the greatest value that the chart draws, zero included."""
    if chart.axis.limits:
        return chart.axis.limits
    if isinstance(chart, Bars) and chart.layout == "stacked":
        drawn = [np.nansum(np.array([series.values for series in chart.series]), axis=0)]
    else:
        drawn = [v for s in chart.series for v in (s.values, s.low, s.high) if v is not None]
    values = np.concatenate([np.zeros(1), *map(np.asarray, drawn)])
    return float(np.nanmin(values)), float(np.nanmax(values))


def chart_pages(chart: Chart, rows: int, columns: int) -> list[Chart]:
    pages: list[Chart] = []
    if isinstance(chart, HeatMap):
        scale = replace(chart.scale, limits=heat_scale(chart, LIGHT)[1:])
        pages = [
            _cells(replace(chart, scale=scale), down, across)
            for across in _even_slices(len(chart.columns), columns)
            for down in _even_slices(len(chart.rows), rows)
        ]
    elif isinstance(chart, Bars | Intervals) and is_horizontal(chart):
        low, high = value_range(chart)
        axis = replace(chart.axis, limits=chart.axis.limits or (low * 1.1, high * 1.1))
        side_by_side = isinstance(chart, Intervals) or chart.layout == "grouped"
        room = max(1, min(rows, 2 * rows // len(chart.series))) if side_by_side else rows
        pages = [
            replace(
                chart,
                axis=axis,
                categories=chart.categories[down],
                series=[_values(series, down) for series in chart.series],
            )
            for down in _even_slices(len(chart.categories), room)
        ]
    return pages if 1 < len(pages) <= _MOST_PAGES else [chart]


def _even_slices(total: int, most: int) -> list[slice]:
    size = math.ceil(total / math.ceil(total / most)) if total else 1
    return [slice(start, start + size) for start in range(0, total, size)]


def _values(series: Series, down: slice) -> Series:
    names = ("values", "colour", "low", "high", "hover", "hollow")
    parts: dict[str, Any] = {name: getattr(series, name) for name in names}
    cut = {name: v[down] for name, v in parts.items() if v is not None and not isinstance(v, str)}
    return replace(series, **cut)


def _cells(chart: HeatMap, down: slice, across: slice) -> HeatMap:
    return replace(
        chart,
        rows=chart.rows[down],
        columns=chart.columns[across],
        values=chart.values[down, across],
        hover=[row[across] for row in chart.hover[down]],
        flagged=None if chart.flagged is None else chart.flagged[down, across],
    )
