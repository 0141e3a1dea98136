"""Topics by group: each group's average shares, and the differences that stand out."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from topiclab.analysis.grouping import Grouping, group_by
from topiclab.analysis.intervals import (
    ERROR_RATE,
    Estimates,
    Sums,
    difference_intervals,
    mean_intervals,
    sum_groups,
)
from topiclab.analysis.sources import document_sources
from topiclab.core.arrays import Floats, Ints, Mask
from topiclab.core.errors import TopicLabError
from topiclab.core.result import EXCLUDED, Result

FEW_DOCUMENTS = 30
FEW_SOURCES = 3
REST = "the other groups"
_SMALLEST_P = 1e-6
_HALVINGS = 14


@dataclass(frozen=True)
class Side:
    """One or more groups, taken together."""

    name: str
    groups: tuple[int, ...]


@dataclass(frozen=True)
class Contrast:
    """`first` minus `second`."""

    first: Side
    second: Side


@dataclass(frozen=True, eq=False)
class Comparison:
    """`sources` numbers the documents so that those that are not independent share a number.

    `related_by` is the column, if any, that says so. `blank` counts the documents that have a
    topic but no group.
    """

    grouping: Grouping
    contrasts: tuple[Contrast, ...]
    sums: Sums
    sources: Ints
    related_by: str
    blank: int

    @cached_property
    def shares(self) -> Estimates:
        """Groups by topics."""
        return mean_intervals(self.sums)

    @cached_property
    def differences(self) -> Estimates:
        """Contrasts by topics. All the intervals hold at once, 95 times in 100 (Bonferroni)."""
        return difference_intervals(self.sums, *self.sides, ERROR_RATE / self.tests)

    @cached_property
    def sides(self) -> tuple[Mask, Mask]:
        """Contrasts by groups: which groups are on the first side, and which on the second."""
        masks = np.zeros((2, len(self.contrasts), len(self.grouping.labels)), bool)
        for row, contrast in enumerate(self.contrasts):
            masks[0, row, contrast.first.groups] = masks[1, row, contrast.second.groups] = True
        return masks[0], masks[1]

    @property
    def tests(self) -> int:
        return max(len(self.contrasts) * self.sums.shares.shape[1], 1)

    @property
    def thin(self) -> Mask:
        return thin_groups(self.sums)

    def p_values(self, contrasts: list[int]) -> Floats:
        """Contrasts by topics, corrected: the error rate at which the interval reaches zero."""
        first, second = (side[contrasts] for side in self.sides)
        high = np.zeros((len(contrasts), self.sums.shares.shape[1]))
        low = high + np.log(_SMALLEST_P)
        for _ in range(_HALVINGS):
            middle = (low + high) / 2
            clear = difference_intervals(
                self.sums, first, second, np.exp(middle) / self.tests
            ).clear
            low, high = np.where(clear, low, middle), np.where(clear, middle, high)
        return np.where(np.isnan(self.differences.low[contrasts]), np.nan, np.exp(high))

    def describe(self, side: Side) -> str:
        return f"{self.grouping.column}: {side.name}"


def thin_groups(sums: Sums) -> Mask:
    """The groups whose figures rest on few documents, or on few sources."""
    return (sums.counts > 0) & ((sums.counts < FEW_DOCUMENTS) | (sums.sources[:, 0] < FEW_SOURCES))


def measured(result: Result) -> Floats:
    """Documents by topics: what is averaged. Signed weights are no shares, so main topics count."""
    if not result.signed:
        return result.document_topic
    numbers = np.array([topic.number for topic in result.topics])
    return (result.main_topic[:, None] == numbers).astype(np.float32)


def measure_name(result: Result) -> str:
    return "Share of documents led" if result.signed else "Average share of a document"


def documents_behind(result: Result, comparison: Comparison, number: int, side: Side) -> Ints:
    """The documents that a topic's figure for one side averages, the fullest of the topic first.

    With signed weights, only those that the figure counts: the ones that the topic leads.
    """
    rows = comparison.grouping.rows(side.groups)
    if result.signed:
        rows = rows[result.main_topic[rows] == number]
    return rows[
        np.argsort(-np.abs(result.document_topic[rows, result.index(number)]), kind="stable")
    ]


def compare_groups(
    result: Result, column: str, against: str | None = None, related_by: str = ""
) -> Comparison:
    """Compare by any column. `against` is a group's label, or `REST`.

    Without it, numbers are compared high against low, and each other group against the rest.
    """
    if column not in result.corpus.table:
        raise TopicLabError(f"There is no column “{column}”: choose another to compare by.")
    included = result.main_topic != EXCLUDED
    grouping = group_by(result.corpus.table[column], included)
    if related_by and _names_the_wholes(result, grouping, related_by):
        related_by = ""
    sources = document_sources(result, related_by)
    sums = sum_groups(measured(result), grouping.codes, len(grouping.labels), sources)
    contrasts = _contrasts(grouping, sums.counts, against)
    blank = int(included.sum() - sums.counts.sum())
    return Comparison(grouping, contrasts, sums, sources, related_by, blank)


def outer_thirds(grouping: Grouping, counts: Ints) -> tuple[Contrast, ...]:
    """The top third of a scale against its bottom third, in whole groups; none if it has one.

    This finds a steady trend nearly as well as a slope does, and needs no straight line.
    """
    filled = np.flatnonzero(counts).tolist()
    if len(filled) < 2:
        return ()
    below = np.cumsum(counts[filled])[:-1] / counts.sum()
    low, high = (int(np.abs(below - third).argmin()) + 1 for third in (1 / 3, 2 / 3))
    top, bottom = tuple(filled[high:]), tuple(filled[:low])
    return (Contrast(Side(grouping.span(top), top), Side(grouping.span(bottom), bottom)),)


def _names_the_wholes(result: Result, grouping: Grouping, related_by: str) -> bool:
    """Whether the groups are the wholes themselves, so that their pieces are all there is."""
    grouped = grouping.codes >= 0
    wholes = result.corpus.table[related_by].factorize()[0][grouped]
    groups = len(grouping.labels)
    pairs = np.unique(wholes * groups + grouping.codes[grouped])
    return grouping.column == related_by or len(pairs) == len(np.unique(pairs // groups)) == groups


def _contrasts(grouping: Grouping, counts: Ints, against: str | None) -> tuple[Contrast, ...]:
    sides = [Side(label, (group,)) for group, label in enumerate(grouping.labels)]
    if against in grouping.labels:
        base = sides[grouping.labels.index(against)]
        return tuple(Contrast(side, base) for side in sides if side != base)
    if len(sides) == 2:
        return (Contrast(sides[1], sides[0]),)
    if grouping.bounds and against != REST:
        return outer_thirds(grouping, counts)
    everyone = range(len(sides))
    return tuple(
        Contrast(side, Side(REST, tuple(other for other in everyone if other != group)))
        for group, side in enumerate(sides)
    )
