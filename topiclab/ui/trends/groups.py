"""Topics by group."""

from typing import Any

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from topiclab.analysis.comparison import REST, Comparison
from topiclab.figures.groups import by_difference
from topiclab.projects.charts.trends import (
    clearest_contrast,
    group_differences,
    group_heat_map,
    topic_by_group,
)
from topiclab.projects.comparisons import comparison
from topiclab.projects.project import Project
from topiclab.ui.navigation import send_to_data
from topiclab.ui.trends.evidence import difference_evidence, group_evidence, show_clickable
from topiclab.ui.trends.findings import show_caveats, show_findings
from topiclab.ui.trends.pickers import other_columns, pick_chart, pick_topic, show_advanced


def show_groups(project: Project) -> None:
    controls = st.container(horizontal=True, vertical_alignment="bottom")
    names, group = other_columns(project), project.fitted_corpus().columns.group
    column = controls.selectbox(
        "Compare by",
        names,
        index=names.index(group) if group in names else None,
        key=f"trends-column-{group}",
        placeholder="Choose a column" if names else "There are no other columns",
        width=280,
        persist_state="session",
    )
    if not column:
        _show_how_to_add()
        return
    with controls:
        view = {"column": column, "against": _pick_baseline(comparison(project, column))}
        show_advanced(project)
    compared = comparison(project, **view)
    show_findings(project, compared, view)
    charts = {
        "Heat map": _show_heat_map,
        "Differences": _show_differences,
        "One topic": _show_topic,
    }
    row = st.container(horizontal=True, vertical_alignment="bottom")
    with row:
        chosen = pick_chart(list(charts), "trends-group-chart")
    charts[chosen](project, compared, view, row)
    show_caveats(project, compared)


def _show_how_to_add() -> None:
    send_to_data(
        "These documents have no groups yet. A group is any column that says who or what a text is "
        "about, such as region, product or age: choose one here or on the Data page. For PDFs and "
        "other files, upload them as a ZIP with a folder for each group, or add a table with a row "
        "for each file name.",
        icon=":material/groups:",
    )


def _pick_baseline(usual: Comparison) -> str | None:
    grouping = usual.grouping
    labels = {label: label for label in grouping.labels}
    if len(labels) == 2:
        names = labels
    elif grouping.bounds:
        names = {"": "High against low", REST: "The other groups"} | labels
    else:
        names = {"": "The other groups"} | labels
    chosen = st.selectbox(
        "Against",
        list(names),
        format_func=names.__getitem__,
        key=f"trends-against-{grouping.column}",
        help="What each group is measured against. Choose a group to make it the baseline.",
        width=240,
    )
    return None if chosen == next(iter(names)) else chosen


def _show_heat_map(
    project: Project, compared: Comparison, view: dict[str, Any], row: DeltaGenerator
) -> None:
    topics = project.result().topics
    show_clickable(
        project,
        group_heat_map,
        lambda pick: group_evidence(compared, topics[pick.series].number, pick.point),
        **view,
    )


def _show_differences(
    project: Project, compared: Comparison, view: dict[str, Any], row: DeltaGenerator
) -> None:
    result, sides = project.result(), [contrast.first.name for contrast in compared.contrasts]
    side = sides[clearest_contrast(result, compared)]
    if len(sides) > 1:
        side = row.selectbox(
            "Group", sides, index=sides.index(side), label_visibility="collapsed", width=280
        )
    contrast = sides.index(side)
    numbers = [result.topics[place].number for place in by_difference(compared, contrast)]
    show_clickable(
        project,
        group_differences,
        lambda pick: difference_evidence(compared, numbers[pick.point], contrast),
        side=side,
        **view,
    )


def _show_topic(
    project: Project, compared: Comparison, view: dict[str, Any], row: DeltaGenerator
) -> None:
    with row:
        number = pick_topic(project.result(), compared)
    show_clickable(
        project,
        topic_by_group,
        lambda pick: group_evidence(compared, number, pick.point),
        number=number,
        column=view["column"],
    )
