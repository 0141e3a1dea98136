"""Data: from files to the Find topics button."""

import streamlit as st

from topiclab.ui.data.welcome import show_welcome
from topiclab.ui.session import current_project

if (project := current_project()) is None:
    show_welcome()
    st.stop()

# These load the numerical libraries, which the first paint does without.
from topiclab.ui.data.workspace import show_workspace

show_workspace(project)
