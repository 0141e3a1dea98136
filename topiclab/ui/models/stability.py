"""How often each topic comes back in resamples."""

import streamlit as st

from topiclab.analysis.matching import FOUND_ABOVE, TOP_WORDS
from topiclab.projects.charts.trust import topic_stability
from topiclab.projects.project import Project
from topiclab.projects.tasks.stability import resamples, stability
from topiclab.ui import jobs
from topiclab.ui.charts import show_chart
from topiclab.ui.literal import literal


def show_stability(project: Project) -> None:
    if not jobs.awaited(project, resamples, label="Checking which topics come back"):
        return
    counted = project.run(stability(project))
    st.markdown(literal(counted.summary))
    if not counted.resamples:
        return
    show_chart(project, topic_stability)
    with st.expander("What counts as found, and what to do about a weak topic"):
        st.markdown(
            "The topics of each refit are paired one to one with yours. A topic is found when the "
            f"cosine between its {TOP_WORDS} most distinctive words and its partner's exceeds "
            f"{FOUND_ABOVE}.\n\n"
            "A topic that seldom comes back is usually part of a larger theme, or a mixture of "
            "small ones. Merge it with its nearest topic, try fewer topics, or report it with "
            "care. A stable topic can still be dull, so read its quotes too."
        )
