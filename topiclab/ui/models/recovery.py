"""A simulated corpus's true topics, beside the recovered ones."""

import pandas as pd
import streamlit as st

from topiclab.projects.charts.trust import topic_recovery
from topiclab.projects.project import Project
from topiclab.projects.simulation import recovered_topics
from topiclab.ui.charts import show_chart

_WORDS = 5


def show_recovery(project: Project) -> None:
    recovered, fitted = recovered_topics(project), len(project.result().topics)
    found = sum(one.found for one in recovered)
    hint = "" if fitted == len(recovered) else " Change that under **How many topics?**"
    st.markdown(
        f"These texts were drawn from {len(recovered)} known topics, and the model recovered "
        f"**{found}** of them with its {fitted} topics.{hint}"
    )
    show_chart(project, topic_recovery)
    table = pd.DataFrame(
        {
            "True topic": one.name,
            "True words": ", ".join(list(one.truth.words)[:_WORDS]),
            "True share": one.truth.share,
            "Topic": one.partner.number if one.partner else None,
            "Recovered words": ", ".join(one.partner.words[:_WORDS]) if one.partner else "",
            "Recovered share": one.partner.share if one.partner else None,
        }
        for one in recovered
    )
    share = st.column_config.NumberColumn(format="percent", step=0.001, help="Of all words")
    st.dataframe(
        table,
        hide_index=True,
        column_config={"True share": share, "Recovered share": share},
        alt="True topics beside the recovered ones",
    )
