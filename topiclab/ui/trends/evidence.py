"""From a number to the documents behind it, in a dialog over the chart."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import streamlit as st

from topiclab.analysis.comparison import Comparison, Side, documents_behind
from topiclab.core.ids import digest
from topiclab.figures.chart import Chart, Pick
from topiclab.projects.project import Project
from topiclab.ui.documents.listing import show_documents
from topiclab.ui.literal import literal
from topiclab.ui.messages import refusals
from topiclab.ui.picks import forget_picks, show_pickable


@dataclass(frozen=True)
class Evidence:
    """Topic `number` in the documents of one side, or of either side of a difference."""

    comparison: Comparison
    number: int
    sides: tuple[Side, ...]


def group_evidence(comparison: Comparison, number: int, group: int) -> Evidence:
    return Evidence(comparison, number, (Side(comparison.grouping.labels[group], (group,)),))


def difference_evidence(comparison: Comparison, number: int, contrast: int) -> Evidence:
    sides = comparison.contrasts[contrast]
    return Evidence(comparison, number, (sides.first, sides.second))


def show_clickable(
    project: Project, maker: Callable[..., Chart], behind: Callable[[Pick], Evidence], **params: Any
) -> None:
    """A chart in which a click opens the documents behind the mark."""
    if pick := show_pickable(project, maker, **params):
        open_evidence(project, behind(pick))


@st.dialog("The documents behind this number", width="large", on_dismiss=forget_picks)
@refusals()
def open_evidence(project: Project, evidence: Evidence) -> None:
    result, comparison, side = project.result(), evidence.comparison, evidence.sides[0]
    key = digest(evidence.number, evidence.sides)
    if len(evidence.sides) > 1:
        place = st.segmented_control(
            "Side",
            range(len(evidence.sides)),
            default=0,
            required=True,
            format_func=lambda place: literal(evidence.sides[place].name),
            key=f"side-{key}",
            label_visibility="collapsed",
        )
        side = evidence.sides[place]
    rows = documents_behind(result, comparison, evidence.number, side)
    topic = f"“{result.topic(evidence.number).name}”"
    order = f"Those that {topic} leads" if result.signed else f"Those with most of {topic} first"
    st.markdown(f"**{literal(comparison.describe(side))}** · {literal(order)}")
    show_documents(project, rows, f"evidence-{key}-{digest(side)}")
