"""The guessed roles of the columns, for the user to confirm or change."""

from dataclasses import replace
from typing import Any

import numpy as np
import streamlit as st

from topiclab.core.corpus import Corpus
from topiclab.core.memo import remembered
from topiclab.core.prose import counted
from topiclab.projects.project import Project
from topiclab.projects.state import ProjectState
from topiclab.reading.columns import unclear_date
from topiclab.reading.dates import parse_dates
from topiclab.ui.binding import bound
from topiclab.ui.literal import literal

_DATES_CHECKED = 20_000
_LONGEST_LABEL = 80


def show_columns(project: Project) -> None:
    corpus = project.corpus()
    if not len(corpus):
        return
    chosen, names = corpus.columns, list(corpus.table.columns)

    def label(name: str) -> str:
        text = f"{name}: {corpus.descriptions[name]}" if name in corpus.descriptions else name
        return text if len(text) <= _LONGEST_LABEL else f"{names.index(name) + 1}. {_cut(text)}"

    st.subheader("Columns", anchor=False)
    text, date, group = st.columns([4, 3, 3])
    text.multiselect(
        "Text to find topics in",
        format_func=label,
        placeholder="Choose the column with the text",
        help="Choose several, such as a title and an abstract, to read them as one text.",
        select_all=False,
        wrap=True,
        **_role(project, corpus, "text", names),
    )
    for column, role, title, purpose in (
        (date, "date", "Date (optional)", "Dates or years, to follow the topics over time."),
        (group, "group", "Group (optional)", "Categories to compare, such as region or party."),
    ):
        column.selectbox(
            title,
            format_func=lambda name: label(name) if name else "(none)",
            help=purpose,
            **_role(project, corpus, role, ["", *names]),
        )
    text.caption(_about_text(corpus))
    if chosen.group is not None:
        group.caption(_about_groups(corpus, chosen.group))
    if chosen.date is not None:
        _show_dates(project, corpus, chosen.date, date)


def _cut(text: str) -> str:
    """A survey's long names often differ only at the end."""
    return f"{text[: _LONGEST_LABEL // 2]}…{text[-_LONGEST_LABEL // 2 :]}"


def _role(project: Project, corpus: Corpus, role: str, options: list[Any]) -> dict[str, Any]:
    def save(value: Any) -> None:
        changes: dict[str, Any] = {role: tuple(value) if role == "text" else value}
        if value == "":
            changes[role] = None
        if role == "date":
            changes["day_first"] = None

        def step(state: ProjectState) -> ProjectState:
            # The files may have been read again since this was drawn, into other columns.
            if state.corpus != corpus.id:
                return state
            return replace(state, columns=replace(state.columns, **changes))

        project.change(step)

    chosen = getattr(corpus.columns, role)
    shown = list(chosen) if role == "text" else chosen if role == "day_first" else chosen or ""
    return bound(f"role-{corpus.id}-{role}", shown, save, options)


def _about_text(corpus: Corpus) -> str:
    if not corpus.columns.text:
        return ":orange[No column is chosen. Choose one that holds sentences.]"
    blanks = [(corpus.table[name] == "").to_numpy() for name in corpus.columns.text]
    if empty := int(np.logical_and.reduce(blanks).sum()):
        return f"No text in {counted(empty, 'row')}: kept in place, without a topic."
    return "Every row has text."


def _about_groups(corpus: Corpus, name: str) -> str:
    def count() -> int:
        return int((corpus.table[name].drop_duplicates() != "").sum())

    return counted(remembered(("group count", corpus.id, name), count), "group") + "."


def _show_dates(project: Project, corpus: Corpus, name: str, caption: Any) -> None:
    day_first = corpus.columns.day_first
    example = remembered(("unclear date", corpus.id, name), lambda: unclear_date(corpus, name))
    if example:
        with st.container(border=True):
            st.radio(
                f"Which comes first in dates such as **{literal(example)}**?",
                format_func=lambda first: "The day (31/12)" if first else "The month (12/31)",
                horizontal=True,
                **_role(project, corpus, "day_first", [True, False]),
            )
        if day_first is None:
            caption.caption(":orange[Trends over time need the answer below.]")
            return
    key = ("date summary", corpus.id, name, day_first)
    caption.caption(remembered(key, lambda: _about_dates(corpus, name)))


def _about_dates(corpus: Corpus, name: str) -> str:
    step = -(-len(corpus) // _DATES_CHECKED)
    # A sample may miss the dates that settle the order, so it shows only years.
    order = corpus.columns.day_first if step == 1 else True
    dates = parse_dates(corpus.table[name].iloc[::step], order)
    known = dates[~np.isnat(dates)]
    if not len(known):
        return ":orange[This column holds no dates.]"
    years_only = step > 1 or (known == known.astype("datetime64[Y]")).all()
    spelling = "%Y" if years_only else "%d %b %Y"
    first, last = (f"{date.item():{spelling}}".lstrip("0") for date in (known.min(), known.max()))
    span = first if first == last else f"{first} to {last}"
    missing = len(dates) - len(known)
    if step > 1:
        return f"{span} in a sample" + (
            f"; {missing / len(dates):.1%} undated." if missing else "."
        )
    return span + (f"; no date in {counted(missing, 'row')}." if missing else ".")
