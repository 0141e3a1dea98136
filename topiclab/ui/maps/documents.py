"""The maps of documents and words, on which a selection opens its documents."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import streamlit as st

from topiclab.analysis.map_sample import map_sample
from topiclab.core.errors import TopicLabError
from topiclab.figures.chart import Pick
from topiclab.projects.charts.maps import document_map, documents_by_topics, words_by_topics
from topiclab.projects.project import Project
from topiclab.projects.tasks.maps import document_positions
from topiclab.ui.charts import show_chart
from topiclab.ui.documents.listing import show_rows
from topiclab.ui.documents.reader import Focus
from topiclab.ui.jobs import awaited
from topiclab.ui.literal import literal


def _open(project: Project, picks: Sequence[Pick], key: str) -> None:
    if not picks:
        st.caption("Click a dot to read it here, or take the lasso (top right) to choose several.")
        return
    result = project.result()
    sample, dots = map_sample(result), [pick.id for pick in picks]
    places = sorted(zip(sample.rows[dots].tolist(), sample.starts[dots].tolist(), strict=True))
    starts = dict(reversed(places))
    show_rows(result, np.array(sorted(starts)), key, Focus(starts=starts))


def _colouring(project: Project, key: str) -> dict[str, Any]:
    column = project.result().corpus.columns.group
    return (
        {"column": column} if column and st.toggle(f"Colour by {literal(column)}", key=key) else {}
    )


def show_document_map(project: Project) -> None:
    mapped = awaited(project, document_positions, label="Drawing the map")
    if mapped is None:
        return
    shown = {0: "All topics"} | {topic.number: topic.label for topic in project.result().topics}
    with st.container(horizontal=True, gap="medium", vertical_alignment="center"):
        only = st.selectbox(
            "Dots of",
            shown,
            0,
            shown.__getitem__,
            "map-only",
            label_visibility="collapsed",
            width=320,
        )
        params = _colouring(project, "map-by-group")
    if only:
        params["only"] = only
    # A browser needs seconds for every dot with its text, but a file can hold them all.
    every_dot = {"most": len(mapped.positions), "texts": False}
    picks = show_chart(project, document_map, selectable=True, downloaded=every_dot, **params)
    _open(project, picks, "map")


def show_two_topics(project: Project) -> None:
    labels = {topic.number: topic.label for topic in project.result().topics}
    if len(labels) < 2:
        raise TopicLabError("These maps need two topics: ask for more on the Topics screen.")
    # LSA's first topic is little more than the average document, so it separates nothing.
    first = int(project.result().signed and len(labels) > 2)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        x = st.selectbox("Across", list(labels), first, labels.__getitem__, key="plane-x")
        others = [number for number in labels if number != x]
        y = st.selectbox("Up", others, first, labels.__getitem__, key="plane-y")
        shown = st.segmented_control(
            "Show", ["Documents", "Words"], default="Documents", required=True, key="plane-of"
        )
    if shown == "Words":
        show_chart(project, words_by_topics, x=x, y=y)
    else:
        params = _colouring(project, "plane-by-group")
        picks = show_chart(project, documents_by_topics, selectable=True, x=x, y=y, **params)
        _open(project, picks, "plane")
