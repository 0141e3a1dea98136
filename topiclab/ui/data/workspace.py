"""The Data screen of an open project."""

import streamlit as st

from topiclab.projects.project import Project
from topiclab.ui.data.start import show_add_files, show_find_topics
from topiclab.ui.jobs import busy
from topiclab.ui.messages import refusals


def show_workspace(project: Project) -> None:
    if not project.state.corpus:
        if not busy(project):
            show_add_files(project)
        return
    import importlib

    top = st.container()
    for module, name in (
        ("data.columns", "show_columns"),
        ("data.files", "show_files"),
        ("data.cleaning", "show_cleaning"),
        ("models.settings", "show_model_settings"),
        ("data.checkup", "show_checkup"),
    ):
        try:
            with refusals():
                getattr(importlib.import_module(f"topiclab.ui.{module}"), name)(project)
        except ModuleNotFoundError:
            pass
    show_add_files(project)
    with top:
        show_find_topics(project)
