"""The charts of the Words screen. Terms are given as text, so that a slide outlives a refit."""

from topiclab.analysis.word_ranks import ranked_terms
from topiclab.analysis.word_uses import alike_terms, nearby_terms, term_id, term_uses
from topiclab.core.memo import remembered
from topiclab.figures import words
from topiclab.figures.chart import Bars
from topiclab.projects.catalogue import chart
from topiclab.projects.project import Project
from topiclab.projects.tasks.embedding import word_vectors
from topiclab.projects.tasks.words import word_pairs

LISTED = 1_000
_NEIGHBOURS = 15


@chart
def term_ranking(project: Project, by: str = "count") -> Bars:
    matrix = project.prepared().matrix
    table = remembered(("ranked terms", matrix.id, by), lambda: ranked_terms(matrix, by, LISTED))
    return words.ranking_bars(table, by)


@chart
def collocation_ranking(project: Project, fewest: int) -> Bars:
    return words.collocation_bars(project.run(word_pairs(project)).frequent(fewest, LISTED), fewest)


@chart
def topics_of_term(project: Project, term: str) -> Bars:
    return words.term_topic_bars(project.result(), term_id(project.prepared(), term))


@chart
def terms_nearby(project: Project, term: str, window: int, fewest: int) -> Bars:
    prepared = project.prepared()
    table = remembered(
        ("nearby terms", prepared.id, term, window, fewest),
        lambda: nearby_terms(prepared, term_uses(prepared, term), window, fewest, _NEIGHBOURS),
    )
    return words.nearby_bars(table, term, window, fewest)


@chart
def terms_alike(project: Project, term: str) -> Bars:
    vectors = project.run(word_vectors(project))
    table = alike_terms(project.prepared(), vectors, term, _NEIGHBOURS)
    return words.alike_bars(table, term, vectors)
