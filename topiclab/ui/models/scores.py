"""The current model's scores, as a whole and topic by topic."""

import math

import streamlit as st

from topiclab.analysis.advice import model_notices
from topiclab.analysis.measures import MEASURES
from topiclab.analysis.score_tables import scores_table
from topiclab.analysis.scores import TOPIC_SCORES, TopicScores, mean_score
from topiclab.core.result import Result
from topiclab.models.registry import method_named
from topiclab.projects.charts.scores import scores_by_topic
from topiclab.projects.project import Project
from topiclab.projects.tasks.embedding import word_vectors
from topiclab.projects.tasks.scores import model_perplexity, stored_vector_coherence, topic_scores
from topiclab.ui.charts import show_chart
from topiclab.ui.jobs import awaited
from topiclab.ui.literal import literal
from topiclab.ui.models.score_table import choose_score, show_score_table
from topiclab.ui.topics.verdicts import FLAG_BADGES

_MOST_FLAGS_LISTED = 8


def show_scores(project: Project) -> None:
    result = project.result()
    for notice in model_notices(result.prepared, result.model):
        st.info(literal(notice))
    scores = awaited(project, topic_scores, label="Scoring the topics")
    if scores is None:
        return
    cards = st.columns(4, border=True)
    for card, name in zip(cards, ("npmi", "c_v", "diversity"), strict=False):
        with card:
            _show_value(name, scores.overall[name])
    with cards[-1]:
        _show_perplexity(project)
    _show_flags(result, scores)
    score = choose_score((*TOPIC_SCORES, "tc_w2v"), "topic-score")
    if score == "tc_w2v":
        awaited(project, word_vectors, label="Learning how words are used")
    closeness = stored_vector_coherence(project)
    overall = scores.overall | ({"tc_w2v": mean_score(closeness.topics)} if closeness else {})
    if closeness and closeness.caveat and score == "tc_w2v":
        st.warning(literal(closeness.caveat))
    if score in overall:
        st.caption(f"The whole model's {literal(MEASURES[score].term)}: {_number(overall[score])}")
        show_chart(project, scores_by_topic, score=score)
    table = scores_table(result, scores, closeness)
    how_to_read = "Higher is better in every column."
    if table.isna().any(axis=None):
        how_to_read += " A dash means that a top word is missing from the texts that were scored."
    if result.signed:
        how_to_read += " Signed topics are scored by their positive words."
    show_score_table(table, "Every score of every topic", how_to_read, "topic-scores")


def _number(value: float, digits: int = 2) -> str:
    return f"{value:,.{digits}f}".replace("-", "−") if math.isfinite(value) else "–"


def _show_value(name: str, value: float, digits: int = 2) -> None:
    st.metric(MEASURES[name].title, _number(value, digits))
    st.caption(literal(MEASURES[name].how_to_read))


def _show_perplexity(project: Project) -> None:
    """It takes a second fit, so a slow method's waits to be asked for."""
    found = project.stored(model_perplexity(project))
    if found is not None and found.reason:
        st.metric(MEASURES["perplexity"].title, "–")
        st.caption(literal(found.reason))
        return
    _show_value("perplexity", found.value if found else math.nan, digits=0)
    if found is not None:
        st.caption(f"With no topics it would be {_number(found.baseline, 0)}.")
        return
    start = not method_named(project.fit.settings.method).slow or st.button("Work it out")
    awaited(project, model_perplexity, label="Fitting again", start=start, behind=True)


def _show_flags(result: Result, scores: TopicScores) -> None:
    lines = [
        f"- :orange-badge[{FLAG_BADGES[flag.kind]}] **{literal(topic.label)}**. "
        + literal(flag.reason)
        for topic in result.topics
        for flag in scores.flags_of(topic.number)
    ]
    if not lines:
        st.caption(":material/check: No topic looks like junk, repeats another or is tiny.")
        return
    flagged = sum(map(bool, scores.flags))
    title = f"{flagged} of {len(result.topics)} topics deserve{'s' * (flagged == 1)} a second look"
    with st.expander(title, expanded=len(lines) <= _MOST_FLAGS_LISTED):
        st.markdown("\n".join(lines))
