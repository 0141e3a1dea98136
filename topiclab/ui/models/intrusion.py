"""The odd-one-out tests that people take, and their results."""

import pandas as pd
import streamlit as st

from topiclab.analysis.intrusion import KINDS, Kind, Question
from topiclab.analysis.validation import Answer, answered, current_answers, next_question, score
from topiclab.core.result import Result
from topiclab.figures.formats import shortened
from topiclab.projects.charts.trust import intrusion_results
from topiclab.projects.project import Project
from topiclab.projects.validation import save_answer, saved_answers
from topiclab.reports.csv_file import csv_bytes
from topiclab.ui.charts import offer_download, show_chart
from topiclab.ui.literal import literal
from topiclab.ui.messages import attempt, refusals

_ROUND = 10
_LONGEST_PASSAGE = 1200
_NAMES: dict[Kind, str] = {"word": "Odd word out", "topic": "Odd topic out"}
_PROMPTS: dict[Kind, str] = {
    "word": "Which word does not belong with the others?",
    "topic": "Read the text. Which group of words has least to do with it?",
}


def show_intrusion(project: Project) -> None:
    st.markdown(
        "If topics make sense, people can spot the odd one out. Ask a few colleagues who have not "
        f"seen the topics to answer {_ROUND} questions or more each. The answers are kept."
    )
    with st.container(horizontal=True, vertical_alignment="bottom"):
        kind = st.segmented_control(
            "Test",
            list(KINDS),
            default="word",
            required=True,
            format_func=lambda kind: f"{_NAMES[kind]} ({KINDS[kind].lower()})",
            key="intrusion-kind",
        )
        person = st.text_input(
            "Who is answering?",
            placeholder="Name or initials",
            help="Each person gets their own questions.",
            max_chars=60,
            key="intrusion-person",
            persist_state="session",
            width=240,
        ).strip()
    result, answers = project.result(), saved_answers(project)
    taken = current_answers(result, answers, kind)
    with st.container(border=True), refusals():
        asked = next_question(result, answers, kind, person)
        _show_question(project, asked, person, sum(one.person == person for one in taken))
    # Folded away, so that the topics' names do not help whoever is answering.
    section = st.expander("Results", key="intrusion-results", on_change="rerun")
    if section.open:
        with section:
            _show_results(project, kind, taken)


def _show_question(project: Project, asked: Question, person: str, done: int) -> None:
    result = project.result()
    enough = " · That is enough for a first score: see Results." if done >= _ROUND else ""
    st.caption(f"Question {done + 1}{enough}")
    st.markdown(f"**{_PROMPTS[asked.kind]}**")
    if asked.passage:
        text = shortened(result.quoted(asked.passage), _LONGEST_PASSAGE)
        st.container(border=True).markdown(literal(text))
    with st.container(horizontal=asked.kind == "word"):
        for position, choice in enumerate(asked.choices):
            st.button(
                literal(choice),
                key=f"intrusion-{asked.id}-{position}",
                on_click=attempt,
                args=(save_answer, project, answered(result, asked, person, position)),
            )


def _show_results(project: Project, kind: Kind, taken: list[Answer]) -> None:
    if not taken:
        st.caption("Nobody has taken this test on these topics yet. Answer a question above.")
        return
    st.markdown(literal(score(taken).sentence))
    show_chart(project, intrusion_results, kind=kind)
    result = project.result()
    offer_download(
        "Every answer", lambda: csv_bytes(_table(result, taken)), KINDS[kind], "csv", "answers"
    )


def _table(result: Result, answers: list[Answer]) -> pd.DataFrame:
    labels = {topic.members: topic.label for topic in result.topics}
    return pd.DataFrame(
        {
            "person": answer.person,
            "topic": labels[answer.members],
            "choices": " | ".join(answer.choices),
            "intruder": answer.choices[answer.intruder],
            "chosen": answer.choices[answer.chosen],
            "right": int(answer.right),
        }
        for answer in answers
    )
