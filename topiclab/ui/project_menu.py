"""Rename, duplicate, delete or leave a project."""

from typing import TYPE_CHECKING

import streamlit as st

from topiclab.core.memo import forget_all
from topiclab.projects import library
from topiclab.projects.jobs import JOBS
from topiclab.ui.binding import bound
from topiclab.ui.literal import literal
from topiclab.ui.messages import refusals
from topiclab.ui.session import open_copy, open_project, project_id
from topiclab.ui.visitor import visitor

if TYPE_CHECKING:
    from topiclab.projects.project import Project

_LONGEST_LABEL = 40
_LONGEST_NAME = 120


def show_project_menu(project: "Project") -> None:
    # This loads the numerical libraries, which the first paint does without.
    from topiclab.figures.formats import shortened

    def rename(typed: str) -> None:
        project.update(name=typed.strip() or name)

    name = project.state.name
    label = literal(shortened(name, _LONGEST_LABEL))
    with st.popover(label, icon=":material/folder_open:", key="project-menu"):
        naming = bound("project-name", name, rename)
        st.text_input("Project name", max_chars=max(_LONGEST_NAME, len(name)), **naming)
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
