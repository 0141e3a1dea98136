"""The top terms and the top pairs of words."""

from typing import Any

import streamlit as st

from topiclab.analysis.terms import term_counts
from topiclab.analysis.word_ranks import FEWEST_USES, usual_minimum
from topiclab.figures.chart import Bars
from topiclab.figures.chart_table import table
from topiclab.projects.charts.words import collocation_ranking, term_ranking
from topiclab.projects.project import Project
from topiclab.projects.tasks.words import word_pairs
from topiclab.ui.charts import show_chart
from topiclab.ui.jobs import awaited
from topiclab.ui.words.one_word import show_term_chart

_RANKINGS = {"count": "By count", "tf_idf": "By weight (TF-IDF)"}
# Up to this many tokens, counting pairs is quicker than handing the work to the worker.
_COUNTED_AT_ONCE = 500_000
_COLUMNS: dict[str, Any] = {
    "term": "Term",
    "pair": "Pair",
    "count": st.column_config.NumberColumn("Uses", format="localized"),
    "texts": st.column_config.NumberColumn("Texts", format="localized"),
    "tf_idf": st.column_config.NumberColumn("TF-IDF", format="%.1f"),
    "pmi": st.column_config.NumberColumn("PMI", format="%.2f"),
}


def show_terms(project: Project) -> None:
    by = st.segmented_control(
        "Ranking",
        list(_RANKINGS),
        default="count",
        required=True,
        format_func=_RANKINGS.__getitem__,
        key="words-ranking",
        label_visibility="collapsed",
    )
    picture, listing = st.columns([3, 2], gap="large")
    with picture:
        show_term_chart(project, term_ranking, by=by)
    with listing:
        _show_table(term_ranking(project, by))
        terms = len(project.prepared().matrix.vocabulary)
        st.caption(f"The model knows {terms:,} terms. Click a bar to look that one up.")


def show_pairs(project: Project) -> None:
    prepared = project.prepared()
    fewest = st.number_input(
        "Used at least",
        min_value=FEWEST_USES,
        value=usual_minimum(int(term_counts(prepared.matrix).sum())),
        help="Rare pairs score high by luck. Raise this to see established expressions.",
        width=180,
    )
    if len(prepared.tokens.term_ids) > _COUNTED_AT_ONCE and not awaited(
        project, word_pairs, label="Counting pairs of words"
    ):
        return
    chart = collocation_ranking(project, fewest)
    if not chart.categories:
        st.info(f"No pair of words is used {fewest} times. Lower the number, or add more text.")
        return
    picture, listing = st.columns([3, 2], gap="large")
    with picture:
        show_chart(project, collocation_ranking, fewest=fewest)
    with listing:
        _show_table(chart)


def _show_table(chart: Bars) -> None:
    st.dataframe(table(chart), hide_index=True, height=580, column_config=_COLUMNS, alt=chart.title)
