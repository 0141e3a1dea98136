"""The slow steps of the Words screen."""

from collections.abc import Sequence

from topiclab.analysis.text_pairs import PairScores, score_pairs
from topiclab.analysis.word_ranks import Collocations, collocations
from topiclab.analysis.wordnet import Similarity, text_similarity, word_similarity
from topiclab.core.ids import digest
from topiclab.projects.project import Project
from topiclab.projects.task import Task


def word_pairs(project: Project) -> Task[Collocations]:
    prepared = project.prepared()
    return Task("collocations", prepared.id, Collocations, lambda _: collocations(prepared))


def path_similarity(project: Project, first: str, second: str, texts: bool) -> Task[Similarity]:
    """Quick once WordNet is loaded, which takes seconds and so is left to the worker."""
    compare = text_similarity if texts else word_similarity
    key = digest(first, second, texts)
    return Task("path-similarity", key, Similarity, lambda _: compare(first, second))


def pair_scores(project: Project, first: Sequence[str], second: Sequence[str]) -> Task[PairScores]:
    """Only the scores are stored, not the texts."""
    key = digest(first, second)
    return Task(
        "pair-scores", key, PairScores, lambda progress: score_pairs(first, second, progress)
    )
