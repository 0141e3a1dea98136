"""A paged table of documents, with the chosen one open beneath it."""

import zlib
from collections.abc import Sequence
from functools import partial
from math import ceil
from typing import Any

import numpy as np
import pandas as pd
import streamlit as st

from topiclab.analysis.close_reading import keywords
from topiclab.analysis.document_search import main_weights
from topiclab.core.arrays import Ints
from topiclab.core.ids import digest
from topiclab.core.prepared import Exclusion
from topiclab.core.prose import counted
from topiclab.core.result import Result
from topiclab.figures.documents import excerpt, short_source, topic_labels
from topiclab.figures.palette import topic_colour
from topiclab.projects.project import Project
from topiclab.reports.csv_file import csv_bytes
from topiclab.reports.tables import documents_table
from topiclab.ui.charts import offer_download
from topiclab.ui.documents.reader import NO_FOCUS, Focus, show_reader, show_similar
from topiclab.ui.messages import refusals

PAGE_ROWS = 10
_LEAD_IN = 40


def show_documents(project: Project, rows: Sequence[int] | Ints, key: str) -> None:
    """List these rows of the corpus in the order given, and open the one that is clicked."""
    show_rows(project.result(), np.asarray(rows, dtype=np.int64), key)


def _excerpt(result: Result, row: int, focus: Focus) -> str:
    text = result.corpus.texts.iat[row]
    return excerpt(text, max(focus.position(row, text) - _LEAD_IN * bool(focus.words), 0))


def _page_table(result: Result, rows: Ints, focus: Focus) -> pd.DataFrame:
    labels = topic_labels(result)
    return pd.DataFrame(
        {
            "Document": [short_source(result, row) for row in rows],
            "Main topic": [[labels[number]] for number in result.main_topic[rows]],
            "Share": main_weights(result, rows).astype(float).round(3 if result.signed else 2),
            "Keywords": [
                Exclusion(result.exclusions[row]).reason or ", ".join(keywords(result, row))
                for row in rows
            ],
            "Text": [_excerpt(result, row, focus) for row in rows],
        }
    )


def _column_config(result: Result) -> dict[str, Any]:
    column, labels = st.column_config, topic_labels(result)
    colours = [topic_colour(number) for number in labels]
    own_words = "The document's own words that weigh most in its main topic."
    weight = column.NumberColumn("Weight", format="%.3f", width=70)
    share = column.NumberColumn(format="percent", step=0.01, width=60)
    return {
        "Document": column.TextColumn(width=85 if short_source(result, 0)[:4] == "Row " else 170),
        "Main topic": column.MultiselectColumn(options=labels.values(), color=colours, width=210),
        "Share": weight if result.signed else share,
        "Keywords": column.TextColumn(width=210, help=own_words),
        "Text": column.TextColumn(width=480),
    }


def _csv(result: Result, rows: Ints | slice) -> bytes:
    return csv_bytes(documents_table(result, rows))


def _show_count(result: Result, rows: Ints, key: str) -> None:
    total = len(result.corpus)
    some = f"{len(rows):,} of " if len(rows) < total else ""
    st.markdown(f"**{some}{counted(total, 'document')}**")
    st.space("stretch")
    if len(rows) < total:
        offer_download("These rows", partial(_csv, result, rows), "selected documents", "csv", key)
    every = partial(_csv, result, slice(None))
    offer_download("Every row", every, "documents", "csv", f"{key}-every")


def show_rows(
    result: Result,
    rows: Ints,
    key: str,
    focus: Focus = NO_FOCUS,
    similar: bool = True,
) -> None:
    if not len(rows):
        st.info("No document matches. Try fewer words or filters.")
        return
    # What was paged to or clicked in one list means nothing in another.
    key = f"{key}-{digest(result.corpus.id, zlib.crc32(rows.tobytes()))}"
    _show_list(result, rows, key, focus, similar)


@st.fragment
@refusals()
def _show_list(result: Result, rows: Ints, key: str, focus: Focus, similar: bool) -> None:
    def open_row(row: int) -> None:
        st.session_state[f"{key}-open"] = row

    def open_clicked() -> None:
        for place, _ in st.session_state[f"{key}-table-{page}"].selection.cells:
            open_row(int(shown[place]))

    with st.container(gap="xsmall", key=f"listing-{key}"):
        with st.container(horizontal=True, vertical_alignment="center"):
            _show_count(result, rows, key)
            pages = ceil(len(rows) / PAGE_ROWS)
            page = 1 if pages == 1 else st.pagination(pages, max_visible_pages=5, key=f"{key}-page")
        shown = rows[(page - 1) * PAGE_ROWS : page * PAGE_ROWS]
        st.dataframe(
            _page_table(result, shown, focus),
            hide_index=True,
            row_height=30,
            height="content",
            placeholder="",
            key=f"{key}-table-{page}",
            on_select=open_clicked,
            selection_mode="single-cell",
            column_config=_column_config(result),
        )
        if len(rows) > 1:
            st.caption("Click a row to read that document.")
    row = st.session_state.get(f"{key}-open", int(shown[np.argmax(result.main_topic[shown] > 0)]))
    with st.container(border=True):
        show_reader(result, row, key, focus)
        if similar:
            show_similar(result, row, key, open_row)
