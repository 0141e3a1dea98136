"""The charts of the Trends screen. Without arguments, each shows the clearest finding."""

from collections.abc import Sequence
from typing import Any

from topiclab.analysis.comparison import Comparison
from topiclab.analysis.findings import finding, findings
from topiclab.analysis.survival import survival
from topiclab.analysis.timeline import Split, Timeline
from topiclab.core.errors import TopicLabError
from topiclab.core.ids import digest
from topiclab.core.memo import remembered
from topiclab.core.result import Result
from topiclab.figures import groups, timelines
from topiclab.figures.chart import Bars, HeatMap, Intervals, Lines
from topiclab.projects.catalogue import chart
from topiclab.projects.comparisons import comparison, related_by, timeline
from topiclab.projects.project import Project
from topiclab.projects.tasks.survival import nearby_refits

_DEFAULT_LINES = 4


@chart
def group_heat_map(
    project: Project, column: str | None = None, against: str | None = None
) -> HeatMap:
    return groups.share_heat_map(project.result(), comparison(project, column, against))


@chart
def group_differences(
    project: Project, column: str | None = None, against: str | None = None, side: str | None = None
) -> Intervals:
    """`side` names the group whose differences are shown."""
    result, compared = project.result(), comparison(project, column, against)
    place = clearest_contrast(result, compared) if side is None else _contrast(compared, side)
    return groups.contrast_intervals(result, compared, place)


@chart
def topic_by_group(project: Project, number: int, column: str | None = None) -> Intervals:
    result = project.result()
    return groups.topic_intervals(result, comparison(project, column), _shown(result, number))


@chart
def topics_over_time(
    project: Project,
    numbers: Sequence[int] = (),
    unit: str | None = None,
    split_by: str | None = None,
    only: str | None = None,
) -> Lines:
    result, periods = project.result(), timeline(project, unit, split_by, only)
    present = [topic.number for topic in result.topics]
    kept = [number for number in numbers if number in present]
    return timelines.topic_lines(result, periods, kept or moving_topics(result, periods))


@chart
def period_heat_map(
    project: Project, unit: str | None = None, split_by: str | None = None, only: str | None = None
) -> HeatMap:
    return groups.share_heat_map(project.result(), timeline(project, unit, split_by, only))


@chart
def topic_over_time_by_group(
    project: Project, number: int, unit: str | None = None, split_by: str | None = None
) -> Lines:
    result, periods = project.result(), timeline(project, unit, split_by)
    return timelines.group_lines(result, periods, _split(periods), _shown(result, number))


@chart
def rising_and_falling(
    project: Project, unit: str | None = None, split_by: str | None = None, only: str | None = None
) -> Intervals:
    periods = timeline(project, unit, split_by, only)
    if not periods.contrasts:
        raise TopicLabError("These documents all fall in one period: choose a shorter period.")
    return groups.contrast_intervals(project.result(), periods, 0)


@chart
def group_mix(project: Project, unit: str | None = None, split_by: str | None = None) -> Bars:
    periods = timeline(project, unit, split_by)
    return timelines.mix_bars(periods, _split(periods))


@chart
def finding_across_refits(
    project: Project, number: int, side: str, timed: bool = False, **view: Any
) -> Intervals:
    """`view` holds the arguments of `timeline` if `timed`, and else those of `comparison`."""
    result, task = project.result(), nearby_refits(project)
    compared = timeline(project, **view) if timed else comparison(project, **view)
    contrast, place = _contrast(compared, side), result.index(_shown(result, number))
    key = digest(result.weights_id, result.corpus.columns, related_by(project), timed, view)
    repeated = remembered(
        ("survival", key, number, contrast),
        lambda: survival(result, compared, number, contrast, project.run(task)),
    )
    return groups.survival_intervals(finding(result, compared, contrast, place), repeated)


def clearest_contrast(result: Result, compared: Comparison) -> int:
    return next((found.contrast for found in findings(result, compared, 1)), 0)


def moving_topics(result: Result, periods: Timeline) -> list[int]:
    """The topics that rise or fall most clearly, and then the largest, up to a legible few."""
    moving = [found.number for found in findings(result, periods, _DEFAULT_LINES)]
    return list(dict.fromkeys(moving + [topic.number for topic in result.topics]))[:_DEFAULT_LINES]


def _contrast(compared: Comparison, side: str) -> int:
    names = [contrast.first.name for contrast in compared.contrasts]
    if side not in names:
        raise TopicLabError(f"“{side}” is no longer compared: remove this chart and add it again.")
    return names.index(side)


def _shown(result: Result, number: int) -> int:
    if number not in [topic.number for topic in result.topics]:
        raise TopicLabError(f"There is no longer a topic {number}: remove this chart.")
    return number


def _split(periods: Timeline) -> Split:
    if periods.split is None:
        raise TopicLabError("That column makes no groups: choose another to split by.")
    return periods.split
