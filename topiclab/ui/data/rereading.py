"""Controls whose change makes the worker read the project's files again."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from topiclab.core.ids import digest
from topiclab.core.settings.reading import FileSettings
from topiclab.projects.project import Project
from topiclab.ui import jobs
from topiclab.ui.binding import bound


def reread(project: Project, **changes: Any) -> None:
    jobs.read(project, replace(jobs.read_settings(project), **changes))


def read_setting(
    project: Project, field: str, options: Sequence[str] | None = None
) -> dict[str, Any]:
    """Widget arguments for a field of the project's `ReadSettings`."""
    shown = getattr(jobs.read_settings(project), field)
    return bound(f"read-{field}", shown, lambda value: reread(project, **{field: value}), options)


def file_setting(project: Project, name: str, field: str, options: Sequence[Any]) -> dict[str, Any]:
    """Widget arguments for a field of one file's `FileSettings`."""
    files = jobs.read_settings(project).files
    own = files.get(name, FileSettings())

    def save(value: Any) -> None:
        kept = replace(own, header_row=None) if field == "sheet" else own
        reread(project, files={**files, name: replace(kept, **{field: value})})

    return bound(f"file-{digest(name)}-{field}", getattr(own, field), save, options)
