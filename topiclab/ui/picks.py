"""Charts whose clicks act once. Streamlit keeps a selection until the chart gets a new key."""

from collections.abc import Callable
from typing import Any

import streamlit as st

from topiclab.core.ids import digest
from topiclab.figures.chart import Chart, Pick
from topiclab.projects.project import Project
from topiclab.ui.charts import show_chart

_ROUND = "picks-round"


def show_pickable(project: Project, maker: Callable[..., Chart], **params: Any) -> Pick | None:
    """The clicked mark, which stays picked until `forget_picks` or a change of topics."""
    key = digest(maker.__name__, params, project.result().weights_id, st.session_state.get(_ROUND))
    picks = show_chart(project, maker, key=f"pick-{key}", selectable=True, **params)
    return picks[0] if picks else None


def forget_picks() -> None:
    st.session_state[_ROUND] = st.session_state.get(_ROUND, 0) + 1
