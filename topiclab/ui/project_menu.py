"""Rename, duplicate, delete or leave a project."""

from typing import TYPE_CHECKING

import streamlit as st

from topiclab.core.memo import forget_all
from topiclab.projects import library
from topiclab.projects.jobs import JOBS
from topiclab.ui.literal import literal
from topiclab.ui.messages import attempt, refusals
from topiclab.ui.session import open_copy, open_project, project_id
from topiclab.ui.visitor import visitor

if TYPE_CHECKING:
    from topiclab.projects.project import Project

_LONGEST_LABEL = 40


def show_project_menu(project: "Project") -> None:
    name = project.state.name
    label = name if len(name) <= _LONGEST_LABEL else f"{name[: _LONGEST_LABEL - 1]}…"
    with st.popover(literal(label), icon=":material/folder_open:", key="project-menu"):
        key = f"project-name-{name}"
        st.text_input(
            "Project name", name, 120, key, on_change=attempt, args=(_rename, project, key)
        )
        if st.button("New or other project", icon=":material/add:", width="stretch"):
            open_project("")
        if st.button("Duplicate", icon=":material/content_copy:", width="stretch"):
            from topiclab.projects.copies import duplicate

            copy_id, folder = library.reserve(visitor().key)
            duplicate(project, folder)
            open_copy(copy_id, "topics" if project.trained else "data")
        if st.button("Delete", icon=":material/delete:", width="stretch"):
            confirm_deletion(project_id(), name)
        st.caption("Saved as you go. Anyone who has this page's address can open the project.")


def _rename(project: "Project", key: str) -> None:
    project.update(name=st.session_state[key].strip() or project.state.name)


@st.dialog("Delete this project?")
@refusals()
def confirm_deletion(doomed: str, name: str) -> None:
    st.markdown(
        f"**{literal(name)}** will be removed, with its copy of your texts, its topics and your "
        "edits. This cannot be undone. Your original files are not touched."
    )
    if st.button("Delete for good", type="primary"):
        JOBS.stop_all(library.folder_of(doomed).resolve())
        library.delete(doomed)
        forget_all()
        open_project("")
