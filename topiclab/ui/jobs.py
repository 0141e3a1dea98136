"""Starting background jobs, and showing how far they are."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, TypeVar

import streamlit as st

from topiclab.core.edits import ChosenBy
from topiclab.core.errors import TopicLabError
from topiclab.core.ids import digest
from topiclab.core.settings.model import ModelSettings
from topiclab.projects.actions import carry_out, run_task
from topiclab.projects.jobs import JOBS, Job
from topiclab.projects.project import Project
from topiclab.projects.state import Request
from topiclab.projects.task import Task
from topiclab.ui.literal import literal
from topiclab.ui.messages import attempt, show_refusal

Value = TypeVar("Value")

_MAIN = "request"
_PASSWORDS = "_passwords"
_POLL_SECONDS = 0.2
_QUIET_POLL_SECONDS = 1.0
_DOING = {
    "read": "Reading your files",
    "train": "Finding topics",
    "refit": "Finding topics again",
    "split": "Splitting the topic",
}


def request(project: Project, wanted: Request) -> None:
    """Start work that changes the project, in place of any that is under way."""
    if busy(project) == "read" and wanted.action != "read":
        raise TopicLabError("The files are still being read: try again when that has finished.")
    if earlier := JOBS.find(project.folder, _MAIN):
        JOBS.cancel(earlier)
        earlier.ended.wait()
    # Topics that are about to be replaced need no more checking.
    JOBS.stop_behind(project.folder)
    project.update(pending=wanted)
    _submit_request(project, wanted)


def _submit_request(project: Project, wanted: Request) -> Job:
    passwords = st.session_state.get(_PASSWORDS, {})
    return JOBS.submit(project.folder, _MAIN, wanted, carry_out, wanted, passwords)


def read(project: Project, passwords: Mapping[str, str] | None = None) -> None:
    """Read the files again. Passwords are kept for this tab only, never on disk."""
    st.session_state.setdefault(_PASSWORDS, {}).update(passwords or {})
    request(project, Request("read"))


def train(project: Project, settings: ModelSettings, chosen_by: ChosenBy = "user") -> None:
    """Fit the current model's documents with other settings, and adopt the model."""
    request(project, Request("refit", settings, chosen_by))


def busy(project: Project) -> str:
    """The action that is under way, or nothing."""
    return project.state.pending.action if project.state.pending else ""


def show_request(project: Project) -> None:
    """Progress of the project's request, which is taken up again if a restart cut it short."""
    pending = project.state.pending
    job = JOBS.find(project.folder, _MAIN)
    if pending is not None and (job is None or (not job.active and job.key != pending)):
        job = _submit_request(project, pending)
    if job is None:
        return
    if job.state in ("failed", "cancelled"):
        if pending == job.key:
            project.update(pending=None)
        assert isinstance(job.key, Request)
        stopped = f"{_DOING[job.key.action]} was cancelled. The project is as it was before."
        with st.container(horizontal=True, vertical_alignment="center", wrap=False):
            show_refusal(job.message or stopped)
            st.button(
                "Try again", key="request-again", on_click=attempt, args=(request, project, job.key)
            )
            st.button(
                "Dismiss",
                key="request-dismiss",
                on_click=JOBS.dismiss,
                args=(project.folder, _MAIN),
            )
    elif pending is not None:
        with st.container(border=True):
            follow(job, _DOING[pending.action], _MAIN)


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
    task = make(project, *args)
    if (value := project.stored(task)) is not None:
        return value
    slot = _slot(make, args)
    job = JOBS.find(project.folder, slot)
    if job is not None and job.key != task.key:
        job = None
    if job is None and (not start or (behind and busy(project))):
        return None
    if job is None or (job.active and start and not job.stopping):
        job = _submit(project, task.key, make, args, behind)
    key = f"job-{digest(slot, task.key)}"
    if job.active:
        follow(job, label, key, quiet=behind)
        return None
    if job.state == "done" and (value := project.stored(task)) is not None:
        return value
    if job.state == "failed" and behind:
        st.caption(literal(job.message))
    elif job.state == "failed":
        show_refusal(job.message)
    else:
        st.caption(f"{label}: stopped before the end.")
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
        task, job = make(project), JOBS.find(project.folder, _slot(make, ()))
        begun = job is not None and job.key == task.key
        if not (begun or busy(project) or project.result_path(task.name, task.key).exists()):
            _submit(project, task.key, make, (), behind=True)


def _submit(
    project: Project, key: str, make: Callable[..., object], args: tuple[Any, ...], behind: bool
) -> Job:
    return JOBS.submit(project.folder, _slot(make, args), key, run_task, make, args, behind=behind)


def _slot(make: Callable[..., object], args: tuple[Any, ...]) -> str:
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
        st.progress(job.fraction, said)

    # The first drawing is part of the page's own run, which must not be cut short.
    drawn: list[bool] = []
    if quiet:
        progress()
        return
    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        progress()
        st.button(
            "Cancel", key=f"cancel-{key}", on_click=JOBS.cancel, args=(job,), disabled=job.stopping
        )
