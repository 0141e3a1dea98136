"""Maps: the topics, their words and the documents, each as a picture."""

import streamlit as st

from topiclab.ui.clouds import show_all_clouds
from topiclab.ui.maps.documents import show_document_map, show_two_topics
from topiclab.ui.maps.topics import show_topic_map
from topiclab.ui.session import trained_project

project = trained_project()
TOPICS, CLOUDS = "Topic map (pyLDAvis)", "Word clouds"
DOCUMENTS, PLANE = "Document map (t-SNE)", "Two topics (LSA maps)"

view = st.segmented_control(
    "View",
    [TOPICS, DOCUMENTS, CLOUDS, PLANE],
    default=PLANE if project.result().signed else TOPICS,
    required=True,
    key="maps-view",
    label_visibility="collapsed",
    persist_state="session",
)

if view == TOPICS:
    show_topic_map(project)
elif view == DOCUMENTS:
    show_document_map(project)
elif view == CLOUDS:
    show_all_clouds(project)
else:
    show_two_topics(project)
