"""What surrounds every screen: theme, menu, the project's name and its running job."""

import streamlit as st

from topiclab.core.errors import TopicLabError
from topiclab.launcher import dashboard_folder
from topiclab.projects.jobs import JOBS
from topiclab.ui.messages import refusals, show_kept_refusal, show_refusal
from topiclab.ui.navigation import navigate
from topiclab.ui.preload import page_running
from topiclab.ui.project_menu import show_project_menu
from topiclab.ui.session import load_project, open_project
from topiclab.ui.visitor import remember_visitor


def run() -> None:
    with page_running():
        _draw()


def _draw() -> None:
    screen = navigate()
    st.html(dashboard_folder() / "assets" / "dashboard.css")
    remember_visitor()
    JOBS.warm()
    try:
        project = load_project()
    except TopicLabError as error:
        show_refusal(error)
        if st.button("See your projects", type="primary"):
            open_project("")
        return
    with st.container(key="banner"), refusals():
        if project is not None:
            from topiclab.ui.banner import show_request

            with st.container(horizontal=True, vertical_alignment="center", wrap=False):
                st.title(screen.title, anchor=False)
                show_project_menu(project)
            show_request(project)
        show_kept_refusal()
    with refusals():
        screen.run()
