"""Places on the page that stay where they are.

Streamlit knows an element by its position. When one above it comes or goes, it is built anew, and
loses its half-typed text, its zoom or its full screen.
"""

from collections.abc import Iterator
from contextlib import contextmanager

import streamlit as st

from topiclab.ui.messages import refusals


@contextmanager
def slot() -> Iterator[None]:
    """One position, whether it holds several elements, a refusal or nothing. Also a decorator."""
    with st.container(), refusals():
        yield
