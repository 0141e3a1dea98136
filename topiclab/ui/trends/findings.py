"""The findings of a comparison, what to bear in mind, and whether a finding survives."""

from typing import Any

import streamlit as st

from topiclab.analysis.comparison import Comparison
from topiclab.analysis.findings import Finding, caveats, findings, nothing_found
from topiclab.analysis.timeline import Timeline
from topiclab.projects.charts.trends import finding_across_refits
from topiclab.projects.project import Project
from topiclab.projects.tasks.survival import nearby_refits
from topiclab.ui.charts import show_chart
from topiclab.ui.jobs import awaited
from topiclab.ui.literal import literal
from topiclab.ui.messages import refusals
from topiclab.ui.trends.evidence import difference_evidence, open_evidence

_MOST_CHECKED = 20


def show_findings(project: Project, comparison: Comparison, view: dict[str, Any]) -> None:
    """`view` holds the arguments that gave the comparison."""
    result = project.result()
    found = findings(result, comparison, _MOST_CHECKED)
    with st.container(border=True, gap="xsmall"):
        if not found:
            st.markdown(literal(nothing_found(comparison)))
        for place, finding in enumerate(found[:3]):
            with st.container(horizontal=True, vertical_alignment="center", wrap=False):
                st.markdown(literal(finding.sentence), width="stretch")
                icon, key = ":material/description:", f"trends-read-{place}"
                if st.button("Documents", icon=icon, key=key, type="tertiary"):
                    evidence = difference_evidence(comparison, finding.number, finding.contrast)
                    open_evidence(project, evidence)
        if found:
            _show_survival(project, comparison, found, view)


def show_caveats(project: Project, comparison: Comparison, said: str = "") -> None:
    """All but the one that has been `said` already."""
    notes = [note for note in caveats(project.result(), comparison) if note != said]
    if notes:
        st.caption(" ".join(map(literal, notes)))


@refusals()
def _show_survival(
    project: Project, comparison: Comparison, found: list[Finding], view: dict[str, Any]
) -> None:
    timed = isinstance(comparison, Timeline)
    panel = st.expander(
        "Does this finding survive?",
        key=f"trends-survival-{timed}",
        icon=":material/fact_check:",
        type="compact",
        on_change="rerun",
    )
    if not panel.open:
        return
    with panel:
        chosen = st.selectbox("Finding", found, format_func=lambda finding: finding.sentence)
        label = "Refitting on resamples and neighbouring numbers of topics"
        if awaited(project, nearby_refits, label=label):
            side = comparison.contrasts[chosen.contrast].first.name
            show_chart(
                project, finding_across_refits, number=chosen.number, side=side, timed=timed, **view
            )
