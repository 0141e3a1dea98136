"""Plain sentences on a comparison: its clearest differences, and what to bear in mind."""

from dataclasses import dataclass

import numpy as np

from topiclab.analysis.comparison import FEW_DOCUMENTS, FEW_SOURCES, REST, Comparison, Side
from topiclab.analysis.grouping import Grouping
from topiclab.analysis.timeline import Timeline
from topiclab.core.prose import counted, listed
from topiclab.core.result import Result

_MOST_NAMED = 4
# Intervals that reach this far rule out next to nothing.
_HOPELESS = 0.5


@dataclass(frozen=True)
class Finding:
    """A clear difference in topic `number`, for the contrast at that place in the comparison.

    `by_mix` marks a trend that is mostly a change in the mix of groups.
    """

    number: int
    contrast: int
    headline: str
    sentence: str
    by_mix: bool


def findings(result: Result, comparison: Comparison, most: int = 3) -> list[Finding]:
    """The differences that are surest to be large, each on another topic.

    Groups take turns, so that one unusual group does not fill the list.
    """
    differences = comparison.differences
    least = np.where(differences.clear, np.maximum(differences.low, -differences.high), 0)
    turns = np.zeros((len(least), 1))
    found: list[Finding] = []
    while len(found) < most and least.any():
        contrast, topic = np.unravel_index((least / 4**turns).argmax(), least.shape)
        found.append(finding(result, comparison, int(contrast), int(topic)))
        least[:, topic] = 0
        turns[contrast] += 1
    return found


def finding(result: Result, comparison: Comparison, contrast: int, topic: int) -> Finding:
    """The difference at one place on the contrast and topic axes, put into words."""
    sides = comparison.contrasts[contrast]
    first, second = (
        float(comparison.sums.joined(side[[contrast]]).means[0, topic]) for side in comparison.sides
    )
    a, b = _percents(first, second)
    name = f"“{result.topics[topic].name}”"
    mixed = _changed_mix(comparison, topic, first - second)
    if isinstance(comparison, Timeline):
        headline = f"{name} {'rose' if first > second else 'fell'}"
        sentence = f"{headline} from {b} ({sides.second.name}) to {a} ({sides.first.name})"
        if comparison.within:
            sentence += f" where {comparison.within}"
        if mixed:
            sentence += f", mostly because the mix of {mixed.column} changed"
    else:
        column, direction = comparison.grouping.column, "more" if first > second else "less"
        headline = f"{name} is {direction} common {_where(column, sides.first)}"
        sentence = f"{headline} ({a}) than {_where('it', sides.second)} ({b})"
    return Finding(result.topics[topic].number, contrast, headline, f"{sentence}.", bool(mixed))


def nothing_found(comparison: Comparison) -> str:
    """What to say when there are no findings."""
    differences = comparison.differences
    reach = np.fmax.reduce(np.fmax(differences.high, -differences.low), None, initial=0)
    if not 0 < reach < _HOPELESS:
        return "There are too few independent documents to tell differences from chance."
    timed = isinstance(comparison, Timeline)
    verb = "rises or falls" if timed else f"differs by {comparison.grouping.column}"
    return (
        f"No topic {verb} more than chance would explain. That does not show that there is no "
        f"difference: the intervals leave room for up to {100 * reach:.2g} percentage points."
    )


def mix_warning(timeline: Timeline) -> str:
    """How the mix of groups changes over time; empty when it does not."""
    if timeline.split is None or (change := timeline.split.change) is None:
        return ""
    groups, bounds = timeline.split.groups, timeline.grouping.bounds
    inside, outside = _percents(change.inside, change.outside)
    if change.first == 0:
        when = f"before {bounds[change.last + 1][0]} and {outside} from then on"
    else:
        when = f"in {timeline.grouping.span((change.first, change.last))} and {outside} otherwise"
    return (
        f"The mix of groups changes over time: {groups.labels[change.group]} ({groups.column}) "
        f"makes up {inside} of the documents {when}. A topic can rise or fall for that "
        "reason alone."
    )


def caveats(result: Result, comparison: Comparison) -> list[str]:
    """What a reader should know before quoting the figures, the mix of groups first."""
    timed = isinstance(comparison, Timeline)
    notes = [mix_warning(comparison)] if isinstance(comparison, Timeline) else []
    notes.append(_thin(comparison, "Thin periods" if timed else "Small groups"))
    if comparison.blank:
        missing = "no date" if timed else f"no value for {comparison.grouping.column}"
        notes.append(f"Left out: {counted(comparison.blank, 'document')} with {missing}.")
    if isinstance(comparison, Timeline) and comparison.periods.strays:
        strays = counted(comparison.periods.strays, "document")
        notes.append(f"Left out: {strays} dated far from the rest.")
    if comparison.related_by:
        notes.append(
            f"Rows with the same {comparison.related_by} are not independent, so the intervals "
            "count them as one source."
        )
    if result.signed:
        notes.append(
            "This method gives signed weights and no shares, so the figures count the documents "
            "that each topic leads."
        )
    return [note for note in notes if note]


def method_sentences(result: Result, comparison: Comparison) -> list[str]:
    """How the figures were made, for a methods section."""
    unit = "period" if isinstance(comparison, Timeline) else "group"
    figure = (
        "the share of its documents that the topic leads"
        if result.signed
        else "the topic's mean share of its documents, each document counting once"
    )
    related = f" and rows with the same {comparison.related_by}" * bool(comparison.related_by)
    sides = [f"{pair.first.name} against {pair.second.name}" for pair in comparison.contrasts]
    if len(sides) > 1:
        sides = [f"each group against {comparison.contrasts[0].second.name}"]
    return [
        f"For each {unit} of {comparison.grouping.column}, a topic's figure is {figure}.",
        "Its 95% interval is a Jeffreys interval on an effective sample size, in which repeated "
        f"texts{related} count as one source.",
        *(
            f"Differences ({side}) have Newcombe intervals with a margin for skew, and a "
            f"Bonferroni correction for {comparison.tests} comparisons."
            for side in sides
        ),
        "The intervals take the topic model as given.",
    ]


def _where(column: str, side: Side) -> str:
    return f"in {REST}" if side.name == REST else f"where {column} is {side.name}"


def _changed_mix(comparison: Comparison, topic: int, change: float) -> Grouping | None:
    """The groups within which a change over time loses over half its size, if there are any."""
    if not isinstance(comparison, Timeline) or comparison.split is None:
        return None
    steady = comparison.steady_mix
    return comparison.split.groups if steady is not None and steady[topic] / change < 0.5 else None


def _thin(comparison: Comparison, title: str) -> str:
    names = [comparison.grouping.labels[group] for group in np.flatnonzero(comparison.thin)]
    if not names:
        return ""
    return (
        f"{title} (under {FEW_DOCUMENTS} documents or {FEW_SOURCES} independent sources): "
        f"{listed(names, _MOST_NAMED, '; ')}."
    )


def _percents(first: float, second: float) -> tuple[str, str]:
    """Whole percentages, unless the two are so small or so close that decimals matter."""
    gap = abs(first - second)
    least = 2 if gap < 0.002 else 1 if gap < 0.03 else 0
    a, b = (f"{share:.{max(least, int(0 < share < 0.01))}%}" for share in (first, second))
    return a, b
