"""Starting background jobs, and showing how far they are."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

import streamlit as st

from topiclab.core.edits import ChosenBy
from topiclab.core.errors import TopicLabError
from topiclab.core.ids import digest
from topiclab.core.settings.model import ModelSettings
from topiclab.core.settings.reading import ReadSettings
from topiclab.projects.actions import carry_out, run_task
from topiclab.projects.jobs import JOBS, Job
from topiclab.projects.project import Project
from topiclab.projects.state import Request
from topiclab.projects.task import Task
from topiclab.ui.literal import literal
from topiclab.ui.messages import attempt, show_refusal
from topiclab.ui.passwords import given_passwords
from topiclab.ui.slots import slot

Value = TypeVar("Value")

REQUEST = "request"
_POLL_SECONDS = 0.2
_QUIET_POLL_SECONDS = 1.0


def request(project: Project, wanted: Request) -> None:
    """Start work that changes the project, in place of any that is under way."""
    if busy(project) == "read" and wanted.action != "read":
        raise TopicLabError("The files are still being read: try again when that has finished.")
    if earlier := JOBS.find(project.folder, REQUEST):
        JOBS.cancel(earlier)
        earlier.ended.wait()
    # Topics that are about to be replaced need no more checking.
    JOBS.stop_behind(project.folder)
    project.update(pending=wanted)
    submit_request(project, wanted)


def submit_request(project: Project, wanted: Request) -> Job:
    return JOBS.submit(project.folder, REQUEST, wanted, carry_out, wanted, given_passwords())


def read(project: Project, settings: ReadSettings | None = None) -> None:
    request(project, Request("read", read=settings or read_settings(project)))


def read_settings(project: Project) -> ReadSettings:
    """Those of the reading that is under way, or else of the last one."""
    pending = project.state.pending
    return pending.read if pending and pending.read else project.state.read


def train(project: Project, settings: ModelSettings, chosen_by: ChosenBy = "user") -> None:
    """Fit the current model's documents with other settings, and adopt the model."""
    request(project, Request("refit", settings, chosen_by))


def busy(project: Project) -> str:
    """The action that is under way, or nothing."""
    return project.state.pending.action if project.state.pending else ""


def awaited(
    project: Project,
    make: Callable[..., Task[Value]],
    *args: Any,
    label: str = "Working",
    start: bool = True,
    behind: bool = False,
) -> Value | None:
    """The stored value of `make(project, *args)`; else None, with the job's progress on the page.

    The page runs again when the value is there. Without `start`, a job is followed but not begun.
    A job `behind` is one that nobody asked for: it has low priority, and a caption for progress.
    """
    # The progress has its place even once it is gone, so that nothing below it is built anew.
    task, place = make(project, *args), st.container()
    if (value := project.stored(task)) is not None:
        return value
    job = JOBS.find(project.folder, _kind(make, args))
    if job is not None and job.key != task.key:
        job = None
    if job is None and (not start or (behind and busy(project))):
        return None
    if job is None or (job.active and start and not job.stopping):
        job = _submit(project, task.key, make, args, behind)
    key = f"job-{digest(_kind(make, args), task.key)}"
    if job.active:
        with place:
            follow(job, label, key, quiet=behind)
        return None
    if job.state == "done" and (value := project.stored(task)) is not None:
        return value
    with place:
        if job.state != "failed":
            st.caption(f"{label}: stopped before the end.")
        elif behind:
            st.caption(literal(job.message))
        else:
            show_refusal(job.message)
        st.button(
            "Try again",
            key=key,
            type="tertiary" if behind else "secondary",
            on_click=attempt,
            args=(_submit, project, task.key, make, args, behind),
        )
    return None


def prefetch(project: Project, make: Callable[[Project], Task[Any]]) -> None:
    """Compute, unseen and behind, what another screen is about to need."""
    with suppress(TopicLabError):
        task, job = make(project), JOBS.find(project.folder, _kind(make, ()))
        begun = job is not None and job.key == task.key
        if not (begun or busy(project) or project.result_path(task.name, task.key).exists()):
            _submit(project, task.key, make, (), behind=True)


def _submit(
    project: Project, key: str, make: Callable[..., object], args: tuple[Any, ...], behind: bool
) -> Job:
    return JOBS.submit(project.folder, _kind(make, args), key, run_task, make, args, behind=behind)


def _kind(make: Callable[..., object], args: tuple[Any, ...]) -> str:
    return digest(make.__module__, make.__qualname__, args)


def follow(job: Job, label: str, key: str, quiet: bool = False) -> None:
    """Show a job's progress, and run the page again when it ends."""

    @st.fragment(run_every=_QUIET_POLL_SECONDS if quiet else _POLL_SECONDS)
    def progress() -> None:
        if not job.active and drawn:
            st.rerun()
        drawn.append(True)
        if quiet:
            st.caption(f":material/progress_activity: {label}… {job.fraction:.0%}")
            return
        step = "Waiting for other work to finish" if job.state == "waiting" else job.message
        said = f"**{label}**" + (f" · {literal(step)}" if step and step != label else "")
        with st.container(horizontal=True, vertical_alignment="center", wrap=False):
            st.progress(job.fraction, said)
            st.button(
                "Cancel",
                key=f"cancel-{key}",
                on_click=JOBS.cancel,
                args=(job,),
                disabled=job.stopping,
            )

    # The first drawing is part of the page's own run, which must not be cut short.
    drawn: list[bool] = []
    # The browser can drop a fragment for a moment, which must not move its neighbours.
    with slot():
        progress()
