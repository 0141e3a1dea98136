"""Charts of topics over time."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import pandas as pd

from topiclab.analysis.comparison import thin_groups
from topiclab.analysis.intervals import Estimates, Sums, mean_intervals
from topiclab.analysis.timeline import Split, Timeline
from topiclab.analysis.trend_tables import share_table
from topiclab.core.prose import counted
from topiclab.core.result import Result
from topiclab.figures.chart import Axis, Bars, Line, Lines, Series
from topiclab.figures.groups import overall_title, share_axis
from topiclab.figures.palette import NEUTRAL, series_colour, topic_colour

MOST_GROUP_LINES = 6
_MOST_STACKED = 12
_READING = (
    "Bands are 95% intervals. A hollow point rests on few documents, and a break in a line is a "
    "period with none."
)


def topic_lines(result: Result, timeline: Timeline, numbers: Sequence[int]) -> Lines:
    lines = [
        _line(
            timeline,
            timeline.sums,
            timeline.shares,
            result.index(number),
            result.topic(number).label,
            topic_colour(number),
        )
        for number in numbers
    ]
    table = share_table(result, timeline)
    return Lines(
        title=overall_title(timeline),
        how_to_read=_READING,
        data=table[table["topic"].isin(numbers)],
        lines=lines,
        y_axis=_share_scale(result, lines),
        volume=_volume(timeline),
    )


def largest_groups(split: Split, most: int = MOST_GROUP_LINES) -> list[int]:
    """The groups that get a line, in their own order."""
    return sorted(np.argsort(-split.counts.sum(axis=0), kind="stable")[:most].tolist())


def group_lines(result: Result, timeline: Timeline, split: Split, number: int) -> Lines:
    """One topic, with a line for each of the largest groups."""
    shown, labels, place = largest_groups(split), split.groups.labels, result.index(number)
    lines, tables = [], []
    for group in shown:
        sums = split.of(group)
        shares = mean_intervals(sums)
        lines.append(_line(timeline, sums, shares, place, labels[group], series_colour(group)))
        about = {
            "group": labels[group],
            "period": timeline.grouping.labels,
            "documents": sums.counts,
        }
        figures = {"share": lines[-1].y, "low": lines[-1].low, "high": lines[-1].high}
        tables.append(pd.DataFrame(about | figures))
    cut = f" These are the {len(shown)} largest of {len(labels)} groups."
    pace = timeline.periods.unit.pace
    return Lines(
        title=f"“{result.topic(number).name}” for each {split.groups.column}, {pace}",
        how_to_read=_READING + cut * (len(shown) < len(labels)),
        data=pd.concat(tables, ignore_index=True).query("documents > 0"),
        lines=lines,
        y_axis=_share_scale(result, lines),
        volume=_volume(timeline),
    )


def mix_bars(timeline: Timeline, split: Split) -> Bars:
    counts, shown = split.counts, largest_groups(split, _MOST_STACKED)
    totals = counts.sum(axis=1, keepdims=True)
    shares = counts / np.where(totals > 0, totals, np.nan)
    series = [Series(split.groups.labels[g], shares[:, g], series_colour(g)) for g in shown]
    if len(shown) < counts.shape[1]:
        series.append(Series("Others", np.delete(shares, shown, axis=1).sum(axis=1), NEUTRAL))
    return Bars(
        title=f"The mix of {split.groups.column}, {timeline.periods.unit.pace}",
        how_to_read="Each bar divides a period's documents among the groups.",
        categories=timeline.grouping.labels,
        series=series,
        axis=Axis("Share of documents", "percent", (0, 1)),
        layout="stacked",
        histogram=True,
    )


def _share_scale(result: Result, lines: list[Line]) -> Axis:
    """It holds every point, but not thin periods' wide bands, which would flatten the rest."""
    tops = [
        np.fmax(line.y, np.where(np.asarray(line.hollow), np.nan, np.asarray(line.high)))
        for line in lines
    ]
    top = float(np.nan_to_num(tops).max(initial=0.01))
    return replace(share_axis(result), limits=(0, top * 1.08))


def _line(
    timeline: Timeline, sums: Sums, shares: Estimates, place: int, name: str, colour: str
) -> Line:
    periods = zip(timeline.grouping.labels, sums.counts.tolist(), strict=True)
    return Line(
        name,
        timeline.periods.starts,
        shares.value[:, place],
        colour,
        shares.low[:, place],
        shares.high[:, place],
        [f"{label}: {counted(count, 'document')}" for label, count in periods],
        thin_groups(sums),
    )


def _volume(timeline: Timeline) -> Line:
    return Line("Documents", timeline.periods.starts, timeline.sums.counts, NEUTRAL)
