"""Controls whose change makes the worker read the project's files again."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import streamlit as st

from topiclab.core.errors import TopicLabError
from topiclab.core.ids import digest
from topiclab.core.settings.reading import FileSettings
from topiclab.projects.actions import uploads
from topiclab.projects.project import Project
from topiclab.ui import jobs
from topiclab.ui.messages import attempt


def can_reread(project: Project) -> bool:
    """Projects from the command line or from a saved file do not hold their originals."""
    try:
        return bool(uploads(project))
    except TopicLabError:
        return False


def stored_as(name: object, stored: object, save: Callable[[Any], None]) -> dict[str, Any]:
    """Widget arguments. The key follows the stored value, so the project is what shows."""
    key = f"data-{digest(name, stored)}"

    def changed() -> None:
        value = st.session_state.get(key, stored)
        # Streamlit can also call back for a widget that was just replaced, with its old value.
        if digest(value) != digest(stored):
            attempt(save, value)

    return {"key": key, "on_change": changed}


def read_setting(project: Project, field: str) -> dict[str, Any]:
    """Widget arguments for a field of the project's `ReadSettings`."""
    stored = getattr(project.state.read, field)
    return stored_as(field, stored, lambda value: reread(project, **{field: value}))


def file_setting(project: Project, name: str, field: str) -> dict[str, Any]:
    """Widget arguments for a field of one file's `FileSettings`."""

    def save(value: Any) -> None:
        own = _corrections(project, name)
        if field == "sheet":
            own = replace(own, header_row=None)
        reread(project, files={**project.state.read.files, name: replace(own, **{field: value})})

    return stored_as((name, field), getattr(_corrections(project, name), field), save)


def _corrections(project: Project, name: str) -> FileSettings:
    return project.state.read.files.get(name, FileSettings())


def reread(project: Project, **changes: Any) -> None:
    project.change(lambda state: replace(state, read=replace(state.read, **changes)))
    jobs.read(project)
