"""Gathers what a project knows about its topics, without starting any slow work."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from topiclab.analysis.choice import Suggestion
from topiclab.analysis.stability import Stability
from topiclab.core.edits import Fit, Split
from topiclab.core.errors import TopicLabError
from topiclab.projects.comparisons import comparison, timeline
from topiclab.projects.project import Project
from topiclab.projects.tasks.choice import suggestion
from topiclab.projects.tasks.scores import topic_scores
from topiclab.projects.tasks.stability import resamples, stability
from topiclab.projects.validation import validation_scores
from topiclab.reports.evidence import Evidence

Value = TypeVar("Value")


def gather(project: Project) -> Evidence:
    result, edits = project.result(), project.state.edits
    last_fit = max(place for place, edit in enumerate(edits) if isinstance(edit, Fit))
    splits = sum(isinstance(edit, Split) for edit in edits[last_fit:])
    return Evidence(
        result,
        fitted_topics=result.model.topics - splits,
        chosen_by=project.fit.chosen_by,
        edits=project.history()[1:],
        versions=project.state.versions,
        stability=if_it_applies(lambda: _stability(project)),
        scores=project.stored(topic_scores(project)),
        search=if_it_applies(lambda: _search(project)),
        validation=validation_scores(project),
        groups=if_it_applies(lambda: comparison(project)),
        timeline=if_it_applies(lambda: timeline(project)),
    )


def if_it_applies(compute: Callable[[], Value]) -> Value | None:
    """None for an analysis that refuses these documents or this method."""
    try:
        return compute()
    except TopicLabError:
        return None


def _search(project: Project) -> Suggestion | None:
    found = project.stored(suggestion(project))
    return found if found and found.sweep.trials and project.fit.chosen_by != "method" else None


def _stability(project: Project) -> Stability | None:
    """Of the topics that are shown. Counting is quick once the refits are there."""
    if project.stored(resamples(project)) is None:
        return None
    counted = project.run(stability(project))
    numbers = [topic.number for topic in project.result().topics]
    return replace(counted, found={number: counted.found[number] for number in numbers})
