"""The charts of the Documents screen that can go on a slide."""

from topiclab.figures.chart import HeatMap
from topiclab.figures.documents import document_heat_map
from topiclab.projects.catalogue import chart
from topiclab.projects.project import Project


@chart
def document_topics(project: Project) -> HeatMap:
    return document_heat_map(project.result())
