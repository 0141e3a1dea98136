"""The map of topics (pyLDAvis)."""

import streamlit as st

from topiclab.core.memo import remembered
from topiclab.figures.ldavis import ldavis_html
from topiclab.projects.project import Project
from topiclab.projects.tasks.maps import topic_map
from topiclab.ui.charts import is_dark, offer_download, show_heading


def show_topic_map(project: Project) -> None:
    result, dark = project.result(), is_dark()
    # Quicker here than the round trip to a worker would be.
    with st.spinner("Placing the topics"):
        mapped = project.run(topic_map(project))
    show_heading(
        "How the topics relate",
        "Each circle is a topic, and near circles use similar words. Choose a circle to see its "
        "words; point at a word to see which topics use it.",
    )
    page = remembered(("pyLDAvis", result.id, dark), lambda: ldavis_html(result, mapped, dark))
    st.iframe(page, alt="Topic map (pyLDAvis)")
    with st.container(horizontal=True, horizontal_alignment="right"):
        label = "Web page, works offline"
        offer_download(label, lambda: ldavis_html(result, mapped), "topic map", "html", "ldavis")
