"""A table of scores, with how to read each one and a download."""

from typing import Any

import pandas as pd
import streamlit as st

from topiclab.analysis.measures import MEASURES
from topiclab.reports.csv_file import csv_bytes
from topiclab.ui.charts import offer_download, show_heading

_MOST_ROWS_UNFOLDED = 30


def show_rows(table: pd.DataFrame, columns: dict[str, Any] | None = None) -> None:
    st.dataframe(
        table,
        height="content" if len(table) <= _MOST_ROWS_UNFOLDED else "auto",
        hide_index=True,
        column_config=columns,
        placeholder="–",
    )


def show_score_table(table: pd.DataFrame, title: str, how_to_read: str, key: str) -> None:
    columns: dict[str, Any] = {
        measure.term: st.column_config.NumberColumn(
            help=measure.how_to_read, format="%.0f" if measure.name == "perplexity" else "%.2f"
        )
        for measure in MEASURES.values()
    }
    columns["Seconds"] = st.column_config.NumberColumn(format="%.1f")
    show_heading(title, f"{how_to_read} Point at a column's heading for how to read it.")
    show_rows(table, columns)
    with st.container(horizontal=True, horizontal_alignment="right"):
        offer_download("Data", lambda: csv_bytes(table), title, "csv", key)


def choose_score(names: tuple[str, ...], key: str) -> str:
    chosen = st.segmented_control(
        "Score",
        names,
        default=names[0],
        required=True,
        format_func=lambda name: MEASURES[name].term,
        key=key,
        label_visibility="collapsed",
    )
    return str(chosen)
