"""The stored searches over the number of topics. None depends on the number that is in use."""

from dataclasses import replace

from topiclab.analysis.choice import Suggestion, suggest
from topiclab.analysis.clusters import ClusterScores, cluster_scores
from topiclab.analysis.sweep import Sweep, sweep_range
from topiclab.core.ids import digest
from topiclab.core.progress import Progress
from topiclab.core.settings.model import ModelSettings
from topiclab.models.registry import complete_settings
from topiclab.projects.pools import fitting_pool
from topiclab.projects.project import Project
from topiclab.projects.task import Task
from topiclab.projects.tasks.semantic import fitting_texts


def suggestion(project: Project) -> Task[Suggestion]:
    """Every method shares the default LDA's search: only it can afford so many fits."""
    prepared, settings = project.training_input()
    default = ModelSettings(seed=settings.seed)
    own = settings if settings.method == default.method else default
    searched = complete_settings(replace(own, topics=None))

    def compute(progress: Progress) -> Suggestion:
        with fitting_pool() as executor:
            return suggest(prepared.matrix, prepared.tokens, searched, progress, executor)

    return Task("suggestion", digest(prepared.id, searched), Suggestion, compute)


def own_range(project: Project, first: int, last: int, step: int) -> Task[Sweep]:
    """The current method, at the numbers of topics that the user asked for."""
    prepared = project.prepared()
    settings = complete_settings(replace(project.fit.settings, topics=None))

    def compute(progress: Progress) -> Sweep:
        texts = fitting_texts(project, project.fitted_corpus(), prepared, settings, progress)
        counts = range(first, last + 1, step)
        with fitting_pool() as executor:
            return sweep_range(
                prepared.matrix, prepared.tokens, settings, counts, texts, progress, executor
            )

    return Task("sweep", digest(prepared.id, settings, first, last, step), Sweep, compute)


def clusters(project: Project, counts: list[int]) -> Task[ClusterScores]:
    matrix, seed = project.prepared().matrix, project.fit.settings.seed
    return Task(
        "clusters",
        digest(matrix.id, counts, seed),
        ClusterScores,
        lambda progress: cluster_scores(matrix, counts, seed, progress),
    )
