"""Score a table of text pairs, and label the paraphrases."""

import pandas as pd
import streamlit as st

from topiclab.analysis.text_pairs import (
    THRESHOLD,
    PairColumns,
    PairScores,
    check_pairs,
    guess_pair_columns,
    true_labels,
)
from topiclab.core.arrays import Floats
from topiclab.core.memo import remembered
from topiclab.core.settings.reading import ReadSettings
from topiclab.projects.new_documents import read_uploads
from topiclab.projects.project import Project
from topiclab.projects.tasks.words import pair_scores
from topiclab.reports.csv_file import csv_bytes
from topiclab.ui.charts import offer_download
from topiclab.ui.jobs import awaited

_SUFFIXES = ("csv", "tsv", "xlsx", "xls", "ods")
_LARGEST_MB = 25


def show_text_pairs(project: Project) -> None:
    upload = st.file_uploader(
        "A table with two columns of English sentences, and optionally one that says which pairs "
        "are paraphrases (1 or 0)",
        _SUFFIXES,
        max_upload_size=_LARGEST_MB,
        key="words-pairs",
    )
    if upload is None:
        return
    table = remembered(
        ("pairs", upload.file_id),
        lambda: read_uploads(project, [(upload.name, upload)], ReadSettings()).table,
    )
    columns = _pick_columns(table)
    first, second = table[columns.first].tolist(), table[columns.second].tolist()
    check_pairs(first, second)
    truth = true_labels(table[columns.truth]) if columns.truth else None
    if scores := awaited(project, pair_scores, first, second, label="Scoring pairs"):
        _show_scores(table, columns, scores, truth)


def _pick_columns(table: pd.DataFrame) -> PairColumns:
    guess, names = guess_pair_columns(table), list(table.columns)
    labelled = names.index(guess.truth) if guess.truth else None
    with st.container(horizontal=True):
        return PairColumns(
            st.selectbox("First text", names, names.index(guess.first), width=220),
            st.selectbox("Second text", names, names.index(guess.second), width=220),
            st.selectbox(
                "True labels",
                ["", *names],
                0 if labelled is None else labelled + 1,
                format_func=lambda name: name or "None",
                width=220,
            ),
        )


def _show_scores(
    table: pd.DataFrame, columns: PairColumns, scores: PairScores, truth: Floats | None
) -> None:
    with st.container(horizontal=True, gap="large"):
        threshold = st.slider("A paraphrase scores above", 0.0, 1.0, THRESHOLD, 0.01, width=320)
        labels = scores.paraphrases(threshold)
        st.metric("Paraphrases", f"{labels.sum():,} of {len(labels):,}", width="content")
        if truth is not None:
            st.metric("Accuracy", f"{scores.accuracy(truth, threshold):.2f}", width="content")
    with st.container(border=True, gap="xsmall"):
        st.markdown(f"**The closest pair** · {scores.scores[scores.closest]:.4f}")
        for name in (columns.first, columns.second):
            st.text(table[name].iat[scores.closest].strip())
    shown = {"Similarity": scores.scores, "Paraphrase": labels}
    shown |= {} if truth is None else {"True label": table[columns.truth]}
    shown |= {"First text": table[columns.first], "Second text": table[columns.second]}
    st.dataframe(
        pd.DataFrame(shown),
        hide_index=True,
        column_config={"Similarity": st.column_config.NumberColumn(format="%.4f")},
    )
    added = pd.DataFrame({"similarity": scores.scores, "paraphrase": labels.astype(int)})
    whole = table.join(added, suffixes=("", " (predicted)"))
    offer_download("Your table with the scores", lambda: csv_bytes(whole), "pairs", "csv", "pairs")
