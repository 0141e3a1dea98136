"""Which project a browser tab is on. The truth is on disk, and the project's id in the address."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

import streamlit as st

from topiclab.projects import library
from topiclab.ui.navigation import navigate, page, send_to_data
from topiclab.ui.visitor import visitor

if TYPE_CHECKING:
    from topiclab.projects.project import Project

_ID, _PROJECT, _CHOICES_OF = "_project_id", "_project", "_choices_of"
_KEPT_ACROSS_PROJECTS = ("_visitor", _PROJECT)


def project_id() -> str:
    return st.session_state.get(_ID, "")


def load_project() -> "Project | None":
    """Read the project for this run. A change of page empties the address, so it is put back."""
    st.session_state[_PROJECT] = None
    wanted = st.query_params.get("project") or project_id()
    if wanted != project_id():
        _switch(wanted)
    if not wanted:
        return None
    from topiclab.projects.project import Project

    if "project" not in st.query_params:
        st.query_params["project"] = wanted
    st.session_state[_PROJECT] = Project(library.folder_of(wanted))
    return st.session_state[_PROJECT]


def _switch(wanted: str) -> None:
    """One project's choices of topic, column or page mean nothing in another.

    They are dropped on entering the next project, not on leaving: while a widget is still on the
    page, Streamlit takes the loss of its state for a change, and calls it back.
    """
    if wanted and st.session_state.setdefault(_CHOICES_OF, wanted) != wanted:
        for key in [key for key in st.session_state if key not in _KEPT_ACROSS_PROJECTS]:
            del st.session_state[key]
        st.session_state[_CHOICES_OF] = wanted
    st.session_state[_ID] = wanted


def current_project() -> "Project | None":
    if _PROJECT not in st.session_state:
        # On a fresh server, Streamlit runs a linked page without app.py until there is a menu.
        navigate()
        st.rerun()
    return st.session_state[_PROJECT]


def trained_project() -> "Project":
    """The project, if it has topics. Otherwise the page stops and says what to do."""
    project = current_project()
    if project is None or not project.trained:
        pending = project and project.state.pending
        if not pending or pending.action == "read":
            send_to_data("There are no topics yet. Add your texts and press **Find topics**.")
        st.stop()
    return project


def go_to(screen: str) -> NoReturn:
    address = {"project": project_id()} if project_id() else {}
    st.switch_page(page(screen), query_params=address)


def open_project(wanted: str, screen: str = "data") -> NoReturn:
    """Leave for another project, or for none when `wanted` is empty."""
    _switch(wanted)
    go_to(screen)


def open_copy(copy_id: str, screen: str) -> NoReturn:
    """Leave for a duplicate, in which the choices made so far still hold."""
    st.session_state[_CHOICES_OF] = copy_id
    open_project(copy_id, screen)


def start_project(name: str, write_files: Callable[[Path], object]) -> NoReturn:
    """Begin a project from the files that `write_files(folder)` makes, and read them."""
    from topiclab.projects.uploads import add_upload

    start_project_with(name, lambda project: add_upload(project, write_files))


def start_project_with(name: str, fill: Callable[["Project"], object]) -> NoReturn:
    from topiclab.projects.project import Project
    from topiclab.ui.jobs import read

    new_id, folder = library.reserve(visitor().key)
    project = Project.create(folder, name)
    try:
        fill(project)
    except Exception:
        library.delete(new_id)
        raise
    read(project)
    open_project(new_id)
