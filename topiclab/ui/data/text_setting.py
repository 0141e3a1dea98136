"""Widgets that read and write the project's `TextSettings`."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from topiclab.projects.project import Project
from topiclab.ui.binding import bound


def change_text(project: Project, **changes: Any) -> None:
    project.change(lambda state: replace(state, text=replace(state.text, **changes)))


def text_setting(
    project: Project,
    field: str,
    parse: Callable[[Any], object] = lambda entered: entered,
    show: Callable[[Any], object] = lambda stored: stored,
    options: Sequence[Any] | None = None,
) -> dict[str, Any]:
    """Widget arguments for one field. `parse` and `show` convert to the field's value and back."""

    def save(entered: Any) -> None:
        change_text(project, **{field: parse(entered)})

    return bound(f"text-{field}", show(getattr(project.state.text, field)), save, options)
