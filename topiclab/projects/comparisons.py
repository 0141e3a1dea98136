"""A project's comparisons by group and over time, kept in memory until their inputs change."""

from dataclasses import dataclass

from topiclab.analysis.comparison import Comparison, compare_groups
from topiclab.analysis.sources import guess_related_column
from topiclab.analysis.timeline import Timeline, build_timeline
from topiclab.core.errors import TopicLabError
from topiclab.core.memo import remembered
from topiclab.projects.project import Project

_RECORD = "related-rows"


@dataclass(frozen=True)
class _RelatedRows:
    column: str


def related_by(project: Project) -> str:
    """The column whose equal values tie rows together: the user's choice, else a guess, or ""."""
    corpus = project.fitted_corpus()
    chosen = project.load(_RECORD, _RelatedRows)
    if chosen and (not chosen.column or chosen.column in corpus.table):
        return chosen.column
    return remembered(
        ("related by", corpus.id, corpus.columns), lambda: guess_related_column(corpus)
    )


def relate_by(project: Project, column: str) -> None:
    project.save(_RECORD, _RelatedRows(column))


def comparison(
    project: Project, column: str | None = None, against: str | None = None
) -> Comparison:
    """By `column`, or else by the project's group column."""
    result, related = project.result(), related_by(project)
    name = column or result.corpus.columns.group
    if name is None:
        raise TopicLabError(
            "These documents have no groups: choose a group column on the Data page."
        )
    return remembered(
        ("comparison", result.weights_id, result.corpus.id, name, against, related),
        lambda: compare_groups(result, name, against, related),
    )


def timeline(
    project: Project, unit: str | None = None, split_by: str | None = None, only: str | None = None
) -> Timeline:
    """`only` limits it to one group of `split_by`, or of the project's group column."""
    result, related = project.result(), related_by(project)
    corpus = result.corpus
    split_by = split_by or corpus.columns.group
    key = ("timeline", result.weights_id, corpus.id, corpus.columns, unit, split_by, related)
    whole = remembered(
        key, lambda: build_timeline(result, project.dates(), unit, split_by, related)
    )
    return whole if only is None else remembered((*key, only), lambda: whole.only(only))
