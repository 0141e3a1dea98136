"""The maps of documents and words, on which a selection opens its documents."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import streamlit as st

from topiclab.core.errors import TopicLabError
from topiclab.figures.chart import Pick
from topiclab.figures.maps import USUAL_DOTS
from topiclab.projects.charts.maps import document_map, documents_by_topics, words_by_topics
from topiclab.projects.project import Project
from topiclab.projects.tasks.maps import document_positions
from topiclab.ui.charts import show_chart
from topiclab.ui.documents.listing import show_documents
from topiclab.ui.jobs import awaited
from topiclab.ui.literal import literal


def _open(project: Project, picks: Sequence[Pick], key: str) -> None:
    if picks:
        show_documents(project, np.unique([pick.id for pick in picks]), key)
    else:
        st.caption("Click a dot, or draw around several, to read those documents here.")


def show_document_map(project: Project) -> None:
    mapped = awaited(project, document_positions, label="Drawing the map")
    if mapped is None:
        return
    column, most = project.result().corpus.columns.group, len(mapped.rows)
    with st.container(horizontal=True, gap="medium"):
        by_group = column and st.toggle(f"Colour by {literal(column)}", key="map-by-group")
        more = most > USUAL_DOTS and st.toggle(f"Draw {most:,} documents", key="map-more")
    params: dict[str, Any] = {"column": column} if by_group else {}
    params |= {"most": most} if more else {}
    _open(project, show_chart(project, document_map, selectable=True, **params), "map")


def show_two_topics(project: Project) -> None:
    labels = {topic.number: topic.label for topic in project.result().topics}
    if len(labels) < 2:
        raise TopicLabError("These maps need two topics: ask for more on the Topics screen.")
    with st.container(horizontal=True, vertical_alignment="bottom"):
        x = st.selectbox("Across", list(labels), format_func=labels.__getitem__, key="plane-x")
        others = [number for number in labels if number != x]
        y = st.selectbox("Up", others, format_func=labels.__getitem__, key="plane-y")
        shown = st.segmented_control(
            "Show", ["Documents", "Words"], default="Documents", required=True, key="plane-of"
        )
    if shown == "Words":
        show_chart(project, words_by_topics, x=x, y=y)
    else:
        picks = show_chart(project, documents_by_topics, selectable=True, x=x, y=y)
        _open(project, picks, "plane")
