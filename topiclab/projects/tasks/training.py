"""The main job's three stored steps: reading, preparing and fitting."""

from dataclasses import replace

from topiclab.analysis.choice import first_guess
from topiclab.analysis.seed_words import with_seed_terms
from topiclab.core.corpus import Corpus
from topiclab.core.model import TopicModel
from topiclab.core.prepared import Prepared
from topiclab.core.progress import Progress
from topiclab.core.settings.model import ModelSettings
from topiclab.core.settings.text import TextSettings
from topiclab.models.registry import check_settings, fit_model, method_named, model_id
from topiclab.projects.pools import thread_pool
from topiclab.projects.project import Project
from topiclab.projects.task import Task
from topiclab.projects.tasks.semantic import fitting_texts
from topiclab.text.prepare import prepare, prepared_id


def preparation(project: Project) -> Task[Prepared]:
    """The drafted cleaning of the documents as last read."""
    return preparation_of(project.corpus(), project.state.text)


def preparation_of(corpus: Corpus, settings: TextSettings) -> Task[Prepared]:
    def compute(progress: Progress) -> Prepared:
        with thread_pool() as executor:
            return prepare(corpus, settings, progress, executor)

    return Task("prepared", prepared_id(corpus, settings), Prepared, compute)


def model_of(
    project: Project, corpus: Corpus, prepared: Prepared, settings: ModelSettings
) -> Task[TopicModel]:
    def compute(progress: Progress) -> TopicModel:
        texts = fitting_texts(project, corpus, prepared, settings, progress)
        return fit_model(prepared.matrix, settings, progress, texts)

    return Task("model", model_id(prepared.matrix, settings), TopicModel, compute)


def with_first_guess(prepared: Prepared, settings: ModelSettings) -> ModelSettings:
    """Checked settings, with seed words as terms and an open number of topics guessed."""
    settings = with_seed_terms(prepared, settings)
    check_settings(prepared.matrix, settings)
    if settings.topics is not None or method_named(settings.method).finds_own_topics:
        return settings
    seeded = len(settings.seed_topics)
    return replace(settings, topics=max(first_guess(prepared.matrix), seeded + bool(seeded)))
