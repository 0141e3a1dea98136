"""The evidence for one topic: its words, cloud, counts, documents and their lengths."""

import streamlit as st

from topiclab.analysis.exemplars import representative_documents
from topiclab.analysis.terms import top_terms
from topiclab.core.prose import counted
from topiclab.core.result import Topic
from topiclab.projects.charts.topics import topic_lengths, topic_terms
from topiclab.projects.project import Project
from topiclab.ui.charts import show_chart
from topiclab.ui.clouds import show_cloud
from topiclab.ui.documents.listing import show_documents
from topiclab.ui.tabs import show_tabs
from topiclab.ui.topics.quotes import show_borderline, show_quotes

_DOCUMENTS = 50
_COUNTED_TERMS = 30


def show_evidence(project: Project, topic: Topic) -> None:
    sections = {
        "Words and quotes": _show_overview,
        "Keyword counts": _show_counts,
        "Top documents": _show_documents,
        "Borderline cases": show_borderline,
        "Lengths": _show_lengths,
    }
    show_tabs(sections, "evidence", project, topic)


def _show_overview(project: Project, topic: Topic) -> None:
    bars, cloud = st.columns([11, 9], gap="medium")
    with cloud:
        show_cloud(project, topic.number)
        relevance = 1.0
        if not project.result().signed:
            relevance = st.slider(
                "Distinctive ↔ frequent words (relevance)",
                0.0,
                1.0,
                1.0,
                0.1,
                key="relevance",
                help="Lower it to rank words that are rare outside this topic first.",
                persist_state="session",
            )
    with bars:
        show_chart(project, topic_terms, key="terms", number=topic.number, relevance=relevance)
    show_quotes(project, topic)


def _show_counts(project: Project, topic: Topic) -> None:
    result = project.result()
    terms = top_terms(result, topic.number, _COUNTED_TERMS)
    number = st.column_config.NumberColumn
    columns = {
        "term": st.column_config.TextColumn("Term"),
        "weight": number("Weight in topic", format="%.3f" if result.signed else "percent"),
        "count": number("Count in all texts", format="localized"),
    }
    if not result.signed:
        columns["topic_count"] = number("Of those, in this topic (estimate)", format="%.0f")
    st.caption("A repeated text is counted once, as it is in training.")
    st.dataframe(terms[list(columns)], column_config=columns, hide_index=True, height=560)


def _show_documents(project: Project, topic: Topic) -> None:
    st.caption(f"This topic leads {counted(topic.documents, 'document')}. The clearest come first.")
    rows = representative_documents(project.result(), topic.number, _DOCUMENTS)
    show_documents(project, rows, f"top-{topic.number}")


def _show_lengths(project: Project, topic: Topic) -> None:
    show_chart(project, topic_lengths, key="lengths", number=topic.number)
