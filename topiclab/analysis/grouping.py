"""Sort documents into groups by any column: by its values, or by ranges of its numbers."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from topiclab.core.arrays import Floats, Ints, Mask
from topiclab.core.errors import TopicLabError
from topiclab.reading.numbers import parse_numbers

MOST_GROUPS = 40
_MOST_LEVELS = 12
_RANGES = 6
_NUMERIC_SHARE = 0.9
_MISSING = ("", "NA", "N/A", "n/a", "NaN", "nan", "NULL", "null", "#N/A", ".", "-")


@dataclass(frozen=True, eq=False)
class Grouping:
    """`codes` gives each document's place in `labels`, or -1 when it is in no group.

    Groups that lie along a scale have `bounds`: how to write the first and last value of each.
    """

    column: str
    labels: tuple[str, ...]
    codes: Ints
    bounds: tuple[tuple[str, str], ...] = ()

    @staticmethod
    def of_scale(column: str, codes: Ints, bounds: tuple[tuple[str, str], ...]) -> "Grouping":
        return Grouping(column, tuple(_span(*pair) for pair in bounds), codes, bounds)

    def rows(self, groups: tuple[int, ...]) -> Ints:
        return np.flatnonzero(np.isin(self.codes, groups))

    def span(self, groups: tuple[int, ...]) -> str:
        """A name for neighbouring groups of a scale."""
        return _span(self.bounds[groups[0]][0], self.bounds[groups[-1]][1])


def group_by(cells: pd.Series, included: Mask) -> Grouping:
    """The groups that the included documents form. A blank cell is in no group."""
    column = str(cells.name)
    codes, distinct = pd.factorize(cells)
    values = pd.Series(distinct, dtype="str").str.strip()
    counts = np.bincount(codes[included], minlength=len(values))
    numbers = _numbers(values, counts)
    if numbers is None:
        places, labels = _by_value(values, counts, column)
        grouping = Grouping(column, labels, np.where(included, places[codes], -1))
    else:
        places, bounds = _by_number(numbers, counts)
        grouping = Grouping.of_scale(column, np.where(included, places[codes], -1), bounds)
    if len(grouping.labels) < 2:
        raise TopicLabError(
            f"The column “{column}” has fewer than two values among the documents that have a "
            "topic: choose another column to compare by."
        )
    return grouping


def _numbers(values: pd.Series, counts: Ints) -> Floats | None:
    """Each value as a number (NaN if it is none), when that is what the column holds."""
    filled = counts[~values.isin(_MISSING).to_numpy()].sum()
    numbers = parse_numbers(values, counts)
    mostly = counts[~np.isnan(numbers)].sum() > _NUMERIC_SHARE * filled
    # A leading zero marks a code, such as a postcode.
    return numbers if mostly and not values.str.match(r"0\d").any() else None


def _by_value(values: pd.Series, counts: Ints, column: str) -> tuple[Ints, tuple[str, ...]]:
    """The commonest values, in alphabetical order, and one group for all the others."""
    codes, names = pd.factorize(values.where((values != "") & (counts > 0)))
    sizes = np.bincount(codes[codes >= 0], counts[codes >= 0], len(names))
    if len(names) > MOST_GROUPS and sizes.max() == 1:
        raise TopicLabError(
            f"Every document has its own value in the column “{column}”: choose a column whose "
            "values repeat."
        )
    room = MOST_GROUPS if len(names) <= MOST_GROUPS else MOST_GROUPS - 1
    kept = sorted(np.argsort(-sizes, kind="stable")[:room], key=lambda i: names[i].casefold())
    places = np.full(len(names) + 1, len(kept))
    places[kept], places[-1] = np.arange(len(kept)), -1
    others = (f"({len(names) - len(kept):,} others)",) if len(kept) < len(names) else ()
    return places[codes], (*(str(names[index]) for index in kept), *others)


def _by_number(numbers: Floats, counts: Ints) -> tuple[Ints, tuple[tuple[str, str], ...]]:
    """A group for each of a few numbers; otherwise ranges of about equal size."""
    used = np.isfinite(numbers) & (counts > 0)
    levels, inverse = np.unique(numbers[used], return_inverse=True)
    ranges = np.arange(len(levels))
    if len(levels) > _MOST_LEVELS:
        sizes = np.bincount(inverse, counts[used])
        middles = (np.cumsum(sizes) - sizes / 2) / sizes.sum()
        ranges = np.cumsum(np.diff((middles * _RANGES).astype(int), prepend=-1) > 0) - 1
    places = np.full(len(numbers), -1)
    places[used] = ranges[inverse]
    firsts = np.flatnonzero(np.diff(ranges, prepend=-1))
    ends = levels[np.column_stack([firsts, np.append(firsts[1:], len(levels)) - 1])]
    return places, _written(ends)


def _written(ends: Floats) -> tuple[tuple[str, str], ...]:
    """The numbers with as few decimals as keep different ones apart."""
    distinct = len(np.unique(ends))
    decimals = next((d for d in range(2, 15) if len(np.unique(ends.round(d))) == distinct), None)
    return tuple(
        (
            np.format_float_positional(first, decimals, trim="-"),
            np.format_float_positional(last, decimals, trim="-"),
        )
        for first, last in ends
    )


def _span(first: str, last: str) -> str:
    """Words that both ends finish with are written once: "16 to 20 Feb 2015"."""
    start, end = first.split(" "), last.split(" ")
    while start and start[-1] == end[-1]:
        del start[-1], end[-1]
    return f"{' '.join(start)} to {last}" if start else last
