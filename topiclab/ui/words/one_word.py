"""One word: in context, by topic, and among its neighbours."""

import html
from collections.abc import Callable
from math import ceil
from typing import Any

import streamlit as st

from topiclab.analysis.word_ranks import FEWEST_USES, usual_minimum
from topiclab.analysis.word_uses import (
    Uses,
    context_lines,
    phrases_with,
    term_uses,
    using_documents,
)
from topiclab.core.errors import TopicLabError
from topiclab.core.prose import counted
from topiclab.figures.chart import Bars
from topiclab.figures.formats import shortened
from topiclab.projects.charts.words import term_ranking, terms_alike, terms_nearby, topics_of_term
from topiclab.projects.project import Project
from topiclab.projects.tasks.embedding import word_vectors
from topiclab.text.new_text import terms_for
from topiclab.ui.charts import show_chart
from topiclab.ui.documents.listing import show_rows
from topiclab.ui.documents.reader import Focus
from topiclab.ui.jobs import awaited
from topiclab.ui.literal import literal
from topiclab.ui.picks import forget_picks, show_pickable

VIEW_KEY, ONE_WORD = "words-view", "One word"
_WANTED = "words-wanted"
_WORD_KEY = "words-word"
_PAGE_LINES = 15
_PHRASES = 6
_NEARBY_FACTOR = 25
_STYLE = """<style>
.concordance { width: 100%; table-layout: fixed; border-collapse: collapse; font-size: .875rem }
.concordance td { padding: .3rem 0; white-space: pre; overflow: hidden;
  border-bottom: 1px solid rgba(138, 147, 166, .2) }
.concordance .before div { display: flex; justify-content: flex-end }
.concordance .after, .concordance .source { text-overflow: ellipsis }
.concordance .source { width: 20%; padding-inline-start: 1rem; opacity: .65; text-align: end }
.concordance mark { background: rgba(240, 152, 40, .3); color: inherit; font-weight: 600 }
</style>"""


def show_term_chart(project: Project, maker: Callable[..., Bars], **params: Any) -> None:
    """Bars of terms, where a click looks that term up."""
    if pick := show_pickable(project, maker, **params):
        st.session_state[_WANTED] = maker(project, **params).categories[pick.point]
        forget_picks()
        st.rerun()


def follow_click() -> None:
    """Turn to a term that was clicked. Widgets can be set only before they are drawn."""
    if wanted := st.session_state.pop(_WANTED, None):
        st.session_state.update({VIEW_KEY: ONE_WORD, _WORD_KEY: wanted})


def show_one_word(project: Project) -> None:
    sections = {
        "In context": _show_context,
        "Its topics": _show_topics,
        "Found near it": _show_nearby,
        "Used like it": _show_alike,
        "Its documents": _show_documents,
    }
    st.session_state.setdefault(_WORD_KEY, term_ranking(project).categories[0])
    with st.container(horizontal=True, vertical_alignment="bottom"):
        typed = st.text_input(
            "Word or phrase",
            key=_WORD_KEY,
            icon=":material/search:",
            width=280,
            persist_state="session",
        )
        section = st.segmented_control(
            "About it",
            list(sections),
            default="In context",
            required=True,
            key="words-section",
            label_visibility="collapsed",
        )
    if not typed.strip():
        st.info("Type a word, or click one under **Top terms**.")
        return
    term = _resolved(project, typed)
    sections[section](project, term, term_uses(project.prepared(), term))


def _resolved(project: Project, typed: str) -> str:
    prepared = project.prepared()
    terms = terms_for([typed], prepared)[typed]
    phrases = phrases_with(prepared, terms[0] if terms else typed.strip().lower(), _PHRASES)
    if not terms:
        terms, phrases = tuple(phrases[:1]), phrases[1:]
    if not terms:
        raise TopicLabError(
            f"“{typed}” is not one of the model's terms (it is absent, rare or a stop word): try "
            "another word, or search the full texts on the Documents page."
        )
    notes = [f"Showing the term “{terms[0]}”."] * (terms != (typed.strip(),))
    notes += [f"Counted apart, as phrases: {', '.join(phrases)}."] * bool(phrases)
    if notes:
        st.caption(literal(" ".join(notes)))
    return terms[0]


def _show_context(project: Project, term: str, uses: Uses) -> None:
    corpus, pages = project.fitted_corpus(), ceil(len(uses) / _PAGE_LINES)
    with st.container(horizontal=True, vertical_alignment="center"):
        count = counted(len(uses), "use")
        st.markdown(f"**{count} of “{literal(term)}”**", help="A repeated text counts once.")
        st.space("stretch")
        page = st.pagination(pages, key=f"words-page-{uses.term}-{pages}") if pages > 1 else 1
    shown = slice((page - 1) * _PAGE_LINES, page * _PAGE_LINES)
    lines = context_lines(corpus, project.prepared(), uses, shown)
    rows = (
        '<tr><td class="before"><div><span>{}</span></div></td>'
        '<td class="after"><mark>{}</mark>{}</td><td class="source" title="{}">{}</td></tr>'.format(
            *map(html.escape, (line.before, line.word, line.after, source, _place(source)))
        )
        for line in lines
        for source in [corpus.source(line.row, line.start)]
    )
    st.html(f'{_STYLE}<table class="concordance" dir="auto">{"".join(rows)}</table>')


def _place(source: str) -> str:
    """A source that keeps its row or page when the file's name is long."""
    file, comma, place = source.rpartition(", ")
    return shortened(file, 20) + comma + place


def _show_topics(project: Project, term: str, uses: Uses) -> None:
    show_chart(project, topics_of_term, term=term)


def _show_nearby(project: Project, term: str, uses: Uses) -> None:
    with st.container(horizontal=True):
        window = st.number_input("Terms to each side", 1, 20, 5, width=180)
        usual = usual_minimum(len(uses) * _NEARBY_FACTOR)
        fewest = st.number_input("Found at least", FEWEST_USES, value=usual, width=180)
    settings = {"term": term, "window": window, "fewest": fewest}
    if terms_nearby(project, term, window, fewest).categories:
        show_term_chart(project, terms_nearby, **settings)
    else:
        st.info("No term is found near it that often. Lower the number or widen the window.")


def _show_alike(project: Project, term: str, uses: Uses) -> None:
    if awaited(project, word_vectors, label="Learning how words are used (Word2Vec)"):
        show_term_chart(project, terms_alike, term=term)


def _show_documents(project: Project, term: str, uses: Uses) -> None:
    rows = using_documents(project.prepared(), uses)
    show_rows(project.result(), rows, "words-documents", Focus((term,)))
