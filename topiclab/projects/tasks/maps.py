"""The positions behind the maps. Making a task refuses a model that has no such map."""

import numpy as np

from topiclab.analysis.document_map import DocumentMap, check_document_map, map_documents
from topiclab.analysis.ldavis import TopicMap, check_topic_map, map_topics
from topiclab.projects.project import Project
from topiclab.projects.task import Task


def topic_map(project: Project) -> Task[TopicMap]:
    result = project.result()
    check_topic_map(result)
    shares = np.array([topic.share for topic in result.topics])
    return Task(
        "topic-map",
        result.weights_id,
        TopicMap,
        lambda _: map_topics(result.topic_term, shares * result.lengths.sum()),
    )


def document_positions(project: Project) -> Task[DocumentMap]:
    result = project.result()
    check_document_map(result)
    return Task(
        "document-map",
        result.weights_id,
        DocumentMap,
        lambda progress: map_documents(result, progress),
    )
