"""A paged table of documents, with the chosen one open beneath it."""

import zlib
from collections.abc import Sequence
from functools import partial
from math import ceil

import numpy as np
import pandas as pd
import streamlit as st

from topiclab.analysis.close_reading import keywords
from topiclab.analysis.document_search import find_words, main_weights
from topiclab.core.arrays import Ints
from topiclab.core.ids import digest
from topiclab.core.prepared import Exclusion
from topiclab.core.result import Result
from topiclab.figures.documents import short_source
from topiclab.projects.project import Project
from topiclab.reports.csv_file import csv_bytes
from topiclab.reports.tables import documents_table
from topiclab.ui.charts import offer_download
from topiclab.ui.documents.columns import excerpt, share_column, topic_cells, topic_column
from topiclab.ui.documents.reader import show_reader, show_similar
from topiclab.ui.messages import refusals

PAGE_ROWS = 10
_LEAD_IN = 40


def show_documents(project: Project, rows: Sequence[int] | Ints, key: str) -> None:
    """List these rows of the corpus in the order given, and open the one that is clicked."""
    show_rows(project.result(), np.asarray(rows, dtype=np.int64), key)


def _near_words(text: str, words: tuple[str, ...]) -> str:
    found = find_words(text, words)
    start = found[0][0] - _LEAD_IN if found else 0
    return "…" + excerpt(text, start) if start > 0 else excerpt(text)


def _page_table(result: Result, rows: Ints, words: tuple[str, ...]) -> pd.DataFrame:
    return pd.DataFrame(
        {
            "Document": [short_source(result, row) for row in rows],
            "Main topic": topic_cells(result, result.main_topic[rows]),
            "Share": main_weights(result, rows).astype(float).round(3 if result.signed else 2),
            "Keywords": [
                Exclusion(result.exclusions[row]).reason or ", ".join(keywords(result, row))
                for row in rows
            ],
            "Text": [_near_words(result.corpus.texts.iat[row], words) for row in rows],
        }
    )


def _source_width(result: Result) -> int:
    return 85 if short_source(result, 0).startswith("Row ") else 190


def _csv(result: Result, rows: Ints | slice) -> bytes:
    return csv_bytes(documents_table(result, rows))


def _show_count(result: Result, rows: Ints, key: str) -> None:
    total = len(result.corpus)
    counted = f"{len(rows):,} of {total:,}" if len(rows) < total else f"{total:,}"
    st.markdown(f"**{counted} document{'s' * (total != 1)}**")
    st.space("stretch")
    if len(rows) < total:
        offer_download("These rows", partial(_csv, result, rows), "selected documents", "csv", key)
    every = partial(_csv, result, slice(None))
    offer_download("Every row", every, "documents", "csv", f"{key}-every")


def show_rows(
    result: Result,
    rows: Ints,
    key: str,
    words: tuple[str, ...] = (),
    opened: int | None = None,
    similar: bool = True,
) -> None:
    """`words` are marked in the text. `opened` is a row to turn to now."""
    if not len(rows):
        st.info("No document matches. Try fewer words or filters.")
        return
    # What was paged to or clicked in one list means nothing in another.
    key = f"{key}-{digest(result.corpus.id, zlib.crc32(rows.tobytes()))}"
    if opened is not None and len(places := np.flatnonzero(rows == opened)):
        page = int(places[0]) // PAGE_ROWS + 1
        st.session_state.update({f"{key}-page": page, f"{key}-open": opened})
    _show_list(result, rows, key, words, similar)


@st.fragment
@refusals()
def _show_list(result: Result, rows: Ints, key: str, words: tuple[str, ...], similar: bool) -> None:
    def open_row(row: int) -> None:
        st.session_state[f"{key}-open"] = row

    def open_clicked() -> None:
        for place, _ in st.session_state[f"{key}-table-{page}"].selection.cells:
            open_row(int(shown[place]))

    with st.container(gap="xsmall"):
        with st.container(horizontal=True, vertical_alignment="center"):
            _show_count(result, rows, key)
            pages = ceil(len(rows) / PAGE_ROWS)
            page = 1 if pages == 1 else st.pagination(pages, max_visible_pages=5, key=f"{key}-page")
        shown = rows[(page - 1) * PAGE_ROWS : page * PAGE_ROWS]
        st.dataframe(
            _page_table(result, shown, words),
            hide_index=True,
            row_height=30,
            height="content",
            placeholder="",
            key=f"{key}-table-{page}",
            on_select=open_clicked,
            selection_mode="single-cell",
            column_config={
                "Document": st.column_config.TextColumn(width=_source_width(result)),
                "Main topic": topic_column(result),
                "Share": share_column(result.signed),
                "Keywords": st.column_config.TextColumn(
                    width=210, help="The document's own words that weigh most in its main topic."
                ),
                "Text": st.column_config.TextColumn(
                    width=500, help="Click a row to read it below."
                ),
            },
        )
    row = st.session_state.get(f"{key}-open", int(shown[np.argmax(result.main_topic[shown] > 0)]))
    with st.container(border=True):
        show_reader(result, row, key, words)
        if similar:
            show_similar(result, row, key, open_row)
