"""The charts on the number of topics. `span` is a user's first, last and step; without it they
draw the search behind the suggestion."""

from topiclab.analysis.sweep import Sweep
from topiclab.core.errors import TopicLabError
from topiclab.figures import choice as figures
from topiclab.figures.chart import Flow, Lines
from topiclab.projects.catalogue import chart
from topiclab.projects.project import Project
from topiclab.projects.tasks.choice import clusters, own_range, suggestion


def _sweep(project: Project, span: list[int] | None) -> Sweep:
    if span:
        return project.run(own_range(project, *span))
    suggested = project.run(suggestion(project))
    if not suggested.sweep.trials:
        raise TopicLabError(suggested.reason)
    return suggested.sweep


@chart
def score_against_k(project: Project, score: str = "c_v", span: list[int] | None = None) -> Lines:
    sweep = _sweep(project, span)
    suggested = project.stored(suggestion(project))
    return figures.score_curve(sweep, score, suggested, project.result().model.topics)


@chart
def topics_splitting(project: Project, stages: list[int], span: list[int] | None = None) -> Flow:
    sweep = _sweep(project, span)
    # A slide outlives a refit, after which other numbers may have been tried.
    tried = set(stages) <= set(sweep.counts)
    return figures.splitting_flow(
        sweep, stages if tried else figures.flow_stages(sweep, max(stages))
    )


@chart
def aic_against_k(project: Project, counts: list[int]) -> Lines:
    return figures.aic_curve(project.run(clusters(project, counts)))


@chart
def silhouette_against_k(project: Project, counts: list[int]) -> Lines:
    return figures.silhouette_curve(project.run(clusters(project, counts)))
