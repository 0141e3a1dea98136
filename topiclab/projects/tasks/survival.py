"""The refits on which any finding can be tried again."""

from topiclab.analysis.survival import Runs, refit_nearby
from topiclab.core.ids import digest
from topiclab.core.progress import Progress
from topiclab.projects.pools import fitting_pool
from topiclab.projects.project import Project
from topiclab.projects.task import Task
from topiclab.projects.tasks.semantic import fitting_texts


def nearby_refits(project: Project) -> Task[Runs]:
    """They depend on the model alone, so one set serves every column, period and edit."""
    result = project.result()

    def compute(progress: Progress) -> Runs:
        texts = fitting_texts(
            project, result.corpus, result.prepared, result.model.settings, progress
        )
        with fitting_pool() as executor:
            return refit_nearby(result.prepared, result.model, texts, progress, executor)

    return Task("nearby-refits", digest(result.prepared.id, result.model.id), Runs, compute)
