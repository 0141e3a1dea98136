"""What the Plotly drawings of all kinds of chart share."""

import html
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, TypeAlias

import numpy as np

from topiclab.figures.chart import Axis, Line, Numbers, Series
from topiclab.figures.formats import formatted, wrapped
from topiclab.figures.layout import FONT_SIZE, Ticks
from topiclab.figures.palette import NEUTRAL, translucent

Spec: TypeAlias = dict[str, Any]

# Translucent, so that they suit either background.
GRID = translucent(NEUTRAL, 0.2)
RULE = translucent(NEUTRAL, 0.8)
_TICK_FORMATS = {"number": ",~r", "integer": ",d", "percent": ".2~%"}


@dataclass(frozen=True)
class Drawing:
    """A mark that can be picked has `customdata` of its series, its point and its id."""

    traces: list[Spec]
    layout: Spec = field(default_factory=dict)


def escaped(*lines: str) -> str:
    """Lines of plain text in Plotly's markup, which reads tags, and maths between dollars.

    Streamlit, in turn, swaps codes such as #000001 for its own colours.
    """
    plain = html.escape("\n".join(lines), quote=False)
    return plain.replace("#0", "&#35;0").replace("$", "&#36;").replace("\n", "<br>")


def tooltip(*parts: str) -> str:
    """The parts that are not empty, each on its own wrapped lines."""
    rows = [row for part in parts for row in part.splitlines() if row]
    return escaped(*(line for row in rows for line in wrapped(row, 60, 4)))


def legend_name(name: str) -> str:
    return escaped(*wrapped(name, 34, 1))


def numbers(values: Numbers) -> list[float]:
    return np.asarray(values, dtype=float).tolist()


def pickable(series: int, ids: Iterable[int]) -> list[list[int]]:
    return [[series, point, int(point_id)] for point, point_id in enumerate(ids)]


def value_text(series: Series | Line, value: float, point: int, axis: Axis) -> str:
    """A value with its interval and its series' name, for a tooltip."""
    text = formatted(value, axis)
    if series.low is not None and series.high is not None and np.isfinite(series.low[point]):
        text += f" ({formatted(series.low[point], axis)} to {formatted(series.high[point], axis)})"
    return f"{series.name}: {text}" if series.name else text


def symbols(series: Series | Line) -> str | list[str]:
    if series.hollow is None:
        return "circle"
    return ["circle-open" if hollow else "circle" for hollow in series.hollow]


def _titled(title: str) -> Spec:
    heading = {"text": escaped(*wrapped(title, 60)), "standoff": 10, "font": {"size": FONT_SIZE}}
    return {"title": heading, "tickfont": {"size": FONT_SIZE}, "automargin": True}


def value_axis(axis: Axis, limits: tuple[float, float] | None = None) -> Spec:
    spec = _titled(axis.title) | {
        "visible": not axis.hidden,
        "tickformat": _TICK_FORMATS[axis.format],
        "gridcolor": GRID,
        "zerolinecolor": RULE,
        "type": "linear",
        "ticklabelstandoff": 4,
    }
    if ends := limits or axis.limits:
        spec["range"] = list(ends)
    return spec


def category_axis(ticks: Ticks, count: int, title: str, downward: bool) -> Spec:
    """Categories stand at 0, 1, 2 …, so that equal or number-like names stay apart."""
    return _titled(title) | {
        "type": "linear",
        "tickmode": "array",
        "tickvals": ticks.positions,
        "ticktext": [escaped(*lines) for lines in ticks.labels],
        "tickangle": -50 if ticks.slanted else 0,
        "ticklabelstandoff": 6,
        "ticklabeloverflow": "allow",
        "range": [count - 0.5, -0.5] if downward else [-0.5, count - 0.5],
        "showgrid": False,
        "ticks": "",
        "zeroline": False,
        "fixedrange": True,
    }


def rule(at: object, dash: str = "dot") -> Spec:
    """A vertical line across the plot."""
    across = {"type": "line", "yref": "paper", "y0": 0, "y1": 1}
    return across | {"x0": at, "x1": at, "line": {"color": RULE, "width": 1.5, "dash": dash}}
