"""A chart's data as a table, for download."""

from collections.abc import Mapping, Sequence

import numpy as np
import pandas as pd

from topiclab.figures.chart import Bars, Chart, Flow, HeatMap, Intervals, Lines, Scatter


def table(chart: Chart) -> pd.DataFrame:
    """The chart's own `data` where it has one, else the values that it draws."""
    if chart.data is not None:
        return chart.data
    match chart:
        case Bars() | Intervals():
            return _by_category(chart)
        case Lines():
            return _by_line(chart)
        case Scatter():
            return _by_point(chart)
        case HeatMap():
            cells = zip(chart.columns, np.transpose(chart.values), strict=False)
            return _frame([(chart.row_title or "row", chart.rows), *cells])
        case Flow():
            return _by_link(chart)


def _frame(columns: Sequence[tuple[str, object]]) -> pd.DataFrame:
    """Leaves out columns that are None. Names come from users, so two may be the same."""
    present = [(name, values) for name, values in columns if values is not None]
    frame = pd.DataFrame({place: values for place, (_, values) in enumerate(present)})
    return frame.set_axis([name for name, _ in present], axis="columns")


def _stack(parts: Sequence[Mapping[str, object]], names: Mapping[str, str]) -> pd.DataFrame:
    frames = [_frame(list(part.items())) for part in parts]
    stacked = pd.concat(frames, ignore_index=True) if frames else pd.DataFrame()
    return stacked.rename(columns={key: name for key, name in names.items() if name})


def _by_category(chart: Bars | Intervals) -> pd.DataFrame:
    columns: list[tuple[str, object]] = [(chart.category_title or "category", chart.categories)]
    for series in chart.series:
        name = series.name or chart.axis.title or "value"
        columns += [(name, series.values), (f"{name}, low", series.low)]
        columns += [(f"{name}, high", series.high)]
    return _frame(columns)


def _by_line(chart: Lines) -> pd.DataFrame:
    lines = [*chart.lines, *([chart.volume] if chart.volume else [])]
    parts = [
        {
            "series": [line.name] * len(line.x),
            "x": line.x,
            "y": line.y,
            "low": line.low,
            "high": line.high,
        }
        for line in lines
    ]
    return _stack(parts, {"x": chart.x_axis.title, "y": chart.y_axis.title})


def _by_point(chart: Scatter) -> pd.DataFrame:
    parts = [
        {
            "series": [points.name] * len(points.x),
            "label": points.labels if len(points.labels) else None,
            "x": points.x,
            "y": points.y,
        }
        for points in chart.series
    ]
    return _stack(parts, {"x": chart.x_axis.title, "y": chart.y_axis.title})


def _by_link(chart: Flow) -> pd.DataFrame:
    ends = [(chart.nodes[link.source], chart.nodes[link.target], link.size) for link in chart.links]
    rows = [
        (chart.stages[source.stage], source.label, chart.stages[target.stage], target.label, size)
        for source, target, size in ends
    ]
    return pd.DataFrame(rows, columns=["from stage", "from", "to stage", "to", "size"])
