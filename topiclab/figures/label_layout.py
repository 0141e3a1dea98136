"""Places the labels of a scatter plot so that none overlaps another."""

from dataclasses import dataclass

import numpy as np

from topiclab.core.arrays import Floats
from topiclab.figures.chart import Axis, Scatter
from topiclab.figures.formats import text_width, wrapped
from topiclab.figures.layout import LETTER_WIDTH, LINE_HEIGHT, PLOT_WIDTH, plot_height

# Steps from the anchor, in halves of the label's own width and height, best first.
_BESIDE = ((1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1))
_CENTRED = ((0, 0), (0, 1), (0, -1), (0, 2), (0, -2), (1, 0), (-1, 0), *_BESIDE[4:])
_MOST_LABELS = 300
_POINT_GAP = 4


@dataclass(frozen=True)
class PlacedLabel:
    """Text centred `right` and `up` pixels from the data point (`x`, `y`)."""

    lines: list[str]
    x: float
    y: float
    right: float
    up: float
    on_points: bool


def _limits(values: Floats, axis: Axis) -> tuple[float, float]:
    if axis.limits:
        return axis.limits
    known = values[np.isfinite(values)]
    low, high = (float(known.min()), float(known.max())) if len(known) else (0.0, 1.0)
    margin = (high - low) * 0.06 or 1.0
    return low - margin, high + margin


def scatter_limits(chart: Scatter) -> tuple[tuple[float, float], tuple[float, float]]:
    """The ends of the x axis and of the y axis."""
    x = np.concatenate([[], *(points.x for points in chart.series)])
    y = np.concatenate([[], *(points.y for points in chart.series)])
    return _limits(x, chart.x_axis), _limits(y, chart.y_axis)


class _Page:
    """The plot area, and the boxes already taken on it."""

    def __init__(self, chart: Scatter, size: tuple[float, float]) -> None:
        self._limits = scatter_limits(chart)
        self._size = np.array(size)
        self._taken = np.empty((0, 4))

    def _pixels(self, x: float, y: float) -> Floats:
        low, high = np.transpose(self._limits)
        return (np.array([x, y]) - low) / (high - low) * self._size

    def take_point(self, x: float, y: float) -> None:
        self._taken = np.vstack([self._taken, [*self._pixels(x, y), 2, 2]])

    def place(self, lines: list[str], x: float, y: float, gap: float | None) -> PlacedLabel | None:
        """The first free spot: `gap` pixels beside the point, or with no gap, on it."""
        width = max(map(text_width, lines)) * LETTER_WIDTH + 6
        half = np.array([width, len(lines) * LINE_HEIGHT + 2]) / 2
        shifts = np.array(_CENTRED if gap is None else _BESIDE) * (half + (gap or 0))
        centres = self._pixels(x, y) + shifts
        inside = ((centres >= half) & (centres <= self._size - half)).all(axis=1)
        apart = np.abs(centres[:, None] - self._taken[:, :2]) >= half + self._taken[:, 2:]
        free = np.flatnonzero(inside & apart.any(axis=2).all(axis=1))
        if not len(free):
            return None
        self._taken = np.vstack([self._taken, [*centres[free[0]], *half]])
        right, up = shifts[free[0]].tolist()
        return PlacedLabel(lines, float(x), float(y), right, up, on_points=gap is None)


def place_labels(chart: Scatter, size: tuple[float, float] | None = None) -> list[PlacedLabel]:
    """The labels that have room. Series take turns, so that each gets its first ones placed.

    `size` is the plot area in pixels, where it is known.
    """
    page = _Page(chart, size or (PLOT_WIDTH, plot_height(chart)))
    placed = []
    for label in chart.labels:
        attempts = (wrapped(label.text, 20, 2), wrapped(label.text, 14, 1), label.text.split()[:1])
        spots = (page.place(lines, label.x, label.y, None) for lines in attempts if lines)
        placed.append(next(filter(None, spots), None))
    turns = sorted(
        (point, position)
        for position, points in enumerate(chart.series)
        for point, text in enumerate(points.labels)
        if text
    )[:_MOST_LABELS]
    for point, position in turns:
        page.take_point(chart.series[position].x[point], chart.series[position].y[point])
    for point, position in turns:
        points = chart.series[position]
        lines = wrapped(points.labels[point], 26, 1)
        placed.append(page.place(lines, points.x[point], points.y[point], _POINT_GAP))
    return [label for label in placed if label]


def point_size(chart: Scatter) -> float:
    """The diameter of the points: smaller as they crowd."""
    count = sum(len(points.x) for points in chart.series)
    return 9 if count <= 200 else 7 if count <= 1500 else 5 if count <= 6000 else 3.5
