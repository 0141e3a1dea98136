"""The topics of text that the model has not seen: typed, or uploaded."""

from dataclasses import replace

import numpy as np
import streamlit as st

from topiclab.analysis.result import apply_to
from topiclab.core.corpus import Corpus
from topiclab.core.memo import remembered
from topiclab.core.result import EXCLUDED, Result
from topiclab.figures.documents import document_mix
from topiclab.projects.new_documents import (
    read_uploads,
    reading_notices,
    text_columns,
    typed_corpus,
)
from topiclab.projects.project import Project
from topiclab.reading.columns import choose_columns
from topiclab.ui.charts import draw_chart
from topiclab.ui.documents.listing import show_rows
from topiclab.ui.documents.reader import show_reader
from topiclab.ui.messages import show_refusal

_UNKNOWN = "The model knows none of the words in {}, so there are no topics to give. {}"


def _placed(result: Result, corpus: Corpus) -> Result:
    key = ("new documents", result.id, corpus.id, corpus.columns)
    return remembered(key, lambda: apply_to(result, corpus))


def _show_typed(project: Project) -> None:
    result = project.result()
    with st.form("new-text", border=False):
        text = st.text_area("Type or paste a text", height=150, key="new-text-typed")
        st.form_submit_button("Find its topics", type="primary")
    if not text.strip():
        st.caption("It is cleaned exactly as your documents were. The model does not change.")
        # The first use loads dictionaries and compiled code, which can happen while they type.
        _placed(result, typed_corpus(" ".join(result.topics[0].words)))
        return
    with st.spinner("Finding the topics"):
        placed = _placed(result, typed_corpus(text))
    if placed.main_topic[0] == EXCLUDED:
        st.info(_UNKNOWN.format("this text", "Try a longer one, in your documents' language."))
        return
    draw_chart(document_mix(placed, 0), "new-text-mix")
    with st.container(border=True):
        show_reader(placed, 0, "typed")


def _show_uploaded(project: Project) -> None:
    files = st.file_uploader("Tables or documents", accept_multiple_files=True, key="new-files")
    if not files:
        st.caption("Every row comes back with its topics. The model does not change.")
        return
    with st.spinner("Reading the files"):
        corpus = remembered(
            ("new files", project.folder, *(file.file_id for file in files)),
            lambda: read_uploads(project, [(file.name, file) for file in files], project.fit.read),
        )
    for notice in reading_notices(corpus):
        show_refusal(notice)
    names, chosen = list(corpus.table), text_columns(project, corpus)
    if len(names) > 1:
        chosen = tuple(st.multiselect("Text columns", names, chosen, key=f"new-text-{corpus.id}"))
    corpus = replace(corpus, columns=choose_columns(corpus, chosen))
    with st.spinner("Finding the topics"):
        placed = _placed(project.result(), corpus)
    if (placed.main_topic == EXCLUDED).all():
        st.info(_UNKNOWN.format("these files", "Check the text column and the language."))
    show_rows(placed, np.arange(len(corpus)), "uploaded", similar=False)


def show_new_text(project: Project) -> None:
    ways = {"Type or paste": _show_typed, "Upload files": _show_uploaded}
    way = st.radio("New text", list(ways), horizontal=True, label_visibility="collapsed")
    ways[way](project)
