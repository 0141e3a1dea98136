"""Suggesting the semantic method, and downloading its language model."""

from dataclasses import replace

import streamlit as st

from topiclab.analysis.advice import suits_semantic
from topiclab.core.prepared import Prepared
from topiclab.models.semantic import files
from topiclab.projects.files import remove
from topiclab.projects.project import Project
from topiclab.projects.tasks.semantic import encoder_download
from topiclab.ui.jobs import awaited
from topiclab.ui.models.drafts import redraft


def show_suggestion(project: Project, prepared: Prepared) -> None:
    settings = project.state.model
    if settings.method == "semantic" or settings.seed_topics or not suits_semantic(prepared):
        return
    with st.container(horizontal=True, vertical_alignment="center", border=True, wrap=False):
        st.markdown(
            ":material/lightbulb: Your texts are short. The **semantic** method groups them by "
            "meaning, and often does better on such texts than counting words.",
            width="stretch",
        )
        st.button(
            "Use semantic",
            on_click=redraft,
            args=(project, lambda model: replace(model, method="semantic", options={})),
        )


def show_download(project: Project) -> bool:
    """Offer the download if the drafted method lacks its model, and say whether it does."""
    settings = project.state.model
    folder = str(settings.options.get("folder", ""))
    if settings.method != "semantic" or not files.needs_download(folder):
        return False
    with st.container(horizontal=True, vertical_alignment="center", border=True, wrap=False):
        st.markdown(
            f"The semantic method needs a language model ({files.MEGABYTES} MB, from "
            "huggingface.co). It then runs on this computer: your texts are not sent anywhere.",
            width="stretch",
        )
        pressed = st.button("Download", type="primary", icon=":material/download:")
    task = encoder_download(project)
    if project.stored(task) is not None:
        # The project remembers a download that has since been deleted, or was on another computer.
        remove(project.result_path(task.name, task.key))
    awaited(project, encoder_download, label="Downloading the language model", start=pressed)
    return True
