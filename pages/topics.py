"""Topics: read them, name them and correct them."""

import streamlit as st

from topiclab.projects.project import Project
from topiclab.projects.tasks.maps import document_positions
from topiclab.ui.jobs import prefetch
from topiclab.ui.literal import literal
from topiclab.ui.session import trained_project
from topiclab.ui.slots import slot
from topiclab.ui.tabs import show_tabs
from topiclab.ui.topics.chooser import choose_topic
from topiclab.ui.topics.controls import show_controls, show_set_aside
from topiclab.ui.topics.evidence import show_evidence
from topiclab.ui.topics.overview import show_kinship, show_sizes
from topiclab.ui.topics.toolbar import await_advice, show_notices, show_toolbar
from topiclab.ui.topics.verdicts import gather_verdicts

project = trained_project()

toolbar = st.container()
with st.container(horizontal=True, gap="medium"):
    verdicts = gather_verdicts(project)
    prefetch(project, document_positions)
    advice = await_advice(project)
    # One line holds the progress or the reason, so that the page does not jump between them.
    if advice and verdicts.scores and verdicts.stability:
        st.caption(literal(advice.reason), width="stretch")
with toolbar:
    show_toolbar(project, advice)
    show_notices(project)


def show_workbench(project: Project) -> None:
    topics, chosen = st.columns([4, 8], gap="medium")
    with topics:
        topic = choose_topic(project.result(), verdicts)
        show_set_aside(project)
    with chosen:
        with slot():
            show_controls(project, topic)
            for flag in verdicts.flags(topic.number):
                st.caption(f":orange[:material/flag:] {literal(flag.reason)}")
        show_evidence(project, topic)


sections = {
    "Read and correct": show_workbench,
    "Sizes": show_sizes,
    "Alike and together": show_kinship,
}
show_tabs(sections, "topics-view", project)
