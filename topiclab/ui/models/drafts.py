"""Widgets whose truth is the project's drafted model settings."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import streamlit as st

from topiclab.core.settings.model import ModelSettings
from topiclab.projects.project import Project
from topiclab.ui.messages import attempt


def redraft(project: Project, step: Callable[[ModelSettings], ModelSettings]) -> None:
    attempt(project.change, lambda state: replace(state, model=step(state.model)))


def bound(
    project: Project, key: str, value: object, step: Callable[[ModelSettings, Any], ModelSettings]
) -> dict[str, Any]:
    """A widget's arguments, so that it shows `value` and saves `step(settings, new value)`."""
    st.session_state[key] = value
    return {
        "key": key,
        "on_change": lambda: redraft(project, lambda model: step(model, st.session_state[key])),
    }
