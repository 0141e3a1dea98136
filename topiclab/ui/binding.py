"""Widgets whose truth is the project on disk, whichever tab or undo changed it last."""

import secrets
from collections.abc import Callable, Sequence
from typing import Any

import streamlit as st

from topiclab.core.ids import digest
from topiclab.ui.messages import attempt

_KEYS = "_bound-keys"


def bound(
    name: str, shown: Any, save: Callable[[Any], object], options: Sequence[Any] | None = None
) -> dict[str, Any]:
    """Arguments for a widget that shows `shown`, and calls `save` with what the user enters.

    With `options` it is a choice: of several, if `shown` is a list.

    The widget lasts, with its focus and half-typed text, for as long as it holds `shown`. Else a
    new one takes its place. Setting its state instead is not safe: when a run is cut short the
    browser never hears of it, and later reports its own value as the user's.
    """
    keys = st.session_state.setdefault(_KEYS, {})
    key = keys.get(name, name)
    if key not in st.session_state or digest(st.session_state[key]) != digest(shown):
        key = keys[name] = f"{name}-{secrets.token_hex(4)}"

    def changed() -> None:
        value = st.session_state.get(key, shown)
        # Streamlit can also call back for a widget that has just gone, with its old value.
        if digest(value) != digest(shown):
            attempt(save, value)

    arguments = {"key": key, "on_change": changed}
    if options is None:
        return arguments | {"value": shown}
    if isinstance(shown, list):
        return arguments | {"options": options, "default": shown}
    index = None if shown is None else options.index(shown)
    return arguments | {"options": options, "index": index}


def clearable(arguments: dict[str, Any]) -> dict[str, Any]:
    """A bound number may be emptied only if it starts empty, so it is set on every run."""
    st.session_state[arguments["key"]] = arguments["value"]
    return arguments | {"value": None}
