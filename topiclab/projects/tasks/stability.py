"""The stored refits behind the stability badges."""

from dataclasses import replace

from topiclab.analysis.stability import Resamples, Stability, count_found, fit_resamples
from topiclab.core.ids import digest
from topiclab.core.progress import Progress
from topiclab.models.registry import model_id
from topiclab.projects.pools import fitting_pool
from topiclab.projects.project import Project
from topiclab.projects.task import Task
from topiclab.projects.tasks.semantic import fitting_texts


def resamples(project: Project) -> Task[Resamples]:
    """Edits reuse these refits, except a split: its parts need refits with a topic more."""
    result = project.result()
    prepared = result.prepared
    settings = replace(result.model.settings, topics=result.model.topics)

    def compute(progress: Progress) -> Resamples:
        texts = fitting_texts(project, result.corpus, prepared, settings, progress)
        with fitting_pool() as executor:
            return fit_resamples(prepared.matrix, settings, texts, progress, executor)

    return Task("resamples", model_id(prepared.matrix, settings), Resamples, compute)


def stability(project: Project) -> Task[Stability]:
    """The counts for the topics as they stand, those set aside included."""
    result = project.result()
    topics = sorted((*result.topics, *result.set_aside), key=lambda topic: topic.number)

    def compute(progress: Progress) -> Stability:
        return count_found(result.model, topics, project.run(resamples(project), progress))

    key = digest(result.model.id, [topic.members for topic in topics])
    return Task("stability", key, Stability, compute)
