"""The stored word vectors, behind TC-W2V and "words used like it"."""

from topiclab.analysis.embedding import WordVectors, learn_word_vectors
from topiclab.projects.project import Project
from topiclab.projects.task import Task


def word_vectors(project: Project) -> Task[WordVectors]:
    prepared = project.prepared()
    return Task(
        "word-vectors",
        prepared.id,
        WordVectors,
        lambda progress: learn_word_vectors(prepared, progress=progress),
    )
