"""Whose browser this is: its own key, and the owner's token if the launcher gave it one."""

from dataclasses import dataclass

import streamlit as st

from topiclab.projects import library

_YEAR_SECONDS = 365 * 24 * 3600


@dataclass(frozen=True)
class Visitor:
    key: str
    token: str


def visitor() -> Visitor:
    if "_visitor" not in st.session_state:
        key = str(st.context.cookies.get("topiclab_visitor", ""))
        tokens = (st.query_params.get("token", ""), st.context.cookies.get("topiclab_token", ""))
        st.session_state["_visitor"] = Visitor(
            key if library.is_key(key) else library.new_key(),
            next((token for token in map(str, tokens) if library.is_owner(token)), ""),
        )
    return st.session_state["_visitor"]


def remember_visitor() -> None:
    """Move the secrets to cookies, so that an address that is shared never holds the token."""
    known = visitor()
    st.query_params.pop("token", None)
    attributes = f"path=/; max-age={_YEAR_SECONDS}; samesite=strict"
    secure = "(location.protocol === 'https:' ? '; secure' : '')"
    script = "".join(
        f"document.cookie = 'topiclab_{name}={value}; {attributes}' + {secure};"
        for name, value in (("visitor", known.key), ("token", known.token))
        if value
    )
    with st.container(key="unseen"):
        st.html(f"<script>{script}</script>", unsafe_allow_javascript=True)
