"""Topics over time: a comparison whose groups are periods."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from topiclab.analysis.comparison import (
    FEW_DOCUMENTS,
    FEW_SOURCES,
    Comparison,
    Side,
    measured,
    outer_thirds,
)
from topiclab.analysis.grouping import Grouping, group_by
from topiclab.analysis.intervals import Sums, sum_groups
from topiclab.analysis.mix import MixChange, change_within_groups, mix_change
from topiclab.analysis.periods import Periods, cut_periods
from topiclab.analysis.sources import document_sources
from topiclab.core.arrays import Dates, Floats, Ints
from topiclab.core.errors import TopicLabError
from topiclab.core.result import EXCLUDED, Result


@dataclass(frozen=True, eq=False)
class Split:
    """Periods crossed with `groups`. Row `period * len(groups.labels) + group` of `cells`."""

    groups: Grouping
    cells: Sums

    @property
    def counts(self) -> Ints:
        """Periods by groups."""
        return self.cells.counts.reshape(-1, len(self.groups.labels))

    @cached_property
    def change(self) -> MixChange | None:
        return mix_change(self.counts)

    def of(self, group: int) -> Sums:
        """One group's periods."""
        step = len(self.groups.labels)
        return Sums(*(array[group::step] for array in vars(self.cells).values()))


@dataclass(frozen=True, eq=False)
class Timeline(Comparison):
    """Its one contrast is the latest third of the documents against the earliest third.

    `within` says which group it is limited to, if it is: "party is Green".
    """

    periods: Periods
    split: Split | None
    within: str | None = None

    @cached_property
    def steady_mix(self) -> Floats | None:
        """Each topic's change within groups; None unless the mix of groups changes."""
        if self.split is None or self.split.change is None or not self.contrasts:
            return None
        first, second = self.sides
        groups = len(self.split.groups.labels)
        return change_within_groups(self.split.cells, groups, first[0], second[0])

    def describe(self, side: Side) -> str:
        return f"{side.name}, where {self.within}" if self.within else side.name

    def only(self, label: str) -> "Timeline":
        """The same periods, for the documents of one group."""
        if self.split is None or label not in self.split.groups.labels:
            raise TopicLabError(f"There is no group “{label}”: choose another.")
        group = self.split.groups.labels.index(label)
        codes = np.where(self.split.groups.codes == group, self.grouping.codes, -1)
        grouping, sums = replace(self.grouping, codes=codes), self.split.of(group)
        contrasts = outer_thirds(grouping, sums.counts)
        within = f"{self.split.groups.column} is {label}"
        return replace(
            self, grouping=grouping, sums=sums, contrasts=contrasts, split=None, within=within
        )


def build_timeline(
    result: Result,
    dates: Dates | None,
    unit: str | None = None,
    split_by: str | None = None,
    related_by: str = "",
) -> Timeline:
    """Shares in each period of `unit`, crossed with column `split_by`, or else the group column."""
    column = result.corpus.columns.date
    if dates is None or column is None:
        raise TopicLabError("These documents have no dates: choose a date column on the Data page.")
    included = result.main_topic != EXCLUDED
    sources = document_sources(result, related_by)
    dated = included & ~np.isnat(dates)
    independent = np.count_nonzero(np.bincount(sources[dated]))
    affordable = min(dated.sum() / FEW_DOCUMENTS, independent / FEW_SOURCES)
    periods = cut_periods(column, dates, included, affordable, unit)
    grouping, shares = periods.grouping, measured(result)
    sums = sum_groups(shares, grouping.codes, len(grouping.labels), sources)
    split = None
    if groups := _groups(result, split_by or result.corpus.columns.group, grouping):
        width = len(groups.labels)
        codes = np.where(groups.codes >= 0, grouping.codes * width + groups.codes, -1)
        split = Split(groups, sum_groups(shares, codes, len(grouping.labels) * width, sources))
    contrasts, blank = outer_thirds(grouping, sums.counts), int((included & ~dated).sum())
    return Timeline(grouping, contrasts, sums, sources, related_by, blank, periods, split)


def _groups(result: Result, column: str | None, periods: Grouping) -> Grouping | None:
    """None where the column makes no groups: the timeline stands without them."""
    if column not in result.corpus.table or column == periods.column:
        return None
    try:
        return group_by(result.corpus.table[column], periods.codes >= 0)
    except TopicLabError:
        return None
