"""Trends: who talks about what, and when."""

import streamlit as st

from topiclab.ui.session import trained_project
from topiclab.ui.trends.groups import show_groups
from topiclab.ui.trends.time import show_time

project = trained_project()
views = {"By group": show_groups, "Over time": show_time}
columns = project.fitted_corpus().columns
controls = st.container(horizontal=True, vertical_alignment="bottom")
view = controls.segmented_control(
    "View",
    list(views),
    default="Over time" if columns.date and not columns.group else "By group",
    required=True,
    key="trends-view",
    label_visibility="collapsed",
    persist_state="session",
)
views[view](project, controls)
