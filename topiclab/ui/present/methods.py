"""The methods section, ready to copy."""

import streamlit as st

from topiclab.projects.evidence import gather
from topiclab.projects.project import Project
from topiclab.reports.methods import methods
from topiclab.ui.messages import refusals
from topiclab.ui.slots import slot


@slot()
@st.fragment
@refusals()
def show_methods(project: Project) -> None:
    section = st.expander("Methods section for a paper", key="methods", on_change="rerun")
    if section.open:
        section.caption("Written from what was done in this project. Both reports include it.")
        section.code(methods(gather(project)).plain_text(), language=None, wrap_lines=True)
