"""The charts of the Topics screen."""

from topiclab.analysis.relations import co_occurrence, word_similarity
from topiclab.analysis.terms import top_terms
from topiclab.figures.chart import Bars, HeatMap
from topiclab.figures.topics import kinship_chart, lengths_chart, sizes_chart, terms_chart
from topiclab.projects.catalogue import chart
from topiclab.projects.project import Project


@chart
def topic_sizes(project: Project, by: str = "words") -> Bars:
    return sizes_chart(project.result(), by)


@chart
def topic_terms(project: Project, number: int, n: int = 10, relevance: float = 1.0) -> Bars:
    result = project.result()
    return terms_chart(result, number, top_terms(result, number, n, relevance))


@chart
def topic_lengths(project: Project, number: int) -> Bars:
    result = project.result()
    return lengths_chart(result, result.topic(number).number)


@chart
def topics_alike(project: Project) -> HeatMap:
    result = project.result()
    return kinship_chart(result, word_similarity(result), together=False)


@chart
def topics_together(project: Project) -> HeatMap:
    result = project.result()
    return kinship_chart(result, co_occurrence(result), together=True)
