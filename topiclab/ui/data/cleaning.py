"""The language, the rows to use and the cleaning options."""

from dataclasses import fields

import streamlit as st

from topiclab.core.prepared import Prepared
from topiclab.core.prose import counted
from topiclab.core.settings.text import TextSettings
from topiclab.projects.project import Project
from topiclab.projects.tasks.training import preparation
from topiclab.text.languages import LANGUAGES, UNKNOWN, language_code
from topiclab.ui.data.cleaning_options import show_options
from topiclab.ui.data.row_choice import show_row_choice
from topiclab.ui.data.text_setting import change_text, text_setting
from topiclab.ui.messages import attempt, refusals

_NOT_OPTIONS = ("language", "filters", "sample_size", "sample_by")


def show_cleaning(project: Project) -> None:
    corpus = project.corpus()
    if not len(corpus) or not corpus.columns.text:
        return
    settings, usual = project.state.text, TextSettings()
    prepared = project.stored(preparation(project))
    st.subheader("Cleaning", anchor=False)
    _show_language(project, prepared)

    narrowed = bool(settings.filters or settings.sample_size)
    rows = st.expander(
        "Use only some rows: filter or sample",
        expanded=narrowed,
        icon=":material/filter_alt:",
        key="cleaning-rows",
        on_change="rerun",
    )
    if rows.open:
        with rows, refusals():
            show_row_choice(project)

    changed = {
        field.name: getattr(usual, field.name)
        for field in fields(TextSettings)
        if field.name not in _NOT_OPTIONS
        and getattr(settings, field.name) != getattr(usual, field.name)
    }
    options = st.expander(
        "Cleaning options", icon=":material/tune:", key="cleaning-options", on_change="rerun"
    )
    if options.open:
        with options, refusals():
            show_options(project, prepared)
    if changed:
        with st.container(horizontal=True, vertical_alignment="center"):
            st.caption(f"You have changed {counted(len(changed), 'option')}.", width="content")
            st.button(
                "Back to the defaults",
                type="tertiary",
                size="small",
                on_click=attempt,
                args=(change_text, project),
                kwargs=changed,
            )


def _language_shown(chosen: str | None) -> str:
    return language_code(chosen) if chosen else ""


def _show_language(project: Project, prepared: Prepared | None) -> None:
    chosen = project.state.text.language
    codes = ["", *sorted(LANGUAGES, key=lambda code: (code == UNKNOWN, LANGUAGES[code]))]
    with st.container(horizontal=True, vertical_alignment="bottom"):
        st.selectbox(
            "Language",
            format_func=lambda code: LANGUAGES[code].capitalize() if code else "Detect it",
            help="It decides which words are stop words, and which are forms of one word.",
            width=260,
            **text_setting(project, "language", lambda code: code or None, _language_shown, codes),
        )
        if prepared is not None and not chosen:
            from topiclab.text.describe import languages_in_words

            st.markdown(f"Detected: **{languages_in_words(prepared.preparation)}**")
