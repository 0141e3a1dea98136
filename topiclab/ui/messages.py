"""Refusals, shown as messages."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import streamlit as st

from topiclab.core.errors import TopicLabError
from topiclab.ui.literal import literal

_KEPT = "_refusal"


def show_refusal(message: object) -> None:
    st.warning(literal(message), icon=":material/info:")


@contextmanager
def refusals() -> Iterator[None]:
    """Show a refusal in place and go on. Also a decorator, which every fragment needs."""
    try:
        yield
    except TopicLabError as error:
        show_refusal(error)


def attempt(action: Callable[..., object], *args: Any, **kwargs: Any) -> None:
    """For callbacks, which run before the page: a refusal is kept for the top of the page."""
    try:
        action(*args, **kwargs)
    except TopicLabError as error:
        st.session_state[_KEPT] = str(error)


def show_kept_refusal() -> None:
    if message := st.session_state.pop(_KEPT, ""):
        show_refusal(message)
