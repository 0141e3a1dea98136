"""One document: its text coloured by topic, its sentences, and the documents most like it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

import streamlit as st

from topiclab.analysis.close_reading import pages, read_page
from topiclab.analysis.document_search import find_words
from topiclab.analysis.similar_documents import similar_documents
from topiclab.core.prepared import Exclusion
from topiclab.core.result import EXCLUDED, Result
from topiclab.figures.documents import excerpt, short_source, topic_labels
from topiclab.figures.formats import shortened
from topiclab.figures.reader import coloured_text, sentence_table, topic_key
from topiclab.ui.literal import literal

_BY_WORD, _BY_SENTENCE, _TABLE, _PLAIN = "Words", "Sentences", "Sentence table", "Plain"
_MOST_DETAILS = 8


@dataclass(frozen=True)
class Focus:
    """What the user is after: searched `words`, or the character that `starts` gives for a row."""

    words: tuple[str, ...] = ()
    starts: Mapping[int, int] = field(default_factory=dict)

    def position(self, row: int, text: str) -> int:
        return self.starts.get(row, next(find_words(text, self.words), (0, 0))[0])


NO_FOCUS = Focus()


def _show_details(result: Result, row: int) -> None:
    """The user's other columns, with the group and date first."""
    corpus = result.corpus
    first = [name for name in (corpus.columns.group, corpus.columns.date) if name]
    names = [
        name for name in dict.fromkeys([*first, *corpus.table]) if name not in corpus.columns.text
    ]
    cells = [
        (name, cell)
        for name in names
        if (cell := corpus.table[name].iat[row]) not in ("", corpus.origins["file"].iat[row])
    ]
    details = [f"{shortened(name, 30)}: {shortened(cell[:200], 40)}" for name, cell in cells]
    if details:
        st.caption(literal(" · ".join(details[:_MOST_DETAILS])))


def _chosen_page(text: str, position: int, key: str) -> tuple[int, int]:
    spans = pages(text)
    if len(spans) == 1:
        return spans[0]
    first = sum(start <= position for start, _ in spans)
    with st.container(horizontal=True, vertical_alignment="center"):
        st.caption("A long text, shown in parts:", width="content")
        return spans[st.pagination(len(spans), default=first, key=f"{key}-{first}") - 1]


def show_reader(result: Result, row: int, key: str, focus: Focus = NO_FOCUS) -> None:
    text = result.corpus.texts.iat[row]
    reason = Exclusion(result.exclusions[row]).reason
    with st.container(horizontal=True, vertical_alignment="center"):
        heading = st.container(gap=None)
        colouring = st.segmented_control(
            "Colour by topic",
            [_BY_WORD, _BY_SENTENCE, _TABLE, _PLAIN],
            default=_BY_WORD,
            required=True,
            disabled=bool(reason),
            key=f"{key}-colouring",
            label_visibility="collapsed",
        )
    page = _chosen_page(text, focus.position(row, text), f"{key}-part-{row}")
    found = find_words(text, focus.words, *page)
    with heading:
        st.markdown(f"**{literal(result.corpus.source(row, page[0]))}**")
        _show_details(result, row)
    if reason:
        st.info(f"This document has no topic: {reason}.")
        st.html(coloured_text(result, text, page, (), found))
        return
    reading = read_page(result, row, *page)
    stretches = {_BY_WORD: reading.words, _PLAIN: ()}.get(colouring, reading.sentences)
    st.html(topic_key(result, row, stretches))
    if colouring == _TABLE:
        st.html(sentence_table(result, text, reading.sentences))
    else:
        st.html(coloured_text(result, text, page, stretches, found))


def show_similar(result: Result, row: int, key: str, open_row: Callable[[int], None]) -> None:
    if result.main_topic[row] == EXCLUDED:
        return
    section = st.expander("Most similar documents", key=f"{key}-similar", on_change="rerun")
    if not section.open:
        return
    with section:
        by = st.radio("Similar", ["in words", "in topics"], horizontal=True, key=f"{key}-by")
        rows, scores = similar_documents(result, row, by_words=by == "in words")
        if not len(rows):
            st.caption("No other document has anything in common with this one.")
        labels = topic_labels(result)
        for other, score in zip(rows.tolist(), scores, strict=True):
            with st.container(horizontal=True, vertical_alignment="center", wrap=False):
                with st.container(gap=None):
                    about = (short_source(result, other), labels[result.main_topic[other]])
                    st.caption(literal(" · ".join([*about, f"similarity {score:.2f}"])))
                    st.text(excerpt(result.corpus.texts.iat[other]))
                st.button("Read", key=f"{key}-read-{other}", on_click=open_row, args=(other,))
