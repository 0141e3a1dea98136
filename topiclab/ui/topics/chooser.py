"""The list of topics: named bars by size, each with its badges and a quote."""

import streamlit as st

from topiclab.analysis.quotes import quotes
from topiclab.core.result import NO_CLEAR_TOPIC, Result, Topic
from topiclab.figures.palette import text_on, topic_colour
from topiclab.launcher import dashboard_folder
from topiclab.ui.topics.verdicts import Verdicts

CHOSEN = "chosen-topic"
_LIST = "topic-list"


def choose_topic(result: Result, verdicts: Verdicts) -> Topic:
    """One element for the whole list, which keeps a click quick at a hundred topics."""
    sizes = {t.number: t.documents if result.signed else t.share for t in result.topics}
    ordered = sorted(result.topics, key=lambda topic: -sizes[topic.number])
    if st.session_state.get(CHOSEN) not in sizes:
        st.session_state[CHOSEN] = ordered[0].number
    cards = [
        {
            "number": topic.number,
            "name": topic.name,
            "size": f"{topic.documents:,}" if result.signed else f"{topic.share:.1%}",
            "bar": sizes[topic.number] / (sizes[ordered[0].number] or 1),
            "colour": topic_colour(topic.number),
            "ink": text_on(topic_colour(topic.number)),
            "quote": "".join(f"“{result.quoted(q)}”" for q in quotes(result, topic.number, 1)[:1]),
            "badges": verdicts.badges(topic.number),
        }
        for topic in ordered
    ]
    st.caption(
        "Sized by the documents that each topic leads."
        if result.signed
        else "Sized by share of all words. Click a topic to read and correct it."
    )
    assets = dashboard_folder() / "assets"
    topic_list = st.components.v2.component(
        "topic_list",
        html='<div class="topics"></div>',
        css=(assets / "topic_list.css").read_text("utf-8"),
        js=(assets / "topic_list.js").read_text("utf-8"),
    )
    data = {"topics": cards, "chosen": st.session_state[CHOSEN]}
    topic_list(data=data, key=_LIST, on_picked_change=_pick)
    if unclear := int((result.main_topic == NO_CLEAR_TOPIC).sum()):
        st.caption(f"No clear topic: {unclear:,} of the documents.")
    return result.topic(st.session_state[CHOSEN])


def _pick() -> None:
    st.session_state[CHOSEN] = st.session_state[_LIST]["picked"]
