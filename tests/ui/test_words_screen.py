from functools import partial
from unittest.mock import Mock

import pytest
import streamlit as st

from topiclab.analysis.word_ranks import ranked_terms
from topiclab.ui.words import similarity


@pytest.fixture
def view(page_test, project, monkeypatch):
    def open_tab(name):
        # AppTest forgets the open tab after each run.
        monkeypatch.setattr(st, "tabs", partial(st.tabs, default=name))
        return page_test("words", project)

    return open_tab


def test_top_terms_are_listed_beside_their_chart(page_test, fitted, result):
    app = page_test("words", fitted).button_group(key="words-ranking").set_value("tf_idf").run()
    expected = ranked_terms(result.prepared.matrix, "tf_idf", 5)["term"].tolist()
    assert app.dataframe[0].value["term"][:5].tolist() == expected


def test_the_frequency_filter_thins_the_pairs(view):
    app = view("Word pairs")
    assert app.number_input[0].set_value(12).run().dataframe[0].value["count"].min() >= 12
    assert "No pair of words" in app.number_input[0].set_value(9999).run().info[0].value


def test_every_section_on_one_word_draws(page_test, view, result):
    word, count = ranked_terms(result.prepared.matrix, "count", 3).iloc[2][["term", "count"]]
    app = view("One word")
    app.text_input(key="words-word").set_value(word.upper()).run()
    assert app.markdown[-1].value == f"**{count} uses of “{word}”**"
    for section in ("Its topics", "Found near it", "Used like it"):
        page_test.settle(app.button_group(key="words-section").set_value(section).run())
        assert len(app.get("plotly_chart")) == 1
    app.button_group(key="words-section").set_value("Its documents").run()
    assert len(app.dataframe[0].value) == 10
    assert (
        "not one of the model"
        in app.text_input(key="words-word").set_value("the").run().warning[0].value
    )


@pytest.mark.parametrize("online", [True, False])
def test_wordnet_is_fetched_on_a_click_and_never_before(view, monkeypatch, online):
    download = Mock(side_effect=None if online else ValueError("no route"))
    monkeypatch.setattr("nltk.download", download)
    monkeypatch.setattr(similarity, "has_wordnet", lambda: online and download.called)
    monkeypatch.setattr(similarity, "awaited", Mock(return_value=None))
    app = view("Similarity (WordNet)")
    assert not download.called
    next(button for button in app.button if button.label == "Download WordNet").click().run()
    assert download.call_count == 1
    if online:
        assert app.text_input[-2].label == "First word"
    else:
        assert "could not be downloaded" in app.warning[0].value
