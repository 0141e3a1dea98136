"""The document-by-topic heat map, on which a click opens a row's documents."""

import streamlit as st

from topiclab.analysis.document_blocks import document_blocks
from topiclab.projects.charts.documents import document_topics
from topiclab.projects.project import Project
from topiclab.ui.charts import show_chart
from topiclab.ui.documents.listing import show_documents


def show_heat_map(project: Project) -> None:
    if picks := show_chart(project, document_topics, selectable=True):
        show_documents(project, document_blocks(project.result())[picks[0].series].rows, "heat")
    else:
        st.caption("Click a row to read its documents here.")
