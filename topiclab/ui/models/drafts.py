"""Widgets that read and write the project's drafted model settings."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from topiclab.core.settings.model import ModelSettings
from topiclab.projects.project import Project
from topiclab.ui.binding import bound
from topiclab.ui.messages import attempt


def redraft(project: Project, step: Callable[[ModelSettings], ModelSettings]) -> None:
    attempt(project.change, lambda state: replace(state, model=step(state.model)))


def drafted(
    project: Project,
    name: str,
    shown: object,
    step: Callable[[ModelSettings, Any], ModelSettings],
    options: Sequence[Any] | None = None,
) -> dict[str, Any]:
    """Widget arguments that save `step(settings, entered value)`."""

    def save(entered: Any) -> None:
        redraft(project, lambda model: step(model, entered))

    return bound(name, shown, save, options)
