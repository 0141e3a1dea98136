"""A topic's quotes: pin one, ask for another, or see borderline cases."""

from html import escape

import streamlit as st

from topiclab.analysis.quotes import borderline_quotes, typical_quotes
from topiclab.core.edits import Pin, Unpin
from topiclab.core.result import Quote, Result, Topic
from topiclab.figures.palette import topic_colour
from topiclab.projects.editing import edit
from topiclab.projects.project import Project
from topiclab.ui.messages import attempt

_SHOWN = 3
_BORDERLINE = 5


def show_quotes(project: Project, topic: Topic) -> None:
    result = project.result()
    passed: list[Quote] = st.session_state.setdefault(
        f"passed-{result.weights_id}-{topic.number}", []
    )
    wanted = max(_SHOWN - len(topic.pinned), 1)
    offered = typical_quotes(result, topic.number, wanted + len(topic.pinned) + len(passed))
    fresh = [quote for quote in offered if quote not in passed and quote not in topic.pinned]
    for quote in (*topic.pinned, *fresh[:wanted]):
        pinned = quote in topic.pinned
        key = f"{topic.number}-{quote.row}-{quote.start}-{quote.end}"
        with st.container(horizontal=True, gap="xsmall", wrap=False):
            _show_quote(result, quote, topic.number)
            st.button(
                "Unpin" if pinned else "Pin",
                key=f"pin-{key}",
                icon=":material/keep:",
                type="primary" if pinned else "secondary",
                size="small",
                help="Pinned quotes come first in slides and reports",
                on_click=attempt,
                args=(edit, project, (Unpin if pinned else Pin)(topic.number, quote)),
            )
            st.button(
                "Another",
                key=f"another-{key}",
                size="small",
                disabled=pinned,
                on_click=passed.append,
                args=(quote,),
            )
    if passed and not fresh:
        st.button("No more quotes: start again", type="tertiary", on_click=passed.clear)


def show_borderline(project: Project, topic: Topic) -> None:
    result = project.result()
    cases = borderline_quotes(result, topic.number, _BORDERLINE)
    st.caption(
        "Texts that this topic leads only narrowly. They show where it ends and another begins."
        if cases
        else "This topic has no borderline cases."
    )
    for quote, rival in cases:
        _show_quote(result, quote, topic.number, f" · nearly topic {result.topic(rival).label}")


def _show_quote(result: Result, quote: Quote, number: int, remark: str = "") -> None:
    source = result.corpus.source(quote.row, quote.start)
    st.html(
        f'<blockquote class="tl-quote" style="--topic: {topic_colour(number)}">'
        f'<p dir="auto">{escape(result.quoted(quote))}</p>'
        f"<small>{escape(source + remark)}</small></blockquote>"
    )
