"""Correcting one topic: name, note, merge, split, set aside, ignore words."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from topiclab.analysis.terms import top_terms
from topiclab.core.edits import Edit, Merge, Note, Rename, Restore, SetAside
from topiclab.core.ids import digest
from topiclab.core.result import Topic
from topiclab.projects.editing import edit
from topiclab.projects.project import Project
from topiclab.projects.state import Request
from topiclab.ui import jobs
from topiclab.ui.binding import bound
from topiclab.ui.literal import literal
from topiclab.ui.messages import attempt
from topiclab.ui.topics.chooser import CHOSEN

_LONGEST_NAME = 120
_OFFERED_WORDS = 30


def show_controls(project: Project, topic: Topic) -> None:
    # What was typed or ticked for one topic means nothing for another, or after a refit.
    scope = digest(project.result().weights_id, topic.number)
    st.text_input(
        f"Name of topic {topic.number}",
        max_chars=max(_LONGEST_NAME, len(topic.name)),
        icon=":material/edit:",
        **bound(f"name-{scope}", topic.name, partial(_rename, project, topic)),
    )
    busy = bool(jobs.busy(project))
    with st.container(horizontal=True, gap="xsmall"):
        _show_note(project, topic, scope)
        _show_merge(project, topic, scope, busy)
        merged = len(topic.members) > 1
        st.button(
            "Unmerge" if merged else "Split",
            icon=":material/call_split:",
            help="Back to the topics it was made of" if merged else "Divide this topic in two",
            disabled=busy,
            on_click=attempt,
            args=(jobs.request, project, Request("split", topic=topic.number)),
        )
        st.button(
            "Set aside",
            icon=":material/visibility_off:",
            help="Hide it everywhere. Its documents count as having no clear topic.",
            disabled=busy,
            on_click=attempt,
            args=(edit, project, SetAside(topic.number)),
        )
        _show_ignore(project, topic, scope, busy)
    if topic.note:
        st.text(topic.note)


def _rename(project: Project, topic: Topic, typed: str) -> None:
    if (name := " ".join(typed.split())) != topic.name:
        edit(project, Rename(topic.number, name))


def _edit_from(project: Project, key: str, make: Callable[..., Edit]) -> None:
    entry = make(st.session_state.pop(key))
    attempt(edit, project, entry)
    if isinstance(entry, Merge):
        st.session_state[CHOSEN] = min(entry.topics)


def _show_note(project: Project, topic: Topic, scope: str) -> None:
    key = f"note-{scope}-{digest(topic.note)}"
    with (
        st.popover("Note", icon=":material/sticky_note_2:", key=f"open-{key}"),
        st.form(f"form-{key}", border=False, width=360),
    ):
        st.text_area("What is this topic about?", topic.note, key=key)
        st.form_submit_button(
            "Save note",
            on_click=_edit_from,
            args=(project, key, lambda text: Note(topic.number, text.strip())),
        )


def _show_merge(project: Project, topic: Topic, scope: str, busy: bool) -> None:
    result = project.result()
    others = {other.number: other.label for other in result.topics if other != topic}
    key = f"merge-{scope}"
    with (
        st.popover("Merge", icon=":material/call_merge:", disabled=busy, key=f"open-{key}"),
        st.form(f"form-{key}", border=False, width=360),
    ):
        st.multiselect("Merge with", others, format_func=others.__getitem__, key=key)
        st.form_submit_button(
            "Merge topics",
            on_click=_edit_from,
            args=(project, key, lambda numbers: Merge((topic.number, *numbers))),
        )


def _show_ignore(project: Project, topic: Topic, scope: str, busy: bool) -> None:
    key = f"ignore-{scope}"

    def refit() -> None:
        if words := tuple(st.session_state[key]):
            attempt(jobs.request, project, Request("refit", ignore=words))

    with (
        st.popover(
            "Ignore words", icon=":material/block:", disabled=busy, key=f"open-{key}-{busy}"
        ),
        st.form(f"form-{key}", border=False, width=360),
    ):
        terms = top_terms(project.result(), topic.number, _OFFERED_WORDS)["term"]
        st.multiselect("Words to leave out of every topic", terms, key=key, accept_new_options=True)
        st.form_submit_button("Ignore and refit", on_click=refit)


def show_set_aside(project: Project) -> None:
    for topic in project.result().set_aside:
        with st.container(horizontal=True, vertical_alignment="center", wrap=False):
            st.caption(f"Set aside: {literal(topic.label)}", width="stretch")
            st.button(
                "Bring back",
                key=f"restore-{topic.number}",
                type="tertiary",
                size="small",
                on_click=attempt,
                args=(edit, project, Restore(topic.number)),
            )
