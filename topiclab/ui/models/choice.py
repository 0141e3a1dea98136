"""The suggested number of topics, and the curves behind it."""

from dataclasses import replace

import numpy as np
import streamlit as st

from topiclab.analysis.choice import Suggestion
from topiclab.analysis.sweep import Sweep, check_range
from topiclab.core.edits import ChosenBy
from topiclab.figures.choice import CURVES, flow_stages
from topiclab.models.checks import MOST_TOPICS, most_topics
from topiclab.models.registry import method_named
from topiclab.projects.charts.choice import (
    aic_against_k,
    score_against_k,
    silhouette_against_k,
    topics_splitting,
)
from topiclab.projects.project import Project
from topiclab.projects.tasks.choice import clusters, own_range, suggestion
from topiclab.ui import jobs
from topiclab.ui.charts import show_chart
from topiclab.ui.literal import literal
from topiclab.ui.messages import attempt, refusals
from topiclab.ui.picks import forget_picks, show_pickable

_SPAN = "choice-span"
_FIELDS = {"From": 2, "To": 2, "Step": 1}


def show_choice(project: Project) -> None:
    method = method_named(project.fit.settings.method)
    if method.finds_own_topics:
        st.info(
            f"{method.title} finds its own number of topics, here {project.result().model.topics}. "
            "To choose the number yourself, pick another method under **Settings**."
        )
        return
    with st.container(border=True):
        suggested = jobs.awaited(project, suggestion, label="Looking for the best number of topics")
        if suggested:
            _show_suggestion(project, suggested)
    span = _chosen_span(project, suggested)
    if span:
        sweep = jobs.awaited(project, own_range, *span, label="Trying your range")
    else:
        sweep = suggested.sweep if suggested else None
    if sweep and sweep.trials:
        _show_curve(project, sweep, span)
        _show_flow(project, sweep, span, suggested.high if suggested else sweep.counts[-1])
        _show_clusters(project, sweep)


def _adopt(project: Project, topics: int, chosen_by: ChosenBy) -> None:
    jobs.train(project, replace(project.fit.settings, topics=topics), chosen_by)


def _show_suggestion(project: Project, suggested: Suggestion) -> None:
    current = project.result().model.topics
    with st.container(horizontal=True, vertical_alignment="center", gap="large"):
        st.metric("Suggested", f"{suggested.topics} topics", width="content")
        if suggested.low < suggested.high:
            st.metric("Sensible range", f"{suggested.low} to {suggested.high}", width="content")
        st.metric("In use", f"{current} topics", width="content")
        if suggested.topics != current:
            st.button(
                f"Use {suggested.topics} topics",
                key="choice-adopt",
                type="primary",
                disabled=bool(jobs.busy(project)),
                on_click=attempt,
                args=(_adopt, project, suggested.topics, "suggestion"),
            )
    st.markdown(literal(suggested.reason))
    method = method_named(project.fit.settings.method)
    if suggested.sweep.method != method.name:
        st.caption(
            f"The search uses the default LDA. To measure {method.title}, try your own range."
        )


def _chosen_span(project: Project, suggested: Suggestion | None) -> list[int] | None:
    """The first, last and step that the user asked for, if any."""
    matrix = project.prepared().matrix
    middle = suggested.topics if suggested else project.result().model.topics
    last = max(2, min(max(10, 2 * middle), most_topics(matrix) // 2))
    step = max(1, round(last / 10))
    defaults = st.session_state.get(_SPAN) or [max(2, step), last, step]
    with st.expander("Try your own range", expanded=_SPAN in st.session_state), refusals():
        with (
            st.form("choice-range", border=False),
            st.container(horizontal=True, vertical_alignment="bottom"),
        ):
            first, last, step = (
                st.number_input(label, least, MOST_TOPICS, value, key=f"choice-{label}", width=140)
                for (label, least), value in zip(_FIELDS.items(), defaults, strict=True)
            )
            submitted = st.form_submit_button("Try this range")
        if submitted:
            check_range(matrix, project.fit.settings, range(first, last + 1, step))
            st.session_state[_SPAN] = [first, last, step]
        if _SPAN in st.session_state:
            st.button(
                "Back to the automatic search",
                key="choice-automatic",
                type="tertiary",
                on_click=st.session_state.pop,
                args=(_SPAN, None),
            )
    return st.session_state.get(_SPAN)


def _show_curve(project: Project, sweep: Sweep, span: list[int] | None) -> None:
    measured = [score for score in CURVES if np.isfinite(sweep.curve(score)).any()]
    score = st.segmented_control(
        "Score",
        measured,
        default=measured[0],
        required=True,
        format_func=lambda name: CURVES[name].title,
        key="choice-score",
        label_visibility="collapsed",
    )
    st.caption(
        ":material/ads_click: Click a point to use that number of topics. "
        "Your names move to the matching topics, and the change can be undone."
    )
    if pick := show_pickable(project, score_against_k, score=score, span=span):
        forget_picks()
        if (topics := sweep.counts[pick.point]) != project.result().model.topics:
            attempt(_adopt, project, topics, "user")
        st.rerun()


def _show_flow(project: Project, sweep: Sweep, span: list[int] | None, last: int) -> None:
    if len(sweep.trials) < 2:
        return
    section = st.expander("How topics split as their number grows", key="flow", on_change="rerun")
    if not section.open:
        return
    with section:
        stages = st.multiselect(
            "Numbers of topics to show",
            sweep.counts,
            flow_stages(sweep, sweep.counts[-1] if span else last),
            max_selections=5,
        )
        if len(stages) < 2:
            st.info("Choose two numbers or more.")
        else:
            show_chart(project, topics_splitting, stages=sorted(stages), span=span)


def _show_clusters(project: Project, sweep: Sweep) -> None:
    label = "More: a second opinion from clustering (AIC and silhouette)"
    section = st.expander(label, key="clusters", on_change="rerun")
    if not section.open:
        return
    with section:
        st.caption(
            "These give each document one cluster, and often favour many. "
            "They play no part in the suggestion."
        )
        if jobs.awaited(project, clusters, sweep.counts, label="Clustering the documents"):
            for column, maker in zip(
                st.columns(2), (aic_against_k, silhouette_against_k), strict=True
            ):
                with column:
                    show_chart(project, maker, counts=sweep.counts)
