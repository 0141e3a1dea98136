"""The editor of seed topics."""

from dataclasses import replace
from functools import partial

import streamlit as st

from topiclab.core.errors import TopicLabError
from topiclab.core.settings.model import ModelSettings, SeedTopic
from topiclab.projects.project import Project
from topiclab.ui.messages import attempt
from topiclab.ui.models.drafts import drafted, redraft
from topiclab.ui.word_lists import entries

_NAME_WIDTH = 220
_BUTTON_WIDTH = 110


def show_seed_topics(project: Project) -> None:
    st.markdown("**Topics that you expect** (seed topics)")
    st.caption("Name a topic and give a few of its words. Free topics take the rest of the text.")
    for place, seed in enumerate(project.state.model.seed_topics):
        with st.container(horizontal=True, vertical_alignment="bottom", wrap=False):
            st.text_input(
                f"Name of seed topic {place + 1}",
                label_visibility="collapsed",
                width=_NAME_WIDTH,
                **drafted(
                    project, f"seed-name-{place}", seed.name, partial(_edited, place, "name")
                ),
            )
            words = ", ".join(seed.words)
            st.text_input(
                f"Words of seed topic {place + 1}",
                label_visibility="collapsed",
                **drafted(project, f"seed-words-{place}", words, partial(_edited, place, "words")),
            )
            st.button(
                "Remove",
                key=f"seed-remove-{place}",
                width=_BUTTON_WIDTH,
                on_click=redraft,
                args=(project, partial(_without, seed)),
            )
    with (
        st.form("seed-new", border=False),
        st.container(horizontal=True, vertical_alignment="bottom", wrap=False),
    ):
        st.text_input("Name", key="seed-new-name", placeholder="Delays", width=_NAME_WIDTH)
        st.text_input(
            "Words, with commas between", key="seed-new-words", placeholder="late, delay, wait"
        )
        st.form_submit_button("Add", width=_BUTTON_WIDTH, on_click=attempt, args=(_add, project))


def _seed(name: str, typed: str) -> SeedTopic:
    seed = SeedTopic(name.strip(), entries(typed))
    if not seed.name or not seed.words:
        raise TopicLabError("A seed topic needs both a name and at least one word.")
    return seed


def _add(project: Project) -> None:
    seed = _seed(st.session_state["seed-new-name"], st.session_state["seed-new-words"])
    redraft(project, lambda model: replace(model, seed_topics=(*model.seed_topics, seed)))
    st.session_state["seed-new-name"] = st.session_state["seed-new-words"] = ""


def _edited(place: int, field: str, model: ModelSettings, typed: str) -> ModelSettings:
    def edit(seed: SeedTopic) -> SeedTopic:
        return _seed(typed, ",".join(seed.words)) if field == "name" else _seed(seed.name, typed)

    seeds = (edit(seed) if at == place else seed for at, seed in enumerate(model.seed_topics))
    return replace(model, seed_topics=tuple(seeds))


def _without(unwanted: SeedTopic, model: ModelSettings) -> ModelSettings:
    return replace(model, seed_topics=tuple(seed for seed in model.seed_topics if seed != unwanted))
