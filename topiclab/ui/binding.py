"""Widgets whose truth is the project on disk, whichever tab or undo changed it last."""

from collections.abc import Callable
from typing import Any

import streamlit as st

from topiclab.core.ids import digest
from topiclab.ui.messages import attempt


def bound(key: str, shown: object, save: Callable[[Any], object]) -> dict[str, Any]:
    """Arguments for a widget that shows `shown`, and calls `save` with what the user enters."""
    # Setting it on every run would wipe out what is being typed when a background job ends.
    if key not in st.session_state or digest(st.session_state[key]) != digest(shown):
        st.session_state[key] = shown

    def changed() -> None:
        value = st.session_state.get(key, shown)
        # Streamlit can also call back for a widget that has just gone, with its old value.
        if digest(value) != digest(shown):
            attempt(save, value)

    return {"key": key, "on_change": changed}
