"""What a chart shows, apart from how it is drawn. Plotly, matplotlib and PowerPoint read these.

Every string is plain text, which each renderer escapes. A colour is "#RRGGBB" from `palette`, or
"" for the series' own place in the palette. A missing number is NaN, and is not drawn.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

import numpy as np
import pandas as pd

from topiclab.core.arrays import Dates, Floats, Ints, Mask

Numbers: TypeAlias = Sequence[float] | Floats | Ints
Position: TypeAlias = float | np.datetime64


@dataclass(frozen=True)
class Axis:
    """`percent` shows the fraction 0.25 as 25%. A `hidden` axis has no scale, as on a map."""

    title: str = ""
    format: Literal["number", "integer", "percent"] = "number"
    limits: tuple[float, float] | None = None
    hidden: bool = False


@dataclass(frozen=True, eq=False)
class Series:
    """One value for each category of bars or intervals.

    `colour` is one colour, or one for each value. `hover` adds a line to each tooltip. Only
    intervals have `low` and `high`, their ends, and `hollow`, for thin or uncertain values.
    """

    name: str
    values: Numbers
    colour: str | Sequence[str] = ""
    low: Numbers | None = None
    high: Numbers | None = None
    hover: Sequence[str] = ()
    hollow: Sequence[bool] | Mask | None = None


@dataclass(frozen=True, eq=False)
class Line:
    """`low` and `high` bound a band. NaN in `y` leaves a gap. `hollow` marks thin points."""

    name: str
    x: Numbers | Dates
    y: Numbers
    colour: str = ""
    low: Numbers | None = None
    high: Numbers | None = None
    hover: Sequence[str] = ()
    hollow: Sequence[bool] | Mask | None = None


@dataclass(frozen=True)
class Mark:
    """A labelled rule at `start`, or a shaded range from `start` to `end`."""

    label: str
    start: Position
    end: Position | None = None


@dataclass(frozen=True, eq=False)
class Points:
    """`ids` come back with a selection. `labels` are written beside the points that have room,
    earlier ones first."""

    name: str
    x: Numbers
    y: Numbers
    colour: str = ""
    hover: Sequence[str] = ()
    ids: Sequence[int] | Ints | None = None
    labels: Sequence[str] = ()


@dataclass(frozen=True)
class Label:
    """Text centred on a place, such as a topic's name on its cluster."""

    text: str
    x: float
    y: float


@dataclass(frozen=True)
class Node:
    """A block in column `stage` of a flow chart, as tall as its `size`."""

    stage: int
    label: str
    size: float
    colour: str = ""


@dataclass(frozen=True)
class Link:
    """A ribbon between two positions in `Flow.nodes`, in the units of their sizes."""

    source: int
    target: int
    size: float


@dataclass(frozen=True, eq=False, kw_only=True)
class _Captioned:
    """`data` is the table to download, where `chart_table.table` would not say enough."""

    title: str
    how_to_read: str
    data: pd.DataFrame | None = None


@dataclass(frozen=True, eq=False, kw_only=True)
class Bars(_Captioned):
    """The first category is at the top. A `histogram` has upright bars that touch, with bins as
    categories from the left. `show_values` writes values at the ends of grouped bars."""

    categories: Sequence[str]
    series: Sequence[Series]
    axis: Axis = Axis()
    category_title: str = ""
    layout: Literal["grouped", "stacked"] = "grouped"
    histogram: bool = False
    show_values: bool = False


@dataclass(frozen=True, eq=False, kw_only=True)
class Intervals(_Captioned):
    """A row for each category, with a dot and its interval for each series, against a rule at
    `reference`."""

    categories: Sequence[str]
    series: Sequence[Series]
    axis: Axis = Axis()
    category_title: str = ""
    reference: float | None = None


@dataclass(frozen=True, eq=False, kw_only=True)
class Lines(_Captioned):
    """`volume` is drawn as a strip of bars beneath, on the same x axis, titled with its name."""

    lines: Sequence[Line]
    x_axis: Axis = Axis()
    y_axis: Axis = Axis()
    marks: Sequence[Mark] = ()
    volume: Line | None = None


@dataclass(frozen=True, eq=False, kw_only=True)
class Scatter(_Captioned):
    """Of `labels` that would overlap, the earlier is kept in place."""

    series: Sequence[Points]
    x_axis: Axis = Axis()
    y_axis: Axis = Axis()
    labels: Sequence[Label] = ()
    legend: bool = True


@dataclass(frozen=True, eq=False, kw_only=True)
class HeatMap(_Captioned):
    """`values` is rows by columns, with the first row at the top. `scale` describes the colours;
    a `diverging` one is centred on zero. Values are written in cells that have room. `hover` and
    `flagged` (an asterisk) have the shape of `values`."""

    rows: Sequence[str]
    columns: Sequence[str]
    values: Floats
    scale: Axis = Axis()
    diverging: bool = False
    row_title: str = ""
    column_title: str = ""
    hover: Sequence[Sequence[str]] = ()
    flagged: Mask | None = None


@dataclass(frozen=True, eq=False, kw_only=True)
class Flow(_Captioned):
    """Columns of blocks joined by ribbons. `stages` names the columns, from the left; within one,
    nodes are stacked from the top in the order given."""

    stages: Sequence[str]
    nodes: Sequence[Node]
    links: Sequence[Link]


Chart: TypeAlias = Bars | Intervals | Lines | Scatter | HeatMap | Flow


@dataclass(frozen=True)
class Pick:
    """A clicked or selected mark: `point` of series or line `series`; in a heat map, the cell at
    row `series` and column `point`. `id` is the point's id where it has one, else `point`."""

    series: int
    point: int
    id: int
