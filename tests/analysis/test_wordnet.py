import os
from functools import partial
from pathlib import Path
from unittest.mock import Mock

import numpy as np
import pandas as pd
import pytest
import streamlit as st

from topiclab.analysis.text_pairs import (
    PairColumns,
    PairScores,
    check_pairs,
    guess_pair_columns,
    score_pairs,
    true_labels,
)
from topiclab.analysis.wordnet import fetch_wordnet, has_wordnet, text_similarity, word_similarity
from topiclab.core.errors import TopicLabError
from topiclab.reading.files import read_files


@pytest.fixture(scope="session")
def wordnet():
    if not has_wordnet():
        reason = "no WordNet in NLTK_DATA: `python .ci/wordnet.py DIR` lays out Debian's"
        pytest.fail(reason) if os.environ.get("CI") else pytest.skip(reason)


def test_bus_and_train_are_two_steps_apart(wordnet):
    found = word_similarity("bus", "train")
    assert found.score == pytest.approx(1 / 3)
    assert [match.sense.synset for match in found.matches] == ["bus.n.01", "train.n.01"]
    assert word_similarity("Ice creams", "icecream").score == 1


def test_an_unknown_word_is_named(wordnet):
    with pytest.raises(TopicLabError, match="does not know “qzx”"):
        word_similarity("bus", "qzx")


def test_texts_average_their_best_matches_in_both_directions(wordnet):
    cats, dogs = "I like cats", "I like dogs and dolphines"
    found = text_similarity(cats, dogs)
    assert found.score == text_similarity(dogs, cats).score == pytest.approx(0.7333, abs=5e-5)
    assert [(m.sense.word, m.closest.word, m.similarity) for m in found.matches if m.text == 1] == [
        ("I", "I", 1),
        ("like", "like", 1),
        ("cats", "dogs", 0.2),
    ]


@pytest.mark.parametrize("other", ["", "qzx 的"])
def test_a_text_with_no_known_word_scores_zero(wordnet, other):
    assert text_similarity("I like cats", other).score == 0


def test_the_paraphrases_give_the_known_answers(wordnet, real_data):
    table = read_files([real_data / "corpora/paraphrases.csv"]).table
    assert guess_pair_columns(table) == PairColumns("D1", "D2", "Quality")
    scores = score_pairs(table["D1"].tolist(), table["D2"].tolist())
    assert "remake Iraq" in table["D1"][scores.closest]
    assert scores.accuracy(true_labels(table["Quality"]), 0.75) == pytest.approx(0.70)


def test_a_paraphrase_is_above_the_threshold_and_blank_labels_are_not_scored():
    scores = PairScores(np.array([0.9, 0.75, 0.2, 0.95]))
    truth = true_labels(pd.Series(["Yes", "1.0", "false", ""], name="same"))
    assert scores.paraphrases(0.75).tolist() == [True, False, False, True]
    assert (scores.closest, scores.accuracy(truth, 0.75), scores.accuracy(truth, 0.5)) == (
        3,
        2 / 3,
        1,
    )


def test_tables_that_cannot_be_scored_are_refused():
    with pytest.raises(TopicLabError, match="holds “maybe”"):
        true_labels(pd.Series(["1", "maybe"], name="same"))
    with pytest.raises(TopicLabError, match="two columns of text"):
        guess_pair_columns(pd.DataFrame({"text": ["alone"]}))
    with pytest.raises(TopicLabError, match="Pair 2 has a text of over"):
        check_pairs(["short", "word " * 300], ["short", "short"])
    with pytest.raises(TopicLabError, match="10,001 pairs"):
        check_pairs(["a"] * 10_001, ["b"] * 10_001)


def test_a_failed_download_says_what_to_do(monkeypatch):
    download = Mock(side_effect=ValueError("no route"))
    monkeypatch.setattr("nltk.download", download)
    with pytest.raises(TopicLabError, match="check the internet connection"):
        fetch_wordnet()
    assert download.call_args.args == ("wordnet", str(Path.home() / "nltk_data"))


def test_the_screen_scores_words_and_a_table_of_pairs(page_test, project, wordnet, monkeypatch):
    monkeypatch.setattr(st, "tabs", partial(st.tabs, default="Similarity (WordNet)"))
    app = page_test("words", project)
    assert app.metric[0].value == "0.3333"
    app.button_group(key="words-compare").set_value("A table of pairs").run()
    pairs = b"same,a,b\n0,I like cats,I like dogs and dolphines\n1,*Big* cats,Big cats\n"
    page_test.settle(app.file_uploader[0].set_value(("pairs.csv", pairs, "text/csv")).run())
    assert [metric.value for metric in app.metric] == ["1 of 2", "1.00"]
    assert app.text[0].value == "*Big* cats"
    assert [metric.value for metric in app.slider[0].set_value(0.7).run().metric] == [
        "2 of 2",
        "0.50",
    ]
