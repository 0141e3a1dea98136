"""One text beside the terms that cleaning makes of it."""

from html import escape

import numpy as np
import streamlit as st

from topiclab.core.prepared import Exclusion, Prepared
from topiclab.projects.project import Project
from topiclab.text.checkup import FATES, dropped_words
from topiclab.text.spans import term_spans
from topiclab.ui.literal import literal

_CHARACTERS = 1500
_TYPICAL_AMONG = 100
_BOX = (
    "white-space:pre-wrap;overflow-wrap:anywhere;max-height:22rem;overflow-y:auto;line-height:1.7"
)
_TERM = "background:rgba(59,130,246,.18);border-radius:.25rem;padding:.05rem .2rem"
_DROPPED = "opacity:.6"


def show_before_and_after(project: Project, prepared: Prepared) -> None:
    corpus, passages = project.corpus(), prepared.passages
    with st.container(horizontal=True, vertical_alignment="bottom"):
        number = st.number_input(
            "Passage" if len(passages) > len(corpus) else "Document",
            1,
            len(passages),
            _typical(prepared) + 1,
            width=180,
            key=f"before-after-{corpus.id}-{len(passages)}",
        )
        row, start, end = (
            int(part[number - 1]) for part in (passages.row, passages.start, passages.end)
        )
        cut = f" · the first {_CHARACTERS:,} characters" if end - start > _CHARACTERS else ""
        st.caption(literal(corpus.source(row, start)) + cut)
    text = corpus.texts.iat[row][start : min(end, start + _CHARACTERS)]
    exclusion = Exclusion(prepared.exclusions[number - 1])
    terms = [] if exclusion else term_spans(text, prepared)
    before, after = st.columns(2, border=True)
    before.markdown("**Before** · :gray[point at a grey word to see why it goes]")
    before.html(f'<div dir="auto" style="{_BOX}">{_marked(text, terms, prepared)}</div>')
    after.markdown("**After** · :gray[what the model reads]")
    if exclusion:
        after.caption(f"Nothing: {exclusion.reason}.")
        return
    vocabulary = prepared.matrix.vocabulary
    shown = " ".join(_span(vocabulary[term], f"{_TERM};white-space:nowrap") for *_, term in terms)
    after.html(f'<div dir="auto" style="{_BOX};white-space:normal">{shown}</div>')


def _typical(prepared: Prepared) -> int:
    """Of the first modelled passages, one that is a little longer than most."""
    first = prepared.matrix.passages[:_TYPICAL_AMONG]
    lengths = prepared.passages.end[first] - prepared.passages.start[first]
    return int(first[np.argsort(lengths, kind="stable")[len(first) * 2 // 3]])


def _marked(text: str, terms: list[tuple[int, int, int]], prepared: Prepared) -> str:
    marks = [(start, end, _TERM, "") for start, end, _ in terms]
    marks += [
        (start, end, _DROPPED, FATES[fate]) for start, end, fate in dropped_words(text, prepared)
    ]
    pieces, done = [], 0
    for start, end, style, reason in sorted(marks, key=lambda mark: (mark[0], -mark[1])):
        if start >= done:
            pieces += [_span(text[done:start], _DROPPED), _span(text[start:end], style, reason)]
            done = end
    return "".join([*pieces, _span(text[done:], _DROPPED)])


def _span(text: str, style: str, title: str = "") -> str:
    return f'<span style="{style}" title="{title}">{escape(text)}</span>'
