"""Methods side by side, and adopting one of them."""

from collections.abc import Sequence
from functools import partial

import streamlit as st

from topiclab.analysis.measures import COHERENCES
from topiclab.analysis.score_tables import trial_topics_table, trials_table
from topiclab.analysis.trials import Trial
from topiclab.core.prose import joined
from topiclab.models.registry import METHODS
from topiclab.projects.charts.scores import method_agreement, scores_by_method
from topiclab.projects.project import Project
from topiclab.projects.tasks.trials import (
    choose_methods,
    compared_methods,
    method_trials,
    usable_methods,
)
from topiclab.ui import jobs
from topiclab.ui.binding import bound
from topiclab.ui.charts import show_chart, show_heading
from topiclab.ui.literal import literal
from topiclab.ui.messages import attempt, refusals
from topiclab.ui.models.score_table import choose_score, show_rows, show_score_table


def show_comparison(project: Project) -> None:
    st.markdown(
        "Fit other methods to the same texts with the same number of topics, and see which topics "
        "they agree on. Your model stays as it is."
    )
    chosen = _show_choice(project)
    done = project.stored(method_trials(project)) is not None
    pressed = not done and st.button("Compare methods", type="primary", disabled=not chosen)
    compared = jobs.awaited(project, method_trials, label="Comparing methods", start=pressed)
    if compared is None:
        return
    for method, reason in compared.refusals.items():
        st.caption(literal(f"{METHODS[method].title} was left out. {reason}"))
    if not compared.trials:
        return
    show_chart(project, scores_by_method, score=choose_score(COHERENCES, "method-score"))
    show_score_table(
        trials_table(compared.trials),
        "Scores and times of each method",
        "NMF and semantic do not aim at perplexity, and LSA has none. Times are of fits that ran "
        "side by side, and leave out the language model's reading of the texts.",
        "method-scores",
    )
    with refusals():
        show_chart(project, method_agreement)
    _show_adoption(project, compared.trials)


def _show_choice(project: Project) -> list[str]:
    usable, chosen = usable_methods(project), compared_methods(project)
    st.pills(
        "Methods to compare",
        selection_mode="multi",
        format_func=lambda name: METHODS[name].title,
        **bound("compared-methods", chosen, partial(choose_methods, project), usable),
    )
    if slow := [METHODS[name].title for name in usable if METHODS[name].slow]:
        st.caption(f"Slow on a large corpus: {joined(slow)}.")
    if "semantic" not in usable:
        st.caption("To compare the semantic method too, first set it up in the model's settings.")
    return chosen


def _show_adoption(project: Project, trials: Sequence[Trial]) -> None:
    by_method = {trial.settings.method: trial for trial in trials}
    own = project.fit.settings.method
    show_heading("Read a method's topics", "If you adopt it, names move to the topics that match.")
    with st.container(horizontal=True, vertical_alignment="bottom"):
        method = st.selectbox(
            "Method to read",
            sorted(by_method, key=lambda name: name == own),
            format_func=lambda name: METHODS[name].title,
            label_visibility="collapsed",
            width=320,
        )
        st.button(
            "In use" if method == own else "Use this model",
            disabled=method == own or bool(jobs.busy(project)),
            on_click=attempt,
            args=(jobs.train, project, by_method[method].settings),
        )
    vocabulary = project.prepared().matrix.vocabulary
    wide = {"Top words": st.column_config.TextColumn(width="large")}
    show_rows(trial_topics_table(by_method[method], vocabulary), wide)
