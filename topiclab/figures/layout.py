"""Sizes, colours and ticks that every renderer gives a chart. Lengths are in CSS pixels."""

from dataclasses import dataclass
from math import ceil

import numpy as np

from topiclab.core.arrays import Floats
from topiclab.figures.chart import (
    Bars,
    Chart,
    Flow,
    HeatMap,
    Intervals,
    Line,
    Lines,
    Mark,
    Scatter,
    Series,
)
from topiclab.figures.formats import formatted, shortened, text_width, wrapped
from topiclab.figures.palette import Theme, on_scale, series_colour, text_on

FONT_SIZE = 13
LETTER_WIDTH = 7
LINE_HEIGHT = 16
# The narrowest plot area that labels are laid out for. A wider one only spreads them further.
PLOT_WIDTH = 640
_NAME_WIDTH = 36
_TALLEST = 1600
_MOST_COLUMN_LABELS = 40


@dataclass(frozen=True)
class Ticks:
    """The positions that get a label, and each label's lines."""

    positions: list[int]
    labels: list[list[str]]
    slanted: bool = False


def colours(series: Series, position: int) -> list[str]:
    """One colour for each value of the series at this position."""
    if isinstance(series.colour, str):
        return [series.colour or series_colour(position)] * len(series.values)
    return [colour or series_colour(position) for colour in series.colour]


def slot(chart: Bars | Intervals, position: int) -> tuple[float, float]:
    """The offset from its category, and the thickness, of the series at this position."""
    if isinstance(chart, Bars) and chart.histogram:
        return 0.0, 0.97
    if isinstance(chart, Bars) and chart.layout != "grouped":
        return 0.0, 0.72
    count = len(chart.series)
    thickness = (0.72 if isinstance(chart, Bars) else 0.6) / count
    return (position - (count - 1) / 2) * thickness, thickness


def is_horizontal(chart: Bars | Intervals) -> bool:
    return isinstance(chart, Intervals) or not chart.histogram


def plot_height(chart: Chart) -> int:
    """The height of the area that holds the data."""
    match chart:
        case Bars() | Intervals() if is_horizontal(chart):
            abreast = len(chart.series) if slot(chart, 0)[0] else 1
            wraps = any(text_width(name) > _NAME_WIDTH for name in chart.categories)
            row = max(36 if wraps else 24, 10 + 11 * abreast)
            return max(row * len(chart.categories), 70)
        case HeatMap():
            rows = len(chart.rows)
            return max(min(rows * (30 if rows <= 14 else 22 if rows <= 40 else 17), _TALLEST), 120)
        case Scatter():
            return 560 if chart.x_axis.hidden or chart.labels else 480
        case Flow():
            tallest = np.bincount([node.stage for node in chart.nodes], minlength=1).max()
            return int(np.clip(tallest * 30, 320, _TALLEST))
        case Lines() if chart.volume:
            return 380
    return 290


def row_ticks(names: list[str], height: int) -> Ticks:
    """Labels down the side: every one if they fit, else every few."""
    row = height / max(len(names), 1)
    positions = list(range(0, len(names), ceil(LINE_HEIGHT / row)))
    most = 2 if row >= 2 * LINE_HEIGHT else 1
    return Ticks(positions, [wrapped(names[place], _NAME_WIDTH, most) for place in positions])


def column_ticks(names: list[str], sparse: bool = False) -> Ticks:
    """Labels along the bottom: upright if they fit, else slanted, or for bins every few."""
    longest = max(map(text_width, names), default=1)
    if sparse:
        step = max(ceil(len(names) * (longest + 3) * LETTER_WIDTH / (PLOT_WIDTH * 0.6)), 1)
        positions = list(range(0, len(names), step))
        return Ticks(positions, [[names[place]] for place in positions])
    room = int(PLOT_WIDTH * 0.8 / LETTER_WIDTH / max(len(names), 1)) - 1
    words = [word for name in names for word in name.split()]
    if longest <= 2 * room and max(map(text_width, words), default=0) <= room:
        return Ticks(list(range(len(names))), [wrapped(name, room, 3) for name in names])
    positions = list(range(0, len(names), ceil(len(names) / _MOST_COLUMN_LABELS)))
    return Ticks(positions, [[shortened(names[place], 26)] for place in positions], slanted=True)


def category_ticks(chart: Bars | Intervals, height: int | None = None) -> Ticks:
    if is_horizontal(chart):
        return row_ticks(list(chart.categories), height or plot_height(chart))
    return column_ticks(list(chart.categories), sparse=True)


def heat_scale(chart: HeatMap, theme: Theme) -> tuple[tuple[str, ...], float, float]:
    """The colours of a heat map, and the values at their two ends."""
    scale = theme.diverging if chart.diverging else theme.sequential
    if chart.scale.limits:
        return scale, *chart.scale.limits
    known = chart.values[np.isfinite(chart.values)]
    low, high = float(known.min(initial=0)), float(known.max(initial=0))
    if chart.diverging:
        reach = max(-low, high) or 1.0
        return scale, -reach, reach
    return scale, low, high if high > low else low + 1


def cell_texts(chart: HeatMap, theme: Theme) -> list[tuple[int, int, str, str]]:
    """The row, column, text and text colour of each cell that has something written in it."""
    scale, low, high = heat_scale(chart, theme)
    roomy = len(chart.columns) <= 10 and len(chart.rows) <= 40
    flagged = np.zeros(chart.values.shape, bool) if chart.flagged is None else chart.flagged
    texts = []
    for row, column in np.argwhere(np.isfinite(chart.values) & (flagged | roomy)).tolist():
        value = float(chart.values[row, column])
        shown = round(value, 2) if chart.scale.format == "number" and high - low > 0.1 else value
        text = formatted(shown + 0.0, chart.scale) if roomy else ""
        text += "*" if flagged[row, column] else ""
        texts.append((row, column, text, text_on(on_scale(scale, (value - low) / (high - low)))))
    return texts


def table_cells(chart: HeatMap, theme: Theme) -> list[list[tuple[str, str, str]]]:
    """Rows of each cell's text, text colour and fill. A cell without a value has no fill."""
    scale, low, high = heat_scale(chart, theme)
    written = {(row, column): (text, ink) for row, column, text, ink in cell_texts(chart, theme)}

    def cell(row: int, column: int) -> tuple[str, str, str]:
        value = float(chart.values[row, column])
        fill = on_scale(scale, (value - low) / (high - low)) if np.isfinite(value) else ""
        return *written.get((row, column), ("", theme.text)), fill

    rows, columns = chart.values.shape
    return [[cell(row, column) for column in range(columns)] for row in range(rows)]


def bar_limits(chart: Bars) -> tuple[float, float] | None:
    """The ends of the value axis, with room for written values; None leaves it to the renderer."""
    if chart.axis.limits or not chart.show_values:
        return chart.axis.limits
    values = np.nan_to_num(np.concatenate([[0.0], *(series.values for series in chart.series)]))
    low, high = float(values.min()), float(values.max())
    margin = (high - low) * 0.16 or 1.0
    return low - margin * (low < 0), high + margin


def is_dated(chart: Lines) -> bool:
    return any(np.asarray(line.x).dtype.kind == "M" for line in chart.lines)


def whole_ticks(chart: Lines) -> list[float]:
    """The x values themselves where they are a few whole numbers, such as numbers of topics."""
    x = np.unique(np.concatenate([[], *(line.x for line in chart.lines)]))
    spaced = len(x) < 2 or np.diff(x).min() >= np.ptp(x) / 30
    return x.tolist() if spaced and (x == x.round()).all() else []


def marker_size(line: Line) -> int:
    return 8 if len(line.x) <= 30 else 5 if len(line.x) <= 90 else 3


def band_runs(line: Line) -> list[tuple[np.ndarray, Floats, Floats]]:
    """The x, low and high of each unbroken stretch of a line's band."""
    if line.low is None or line.high is None:
        return []
    x, low, high = np.asarray(line.x), np.asarray(line.low, float), np.asarray(line.high, float)
    known = np.flatnonzero(np.isfinite(low + high))
    runs = np.split(known, np.flatnonzero(np.diff(known) > 1) + 1)
    return [(x[run], low[run], high[run]) for run in runs if len(run)]


def mark_middle(mark: Mark) -> np.ndarray:
    start = np.asarray(mark.start)
    return start if mark.end is None else start + (np.asarray(mark.end) - start) / 2


def mark_rows(chart: Lines, marks: list[Mark]) -> list[int]:
    """For each mark, the lowest row above the plot in which its label touches no other."""
    if not marks or not chart.lines:
        return list(range(len(marks)))
    x = np.concatenate([line.x for line in chart.lines])
    if not len(x) or x.min() == x.max():
        return list(range(len(marks)))
    taken: list[tuple[int, float, float]] = []
    for mark in marks:
        middle = float((mark_middle(mark) - x.min()) / (x.max() - x.min())) * PLOT_WIDTH * 0.7
        half = text_width(mark.label) * LETTER_WIDTH / 2
        blocked = {row for row, other, reach in taken if abs(other - middle) < half + reach}
        taken.append((min(set(range(len(marks))) - blocked), middle, half))
    return [row for row, _, _ in taken]
