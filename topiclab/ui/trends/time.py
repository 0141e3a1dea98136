"""Topics over time."""

from typing import Any

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from topiclab.analysis.findings import mix_warning
from topiclab.analysis.timeline import Timeline
from topiclab.figures.groups import by_difference
from topiclab.figures.timelines import largest_groups
from topiclab.projects.charts.trends import (
    group_mix,
    moving_topics,
    period_heat_map,
    rising_and_falling,
    topic_over_time_by_group,
    topics_over_time,
)
from topiclab.projects.comparisons import timeline
from topiclab.projects.project import Project
from topiclab.ui.charts import show_chart
from topiclab.ui.literal import literal
from topiclab.ui.navigation import send_to_data
from topiclab.ui.trends.evidence import difference_evidence, group_evidence, show_clickable
from topiclab.ui.trends.findings import show_caveats, show_findings
from topiclab.ui.trends.pickers import other_columns, pick_chart, pick_topic, show_advanced

View = dict[str, Any]


def show_time(project: Project) -> None:
    if project.fitted_corpus().columns.date is None:
        _show_how_to_add()
        return
    with st.container(horizontal=True, vertical_alignment="bottom"):
        view = _pick_view(project)
        show_advanced(project)
    periods = timeline(project, **view)
    if warning := mix_warning(periods):
        advice = "Choose one group above, or see **Split by group**."
        st.warning(f"{literal(warning)} {advice}", icon=":material/warning:")
    show_findings(project, periods, view)
    charts = {"Lines": _show_lines, "Rising and falling": _show_changes, "Heat map": _show_heat_map}
    if periods.split:
        charts |= {"Split by group": _show_split, "Mix of groups": _show_mix}
    row = st.container(horizontal=True, vertical_alignment="bottom")
    with row:
        chosen = pick_chart(list(charts), "trends-time-chart")
    charts[chosen](project, periods, view, row)
    show_caveats(project, periods, said=warning)


def _show_how_to_add() -> None:
    send_to_data(
        "These documents have no dates yet. Choose the column that holds dates or years on the "
        "Data page; the topics stay as they are. For PDFs and other files, upload a table with a "
        "row for each file name and its date along with them.",
        icon=":material/calendar_month:",
    )


def _pick_view(project: Project) -> View:
    usual, columns = timeline(project).periods, project.fitted_corpus().columns
    unit = st.selectbox(
        "Period",
        usual.choices,
        index=usual.choices.index(usual.unit.name),
        format_func=str.capitalize,
        width=160,
    )
    view: View = {"unit": None if unit == usual.unit.name else unit}
    if names := [name for name in other_columns(project) if name != columns.date]:
        view["split_by"] = st.selectbox(
            "Groups",
            names,
            index=names.index(columns.group) if columns.group in names else None,
            placeholder="Choose a column",
            width=240,
        )
    if split := timeline(project, **view).split:
        view["only"] = st.selectbox(
            "Only", split.groups.labels, index=None, placeholder="All groups", width=240
        )
    elif view.get("split_by"):
        st.caption("That column makes no groups.")
    return view


def _show_lines(project: Project, periods: Timeline, view: View, row: DeltaGenerator) -> None:
    result = project.result()
    labels, usual = {t.number: t.label for t in result.topics}, moving_topics(result, periods)
    chosen = st.multiselect(
        "Topics",
        list(labels),
        default=usual,
        format_func=labels.__getitem__,
        placeholder="The topics that change most",
        label_visibility="collapsed",
    )
    numbers = chosen or usual
    show_clickable(
        project,
        topics_over_time,
        lambda pick: group_evidence(periods, numbers[pick.series], pick.point),
        numbers=numbers,
        **view,
    )


def _show_changes(project: Project, periods: Timeline, view: View, row: DeltaGenerator) -> None:
    topics = project.result().topics
    show_clickable(
        project,
        rising_and_falling,
        lambda pick: difference_evidence(
            periods, topics[by_difference(periods, 0)[pick.point]].number, 0
        ),
        **view,
    )


def _show_heat_map(project: Project, periods: Timeline, view: View, row: DeltaGenerator) -> None:
    topics = project.result().topics
    show_clickable(
        project,
        period_heat_map,
        lambda pick: group_evidence(periods, topics[pick.series].number, pick.point),
        **view,
    )


def _show_split(project: Project, periods: Timeline, view: View, row: DeltaGenerator) -> None:
    assert periods.split
    labels = [periods.split.groups.labels[group] for group in largest_groups(periods.split)]
    with row:
        number = pick_topic(project.result(), periods)
    show_clickable(
        project,
        topic_over_time_by_group,
        lambda pick: group_evidence(periods.only(labels[pick.series]), number, pick.point),
        number=number,
        unit=view["unit"],
        split_by=view["split_by"],
    )


def _show_mix(project: Project, periods: Timeline, view: View, row: DeltaGenerator) -> None:
    show_chart(project, group_mix, unit=view["unit"], split_by=view["split_by"])
