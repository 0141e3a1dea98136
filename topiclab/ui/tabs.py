"""Tabs of which only the open one runs."""

from collections.abc import Callable, Mapping
from typing import Any

import streamlit as st

from topiclab.ui.messages import refusals


def show_tabs(sections: Mapping[str, Callable[..., object]], key: str, *args: Any) -> None:
    """Call the open tab's section with `args`. A refusal is shown inside the tab."""
    tabs = st.tabs(list(sections), on_change="rerun", key=key)
    for tab, show in zip(tabs, sections.values(), strict=True):
        if tab.open:
            with tab, refusals():
                show(*args)
