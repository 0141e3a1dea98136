"""The one button of the Data screen, and adding files to a project."""

import streamlit as st

from topiclab.core.prose import counted, joined
from topiclab.figures.formats import shortened
from topiclab.projects.project import Project
from topiclab.projects.state import Request
from topiclab.projects.uploads import add_files, takes_files
from topiclab.ui import jobs
from topiclab.ui.data.welcome import FORMATS
from topiclab.ui.literal import literal
from topiclab.ui.messages import attempt
from topiclab.ui.session import go_to


def show_find_topics(project: Project) -> None:
    corpus = project.corpus()
    ready = len(corpus) > 0 and bool(corpus.columns.text)
    with st.container(horizontal=True, vertical_alignment="center", border=True, wrap=False):
        st.markdown(
            _summary(project) if ready else "There is no text to model yet: see below.",
            width="stretch",
        )
        pressed = st.button(
            "Find topics",
            type="primary",
            icon=":material/auto_awesome:",
            size="large",
            disabled=not ready or jobs.busy(project) == "read",
        )
    if pressed:
        jobs.request(project, Request("train"))
        go_to("topics")


def _summary(project: Project) -> str:
    corpus, state = project.corpus(), project.state
    columns = literal(shortened(joined([f"“{name}”" for name in corpus.columns.text]), 100))
    count = counted(len(corpus), "document")
    summary = f"**{count}**, with the text in {columns}."
    if not project.trained:
        return summary
    fit = project.fit
    if (fit.corpus, fit.text_columns, fit.text) != (corpus.id, corpus.columns.text, state.text):
        return f"{summary} :orange[The topics you have are from before your latest changes here.]"
    return summary


def show_add_files(project: Project) -> None:
    if not takes_files(project):
        return
    # A new key empties the drop zone once its files are in the project.
    key = f"more-files-{st.session_state.get('_drops', 0)}"
    with st.expander("Add more files", expanded=not project.state.corpus):
        st.file_uploader(
            FORMATS,
            accept_multiple_files=True,
            key=key,
            on_change=attempt,
            args=(_add, project, key),
        )


def _add(project: Project, key: str) -> None:
    st.session_state["_drops"] = st.session_state.get("_drops", 0) + 1
    add_files(project, [(file.name, file) for file in st.session_state[key]])
    jobs.read(project)
