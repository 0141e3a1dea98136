"""Documents: search and read them, see how they mix topics, and try new text."""

import streamlit as st

from topiclab.ui.documents.heat_map import show_heat_map
from topiclab.ui.documents.new_text import show_new_text
from topiclab.ui.documents.search import show_search
from topiclab.ui.session import trained_project

project = trained_project()
VIEWS = {"Search and read": show_search, "Heat map": show_heat_map, "New text": show_new_text}

view = st.segmented_control(
    "View",
    list(VIEWS),
    default="Search and read",
    required=True,
    key="documents-view",
    label_visibility="collapsed",
)
VIEWS[view](project)
