"""Search by words, topic, group and date."""

from dataclasses import replace

import numpy as np
import streamlit as st

from topiclab.analysis.document_search import Search, clearest_first, find_documents, search_words
from topiclab.core.arrays import Dates
from topiclab.core.errors import TopicLabError
from topiclab.core.memo import remembered
from topiclab.core.result import Result
from topiclab.figures.documents import topic_labels
from topiclab.projects.project import Project
from topiclab.ui.documents.listing import show_rows
from topiclab.ui.documents.reader import Focus
from topiclab.ui.literal import literal
from topiclab.ui.messages import show_refusal

_MOST_VALUES = 1000


def _with_group(search: Search, result: Result) -> Search:
    corpus = result.corpus
    if (column := corpus.columns.group) is None:
        return search
    options = remembered(
        ("group values", corpus.id, column),
        lambda: sorted(corpus.table[column].value_counts().index[:_MOST_VALUES], key=str.casefold),
    )
    values = st.multiselect(
        literal(column),
        options,
        format_func=lambda value: value or "(blank)",
        placeholder="Any",
        key=f"search-group-{column}",
    )
    return replace(search, column=column, values=tuple(values))


def _dates(project: Project) -> Dates | None:
    """The other filters still work when the dates cannot be read."""
    try:
        return project.dates()
    except TopicLabError as error:
        show_refusal(error)
        return None


def _with_days(search: Search, dates: Dates | None) -> Search:
    if dates is None or np.isnat(dates).all():
        return search
    first, last = (end(dates).astype("datetime64[D]").item() for end in (np.nanmin, np.nanmax))
    days = st.date_input(
        "Dates", [], first, last, key=f"search-days-{first}-{last}", format="YYYY-MM-DD"
    )
    first_day, last_day = (*days, None, None)[:2]
    return replace(search, first_day=first_day, last_day=last_day)


def show_search(project: Project) -> None:
    result, dates = project.result(), _dates(project)
    labels = topic_labels(result)
    with st.container(horizontal=True):
        typed = st.text_input(
            "Words",
            key="search-words",
            placeholder='words or "a phrase"',
            icon=":material/search:",
            help="Finds documents that have all of these. “delay” also finds “delayed”.",
        )
        topics = st.multiselect(
            "Main topic",
            list(labels),
            format_func=labels.__getitem__,
            placeholder="Any",
            key="search-topics",
        )
        search = _with_days(_with_group(Search(search_words(typed), tuple(topics)), result), dates)
    columns = result.corpus.columns
    missing = [
        name for name, column in (("group", columns.group), ("date", columns.date)) if not column
    ]
    if missing:
        st.caption(f"To search by {' or '.join(missing)}, choose that column on the Data screen.")
    rows = find_documents(result, search, dates)
    rows = clearest_first(result, rows) if topics else rows
    show_rows(result, rows, "search", Focus(search.words))
