from dataclasses import replace
from datetime import date

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from topiclab.analysis.document_search import (
    Search,
    clearest_first,
    find_documents,
    find_words,
    search_words,
)
from topiclab.core.result import EXCLUDED

TEXTS = [
    "The flight was DELAYED, and I paid $5 (cash).",
    "A late start for modern art",
    "hard\n drive; we’ve lost it",
    "我喜欢学习中文",
    "Задержка рейса",
    "the drive was hard to restart",
]


@pytest.fixture(scope="module")
def searched(result):
    table = result.corpus.table.copy()
    table["text"] = TEXTS + [""] * (len(table) - len(TEXTS))
    return replace(result, corpus=replace(result.corpus, id="searched", table=table))


@pytest.mark.parametrize(
    ("typed", "rows"),
    [
        ("delay", [0]),
        ("art", [1]),
        ("hard drive", [2, 5]),
        ("“hard drive”", [2]),
        ("we've", [2]),
        ("$5 (cash)", [0]),
        (".*", []),
        ("学习", [3]),
        ("задерж", [4]),
    ],
)
def test_words_are_found_literally_from_their_start_in_any_case(searched, typed, rows):
    words = search_words(typed)
    assert find_documents(searched, Search(words)).tolist() == rows
    assert [row for row, text in enumerate(TEXTS) if list(find_words(text, words))][:1] == rows[:1]


@given(st.text(max_size=12))
def test_whatever_is_typed_is_a_valid_search(searched, typed):
    words = search_words(typed)
    for row in find_documents(searched, Search(words))[: len(TEXTS)] if words else ():
        assert list(find_words(TEXTS[row], words))


def test_topic_group_and_dates_narrow_together_and_include_the_last_day(fitted, result):
    table = result.corpus.table
    last = table["date"][(result.main_topic == 1) & (table["region"] == "north")].max()
    search = Search((), (1,), "region", ("north",), date(2024, 3, 1), date.fromisoformat(last))
    expected = (
        (result.main_topic == 1) & (table["region"] == "north") & (table["date"] >= "2024-03")
    )
    rows = find_documents(result, search, fitted.dates())
    assert rows.tolist() == np.flatnonzero(expected).tolist() != []


def test_documents_with_no_topic_can_be_listed_and_sort_last(result):
    assert find_documents(result, Search(topics=(EXCLUDED,))).tolist() == [300, 301]
    rows = clearest_first(result, np.arange(302)[::-1])
    assert sorted(rows[-2:]) == [300, 301]
    assert (np.diff(result.document_topic[rows].max(axis=1)) <= 0).all()
