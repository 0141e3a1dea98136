"""Widgets that read and write the project's `TextSettings`."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from topiclab.projects.project import Project
from topiclab.ui.data.rereading import stored_as


def change_text(project: Project, **changes: Any) -> None:
    project.change(lambda state: replace(state, text=replace(state.text, **changes)))


def text_setting(
    project: Project, field: str, convert: Callable[[Any], object] = lambda value: value
) -> dict[str, Any]:
    """Widget arguments for one field. `convert` turns the widget's value into the field's."""

    def save(value: Any) -> None:
        change_text(project, **{field: convert(value)})

    return stored_as(("text", field), getattr(project.state.text, field), save)
