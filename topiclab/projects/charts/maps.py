"""The maps, as the Maps screen and slides show them. Without `texts`, they quote no document."""

from topiclab.core.memo import remembered
from topiclab.figures.chart import Scatter
from topiclab.figures.maps import USUAL_DOTS, document_plane, tsne_map, word_plane
from topiclab.projects.catalogue import chart
from topiclab.projects.project import Project
from topiclab.projects.tasks.maps import document_positions


@chart
def document_map(
    project: Project, texts: bool = True, most: int = USUAL_DOTS, column: str = "", only: int = 0
) -> Scatter:
    result = project.result()
    mapped = project.run(document_positions(project))
    return remembered(
        ("t-SNE chart", result.id, result.corpus.id, texts, most, column, only),
        lambda: tsne_map(result, mapped, texts, most, column, only),
    )


@chart
def documents_by_topics(
    project: Project, x: int, y: int, texts: bool = True, column: str = ""
) -> Scatter:
    result = project.result()
    return remembered(
        ("document plane", result.id, result.corpus.id, x, y, texts, column),
        lambda: document_plane(result, x, y, texts, column),
    )


@chart
def words_by_topics(project: Project, x: int, y: int) -> Scatter:
    return word_plane(project.result(), x, y)
