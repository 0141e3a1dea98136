"""Charts of topics by group: shares, differences, and a difference across refits."""

import numpy as np

from topiclab.analysis.comparison import REST, Comparison, measure_name
from topiclab.analysis.findings import Finding
from topiclab.analysis.survival import Survival
from topiclab.analysis.timeline import Timeline
from topiclab.analysis.trend_tables import difference_table, share_table
from topiclab.core.arrays import Mask
from topiclab.core.prose import counted
from topiclab.core.result import Result
from topiclab.figures.chart import Axis, HeatMap, Intervals, Series
from topiclab.figures.formats import formatted
from topiclab.figures.palette import topic_colour

POINTS = Axis("Difference in share (percentage points)", "percent")
_CORRECTED = "Lines are 95% intervals, corrected for multiple comparisons"


def share_axis(result: Result) -> Axis:
    return Axis(measure_name(result), "percent")


def overall_title(comparison: Comparison) -> str:
    if not isinstance(comparison, Timeline):
        return f"Topics by {comparison.grouping.column}"
    where = f", where {comparison.within}" if comparison.within else ""
    return f"Topics over time, {comparison.periods.unit.pace}{where}"


def share_heat_map(result: Result, comparison: Comparison) -> HeatMap:
    """Topics by groups, or by periods."""
    shares, counts, axis = comparison.shares, comparison.sums.counts, share_axis(result)
    flagged, legend = _flags(comparison)
    hover = [
        [
            counted(count, "document")
            + (f", 95% interval {formatted(low, axis)} to {formatted(high, axis)}" * (low >= 0))
            for count, low, high in zip(counts.tolist(), lows, highs, strict=True)
        ]
        for lows, highs in zip(shares.low.T.tolist(), shares.high.T.tolist(), strict=True)
    ]
    solid = ~comparison.thin & (counts > 0)
    coloured = shares.value[solid if solid.any() else counts > 0]
    lowest, highest = float(coloured.min()), float(coloured.max())
    notes = [f"{axis.title}, by topic: each column shows what its documents are about."]
    if flagged.any():
        notes.append(legend)
    if comparison.thin.any():
        notes.append("† marks a column that rests on few documents.")
    return HeatMap(
        title=overall_title(comparison),
        how_to_read=" ".join(notes),
        data=share_table(result, comparison),
        rows=[topic.label for topic in result.topics],
        columns=_marked_labels(comparison),
        values=shares.value.T,
        scale=Axis("Share", "percent", (lowest, max(highest, lowest + 0.01))),
        column_title="" if isinstance(comparison, Timeline) else comparison.grouping.column,
        hover=hover,
        flagged=flagged.T,
    )


def by_difference(comparison: Comparison, contrast: int) -> list[int]:
    """Places on the topic axis, from the most positive difference to the most negative."""
    return np.argsort(-comparison.differences.value[contrast], kind="stable").tolist()


def contrast_intervals(result: Result, comparison: Comparison, contrast: int) -> Intervals:
    """Every topic's difference between the two sides of one contrast."""
    sides, column = comparison.contrasts[contrast], comparison.grouping.column
    order = by_difference(comparison, contrast)
    topics = [result.topics[place] for place in order]
    if isinstance(comparison, Timeline):
        where = f" where {comparison.within}" if comparison.within else ""
        title = f"Rising and falling topics{where}"
        reading = f"Topics on the right rose: {sides.first.name} against {sides.second.name}"
    else:
        title = f"Differences by {column}: {sides.first.name} against {sides.second.name}"
        reading = f"Topics on the right are more common where {column} is {sides.first.name}"
    return Intervals(
        title=title,
        how_to_read=f"{reading}. {_CORRECTED}; a hollow mark could be chance.",
        data=difference_table(result, comparison, contrast),
        categories=[topic.label for topic in topics],
        series=[_differences(comparison, contrast, order, [t.number for t in topics])],
        axis=POINTS,
        reference=0,
    )


def topic_intervals(result: Result, comparison: Comparison, number: int) -> Intervals:
    """One topic's share in each group."""
    shares, place = comparison.shares, result.index(number)
    counts = comparison.sums.counts
    series = Series(
        "",
        shares.value[:, place],
        topic_colour(number),
        shares.low[:, place],
        shares.high[:, place],
        [counted(count, "document") for count in counts],
        comparison.thin,
    )
    return Intervals(
        title=f"“{result.topic(number).name}” by {comparison.grouping.column}",
        how_to_read="Lines are 95% intervals for each group alone; the dotted rule is all the "
        "groups together. A hollow mark (†) rests on few documents.",
        data=share_table(result, comparison).query("topic == @number"),
        categories=_marked_labels(comparison),
        series=[series],
        axis=share_axis(result),
        reference=float(comparison.sums.shares[:, place].sum() / counts.sum()),
    )


def survival_intervals(finding: Finding, survival: Survival) -> Intervals:
    order = np.argsort(survival.topics, kind="stable")
    names = [
        f"Refit {row}, {survival.topics[run]} topics" + " (loose match)" * int(~survival.found[run])
        for row, run in enumerate(order, start=1)
    ]
    value, low, high = (part[order] for part in vars(survival.differences).values())
    colour = topic_colour(finding.number)
    return Intervals(
        title=f"{finding.headline}: {survival.verdict}",
        how_to_read=f"{survival.sentence} Each row is a new model of a resample of the documents; "
        "a solid mark holds: the same topic, with its 95% interval on the finding's side of zero.",
        categories=names,
        series=[Series("", value, colour, low, high, hollow=~survival.holds[order])],
        axis=POINTS,
        reference=0,
    )


def _flags(comparison: Comparison) -> tuple[Mask, str]:
    """Groups by topics: the cells that get an asterisk, and what it means."""
    flagged, legend = np.zeros(comparison.shares.value.shape, bool), ""
    if isinstance(comparison, Timeline):
        return flagged, legend
    differences = comparison.differences
    for place, contrast in enumerate(comparison.contrasts):
        group, *others = contrast.first.groups
        if contrast.second.name == REST:
            # One group's favourite topic is clearly lower in all the others, which says nothing.
            flagged[group], legend = differences.low[place] > 0, f"* is clearly above {REST}."
        elif not others:
            flagged[group] = differences.clear[place]
            legend = f"* clearly differs from “{contrast.second.name}”."
    return flagged, legend


def _marked_labels(comparison: Comparison) -> list[str]:
    marks = zip(comparison.grouping.labels, comparison.thin.tolist(), strict=True)
    return [label + " †" * thin for label, thin in marks]


def _differences(
    comparison: Comparison, contrast: int, order: list[int], numbers: list[int]
) -> Series:
    differences, sides = comparison.differences, comparison.contrasts[contrast]
    first, second = (comparison.sums.joined(side).means[contrast] for side in comparison.sides)
    return Series(
        "",
        differences.value[contrast, order],
        [topic_colour(number) for number in numbers],
        differences.low[contrast, order],
        differences.high[contrast, order],
        [
            f"{sides.first.name}: {first[place]:.1%}\n{sides.second.name}: {second[place]:.1%}"
            for place in order
        ],
        ~differences.clear[contrast, order],
    )
