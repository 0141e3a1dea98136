"""WordNet similarity of two words, two texts, or a table of pairs."""

import pandas as pd
import streamlit as st

from topiclab.analysis.text_pairs import LONGEST_TEXT
from topiclab.analysis.wordnet import Similarity, fetch_wordnet, has_wordnet
from topiclab.projects.project import Project
from topiclab.projects.tasks.words import path_similarity
from topiclab.ui.jobs import awaited
from topiclab.ui.words.text_pairs import show_text_pairs

_LABEL = "Looking up WordNet"


def show_similarity(project: Project) -> None:
    st.caption(
        "WordNet is a dictionary of English that links each meaning to broader ones. Path "
        "similarity is 1 for the same meaning, 1/2 for one step apart, 1/3 for two, and so on. It "
        "does not use your documents or the topics."
    )
    if not has_wordnet():
        _offer_download()
        return
    modes = {
        "Two words": _show_words,
        "Two texts": _show_texts,
        "A table of pairs": show_text_pairs,
    }
    mode = st.segmented_control(
        "Compare",
        list(modes),
        default="Two words",
        required=True,
        key="words-compare",
        label_visibility="collapsed",
    )
    modes[mode](project)


def _offer_download() -> None:
    st.info(
        "WordNet is not on this computer yet. It is a one-time download from the NLTK project; "
        "none of your text is sent."
    )
    if st.button("Download WordNet", type="primary", icon=":material/download:"):
        with st.spinner("Downloading WordNet"):
            fetch_wordnet()
        st.rerun()


def _show_words(project: Project) -> None:
    with st.container(horizontal=True):
        first = st.text_input("First word", "bus", max_chars=100, width=280).strip()
        second = st.text_input("Second word", "train", max_chars=100, width=280).strip()
    if not first or not second:
        st.info("Type two English words.")
    elif found := awaited(project, path_similarity, first, second, False, label=_LABEL):
        _show_score(found)
        senses = [match.sense for match in found.matches]
        rows = [(sense.word, sense.definition, sense.synset) for sense in senses]
        columns = ["Word", "Its first meaning in WordNet", "Synset"]
        st.dataframe(pd.DataFrame(rows, columns=columns), hide_index=True)


def _show_texts(project: Project) -> None:
    left, right = st.columns(2)
    first = left.text_area("First text", "The bus was late.", max_chars=LONGEST_TEXT).strip()
    second = right.text_area("Second text", "Our train is delayed.", max_chars=LONGEST_TEXT).strip()
    # Leaving a text box is what sends it, so the button needs no action of its own.
    st.button("Compare")
    if not first or not second:
        st.info("Type two English texts.")
    elif found := awaited(project, path_similarity, first, second, True, label=_LABEL):
        if not found.matches:
            st.info("WordNet knows no word in one of these texts. It covers English only.")
            return
        _show_score(found)
        st.dataframe(
            _match_table(found),
            hide_index=True,
            column_config={"Similarity": st.column_config.NumberColumn(format="%.3f")},
        )
        st.caption("The score averages each text's rows, and then the two texts.")


def _show_score(found: Similarity) -> None:
    st.metric("Path similarity", f"{found.score:.4f}")


def _match_table(found: Similarity) -> pd.DataFrame:
    rows = [
        (
            "First" if match.text == 1 else "Second",
            match.sense.word,
            match.closest.word if match.closest else "",
            match.similarity,
            match.sense.definition,
        )
        for match in found.matches
    ]
    return pd.DataFrame(
        rows, columns=["Text", "Word", "Closest in the other", "Similarity", "Read as"]
    )
