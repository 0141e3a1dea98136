"""All the topics together: their sizes, and which belong with which."""

import streamlit as st

from topiclab.core.errors import TopicLabError
from topiclab.figures.topics import size_table
from topiclab.projects.charts.topics import topic_sizes, topics_alike, topics_together
from topiclab.projects.project import Project
from topiclab.ui.charts import show_chart


def show_sizes(project: Project) -> None:
    result = project.result()
    by = "documents"
    if not result.signed:
        choices = ("words", "documents")
        by = st.segmented_control(
            "Count", choices, default="words", required=True, format_func=str.title
        )
    show_chart(project, topic_sizes, key="sizes", by=by)
    table = size_table(result).drop(columns=["share of words"] * result.signed)
    number = st.column_config.NumberColumn
    st.dataframe(
        table,
        hide_index=True,
        placeholder="",
        height="content",
        column_config={
            "topic": "Topic",
            "documents": number("Documents that it leads", format="localized"),
            "share of documents": number("Share of modelled documents", format="percent"),
            "share of words": number("Share of words", format="percent"),
        },
    )


def show_kinship(project: Project) -> None:
    if len(project.result().topics) < 2:
        raise TopicLabError("There is only one topic: press More to have some to compare.")
    charts = {"Alike in their words": topics_alike, "Together in the texts": topics_together}
    kind = st.segmented_control(
        "Topics that are", charts, default=next(iter(charts)), required=True
    )
    show_chart(project, charts[kind], key="kinship")
