"""Which of the users' texts the slides and reports hold, and the PowerPoint template."""

from dataclasses import replace
from functools import partial
from typing import Any

import streamlit as st

from topiclab.projects.project import Project
from topiclab.projects.story import change_story, drop_template, keep_template, load_story
from topiclab.reports.portraits import TOP_DOCUMENTS
from topiclab.ui.binding import bound
from topiclab.ui.literal import literal
from topiclab.ui.messages import attempt

_TEXTS = {
    "quotes": ("Include quotes", "In the slides and in both reports."),
    "documents": (
        "Include top documents",
        f"In the HTML report only: the start of {TOP_DOCUMENTS} documents for each topic.",
    ),
}
_UPLOAD = "template-upload"


def show_options(project: Project) -> None:
    story = load_story(project)
    with st.container(horizontal=True, vertical_alignment="center", gap="medium"):
        for name, (label, where) in _TEXTS.items():
            save = partial(_include, project, name)
            st.toggle(label, help=where, **bound(f"include-{name}", getattr(story, name), save))
        label = (
            f"Template: {literal(story.template)}" if story.template else "Use your own template"
        )
        with st.popover(label, icon=":material/palette:", type="tertiary", key="template"):
            st.file_uploader(
                "A PowerPoint file or template. The download takes its size, fonts and colours.",
                type=["pptx", "potx"],
                key=_UPLOAD,
                on_change=attempt,
                args=(_keep_upload, project),
            )
            if story.template:
                st.button("Use TopicLab's design", on_click=attempt, args=(drop_template, project))


def _include(project: Project, name: str, included: Any) -> None:
    change_story(project, lambda story: replace(story, **{name: included}))


def _keep_upload(project: Project) -> None:
    if upload := st.session_state[_UPLOAD]:
        keep_template(project, upload.name, upload.getvalue())
    else:
        drop_template(project)
