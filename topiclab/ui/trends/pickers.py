"""The choices that both views offer."""

from functools import partial

import streamlit as st

from topiclab.analysis.comparison import Comparison
from topiclab.analysis.findings import findings
from topiclab.core.ids import digest
from topiclab.core.result import Result
from topiclab.projects.comparisons import relate_by, related_by
from topiclab.projects.project import Project
from topiclab.ui.binding import bound


def other_columns(project: Project) -> list[str]:
    corpus = project.fitted_corpus()
    return [name for name in corpus.table.columns if name not in corpus.columns.text]


def pick_chart(names: list[str], key: str) -> str:
    return st.segmented_control(
        "Chart (click a point or a cell in it to read the documents)",
        names,
        default=names[0],
        required=True,
        key=key,
    )


def pick_topic(result: Result, comparison: Comparison) -> int:
    """It starts on the topic of the clearest finding."""
    labels = {topic.number: topic.label for topic in result.topics}
    start = next((result.index(found.number) for found in findings(result, comparison, 1)), 0)
    return st.selectbox(
        "Topic",
        list(labels),
        index=start,
        format_func=labels.__getitem__,
        key=f"trends-topic-{digest(result.weights_id, comparison.grouping.column)}",
        label_visibility="collapsed",
        width=360,
    )


def show_advanced(project: Project) -> None:
    current = related_by(project)
    names = list(dict.fromkeys(["", *other_columns(project), current]))
    with st.popover("Advanced", icon=":material/tune:"):
        st.selectbox(
            "Rows that belong together",
            format_func=lambda name: f"Rows with the same {name}" if name else "None",
            **bound("trends-related", current, partial(relate_by, project), names),
        )
        st.caption(
            "Paragraphs of one speech, or posts by one person, say less than as many separate "
            "voices. Name the column that ties them, and the intervals allow for it. Copies of a "
            "text and passages of a file always count as one."
        )
