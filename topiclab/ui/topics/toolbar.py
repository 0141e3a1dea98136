"""Above the topics: their number, the suggestion, and the history with undo."""

from dataclasses import replace

import streamlit as st

from topiclab.analysis.advice import model_notices
from topiclab.analysis.choice import Suggestion
from topiclab.core.edits import ChosenBy, Fit, curate
from topiclab.core.prose import counted
from topiclab.models.registry import method_named
from topiclab.projects import editing
from topiclab.projects.project import Project
from topiclab.projects.tasks.choice import suggestion
from topiclab.ui import jobs
from topiclab.ui.literal import literal
from topiclab.ui.messages import attempt

_STEP = 1.3


def show_toolbar(project: Project, advice: Suggestion | None) -> None:
    result = project.result()
    with st.container(horizontal=True, vertical_alignment="center"):
        modelled = int((result.lengths > 0).sum())
        excluded = len(result.corpus) - modelled
        st.markdown(
            f"**{counted(len(result.topics), 'topic')}** in {counted(modelled, 'document')}"
            + (f" ({excluded:,} excluded)" if excluded else ""),
            width="content",
        )
        if not method_named(project.fit.settings.method).finds_own_topics:
            _show_counts(project, advice)
        st.space("stretch")
        _show_history(project)


def await_advice(project: Project) -> Suggestion | None:
    """The suggestion, sought behind the first results. It never replaces the model unasked."""
    if method_named(project.fit.settings.method).finds_own_topics:
        return None
    label = "Looking for the best number of topics"
    return jobs.awaited(project, suggestion, label=label, behind=True)


def _show_counts(project: Project, advice: Suggestion | None) -> None:
    settings = project.fit.settings
    now = settings.topics or 1

    def offer(label: str, count: int, tip: str, chosen_by: ChosenBy = "user") -> None:
        urged = chosen_by == "suggestion" and project.fit.chosen_by == "guess"
        st.button(
            label,
            key=f"count-{chosen_by}-{label.split()[0]}",
            help=tip,
            type="primary" if urged else "secondary",
            disabled=count < 2 or count == now or bool(jobs.busy(project)),
            on_click=attempt,
            args=(jobs.train, project, replace(settings, topics=count), chosen_by),
        )

    fewer, more = min(now - 1, round(now / _STEP)), max(now + 1, round(now * _STEP))
    with st.container(horizontal=True, gap="xxsmall", width="content"):
        offer("Fewer", fewer, f"Fit {fewer} broader topics")
        if advice is None:
            offer("Suggested", 0, "The search is still running", "suggestion")
        else:
            tip = f"From {advice.low} to {advice.high} is sensible"
            offer(f"Suggested ({advice.topics})", advice.topics, tip, "suggestion")
        offer("More", more, f"Fit {more} finer topics")


def _show_history(project: Project) -> None:
    history = project.history()
    busy = bool(jobs.busy(project))
    st.button(
        "Undo",
        icon=":material/undo:",
        type="tertiary",
        disabled=busy or not editing.can_undo(project),
        on_click=attempt,
        args=(editing.undo, project),
    )
    st.button(
        "Redo",
        icon=":material/redo:",
        type="tertiary",
        disabled=busy or not project.state.undone,
        on_click=attempt,
        args=(editing.redo, project),
    )
    with st.popover(
        f"History ({len(history)})", icon=":material/history:", type="tertiary", key="history"
    ):
        st.markdown("\n".join(f"{step}. {literal(line)}" for step, line in enumerate(history, 1)))


def show_notices(project: Project) -> None:
    result = project.result()
    for notice in model_notices(result.prepared, result.model):
        st.info(literal(notice), icon=":material/info:")
    _show_unmatched(project)


def _show_unmatched(project: Project) -> None:
    """Straight after a refit, say what of the user's work did not move to the new topics."""
    *earlier, fit = project.state.edits
    if not isinstance(fit, Fit):
        return
    said = []
    if fit.unmatched:
        names = ", ".join(f"“{literal(name)}”" for name in fit.unmatched)
        said.append(f"No new topic matches {names}, so your name, note and quotes were not moved.")
    if not fit.same_texts and any(marks.pinned for marks in curate(earlier).marks.values()):
        said.append("The texts have changed, so your pinned quotes were not moved.")
    if said:
        st.info(" ".join([*said, "**Undo** brings them back."]), icon=":material/link_off:")
