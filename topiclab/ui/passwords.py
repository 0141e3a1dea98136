"""The passwords of PDFs. They are held for one browser tab, and never reach the disk."""

from collections.abc import Callable

import streamlit as st

from topiclab.ui.messages import attempt

_GIVEN = "_passwords"


def given_passwords() -> dict[str, str]:
    """Keyed by themselves, since each is tried on every locked file."""
    passwords: dict[str, str] = st.session_state.setdefault(_GIVEN, {})
    return passwords


def ask_password(label: str, key: str, read_again: Callable[[], object]) -> None:
    def unlock() -> None:
        given_passwords()[st.session_state[key]] = st.session_state[key]
        attempt(read_again)

    with (
        st.form(f"form-{key}", clear_on_submit=True),
        st.container(horizontal=True, vertical_alignment="bottom"),
    ):
        st.text_input(
            label,
            type="password",
            key=key,
            autocomplete="off",
            help="The password is not saved. The text that it unlocks is saved in the project.",
        )
        st.form_submit_button("Unlock", icon=":material/lock_open:", on_click=unlock)
