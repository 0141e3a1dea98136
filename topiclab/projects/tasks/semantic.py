"""The language model's download, and the embeddings that a project keeps."""

from topiclab.analysis.result import model_texts
from topiclab.core.corpus import Corpus
from topiclab.core.ids import digest
from topiclab.core.prepared import Prepared
from topiclab.core.progress import Progress, silent
from topiclab.core.settings.model import ModelSettings
from topiclab.models.registry import complete_settings
from topiclab.models.semantic import files
from topiclab.models.semantic.embeddings import Embeddings, embeddings_of, keep
from topiclab.models.semantic.encoder import load
from topiclab.projects.project import Project
from topiclab.projects.task import Task


def encoder_download(project: Project) -> Task[str]:
    def compute(progress: Progress) -> str:
        files.download(progress)
        return files.REPOSITORY

    return Task("encoder-download", digest(files.REPOSITORY), str, compute)


def texts_and_embeddings(
    project: Project,
    corpus: Corpus,
    prepared: Prepared,
    settings: ModelSettings,
    progress: Progress = silent,
) -> tuple[list[str], Embeddings] | tuple[None, None]:
    """What a method that reads texts needs. The embeddings are stored, for every process to use."""
    texts = model_texts(corpus, prepared, settings.method)
    if texts is None:
        return None, None
    encoder = load(files.find(str(complete_settings(settings).options["folder"])))
    task = Task(
        "embeddings",
        digest(encoder.id, corpus.id, corpus.columns.text, prepared.matrix.id),
        Embeddings,
        lambda progress: embeddings_of(encoder, texts, progress),
    )
    return texts, project.run(task, progress)


def fitting_texts(
    project: Project,
    corpus: Corpus,
    prepared: Prepared,
    settings: ModelSettings,
    progress: Progress = silent,
) -> list[str] | None:
    """The `texts` for fits of these settings, which will then embed nothing again."""
    texts, embeddings = texts_and_embeddings(project, corpus, prepared, settings, progress)
    if embeddings is not None:
        keep(embeddings)
    return texts
