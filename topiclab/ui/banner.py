"""Above every screen: how far the project's request is, or why it stopped."""

from functools import partial

import streamlit as st

from topiclab.projects.jobs import JOBS
from topiclab.projects.project import Project
from topiclab.projects.readings import PASSWORD_AGAIN
from topiclab.projects.state import Request
from topiclab.ui.jobs import REQUEST, follow, request, submit_request
from topiclab.ui.messages import attempt, show_refusal
from topiclab.ui.passwords import ask_password

_DOING = {
    "read": "Reading your files",
    "train": "Finding topics",
    "refit": "Finding topics again",
    "split": "Splitting the topic",
}


def show_request(project: Project) -> None:
    """A request that a restart cut short is taken up again."""
    pending = project.state.pending
    job = JOBS.find(project.folder, REQUEST)
    if pending is not None and (job is None or (not job.active and job.key != pending)):
        job = submit_request(project, pending)
    if job is None:
        return
    if job.state in ("failed", "cancelled"):
        if pending == job.key:
            project.update(pending=None)
        assert isinstance(job.key, Request)
        _show_stop(project, job.key, job.message)
    elif pending is not None:
        with st.container(border=True):
            follow(job, _DOING[pending.action], REQUEST)


def _show_stop(project: Project, stopped: Request, reason: str) -> None:
    again, locked = partial(request, project, stopped), reason.endswith(PASSWORD_AGAIN)
    cancelled = f"{_DOING[stopped.action]} was cancelled. The project is as it was before."
    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        show_refusal(reason or cancelled)
        if not locked:
            st.button("Try again", key="request-again", on_click=attempt, args=(again,))
        st.button(
            "Dismiss", key="request-dismiss", on_click=JOBS.dismiss, args=(project.folder, REQUEST)
        )
    if locked:
        ask_password("Password", "password-again", again)
