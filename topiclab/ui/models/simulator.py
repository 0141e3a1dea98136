"""The form that starts a project on a simulated corpus."""

from functools import partial

import streamlit as st

from topiclab.models.simulate import LARGEST_VOCABULARY, UNEVEN_RATIO, Simulation, simulate
from topiclab.ui.messages import refusals
from topiclab.ui.session import start_project_with


def show_simulator() -> None:
    start = Simulation()
    with st.form("simulator", border=False):
        st.caption(
            "Draws texts of made-up words from topics that are known, by LDA's own recipe. After "
            "**Find topics**, the Models screen shows the recovered topics beside the true ones."
        )
        left, middle, right = st.columns(3)
        simulation = Simulation(
            topics=left.number_input("Topics (K)", 2, 100, start.topics),
            vocabulary=middle.number_input(
                "Distinct words (vocabulary)", 20, LARGEST_VOCABULARY, start.vocabulary, 100
            ),
            documents=right.number_input("Documents", 10, 1_000_000, start.documents, 100),
            length=left.number_input("Words in a document (length)", 3, 5000, start.length, 10),
            alpha=middle.number_input(
                "Mixing (alpha)",
                0.01,
                10.0,
                start.alpha,
                0.05,
                help="Higher mixes more topics into each document, so they are harder to find.",
            ),
            beta=right.number_input(
                "Overlap (beta)",
                0.01,
                10.0,
                start.beta,
                0.01,
                help="Higher spreads each topic over more words, so that topics look more alike.",
            ),
            uneven=st.checkbox(
                "Uneven sizes", help=f"The largest topic is {UNEVEN_RATIO} times the smallest."
            ),
        )
        submitted = st.form_submit_button("Draw a corpus")
    if submitted:
        from topiclab.projects.simulation import add_simulated

        with refusals(), st.spinner("Drawing the texts"):
            fill = partial(add_simulated, planted=simulate(simulation))
            start_project_with(f"Simulation of {simulation.topics} topics", fill)
