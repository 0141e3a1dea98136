import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from topiclab.core.prepared import Phrase
from topiclab.text.phrases import PhraseFinder

PLANTED = ("the prime minister", "freedom of speech", "human rights", "carbon capture storage")


@pytest.fixture(scope="module")
def texts():
    rng = np.random.default_rng(0)
    words = [f"w{a}{b}x" for a in "abcdefgh" for b in "abcdefgh"]
    return [
        " ".join([*rng.choice(words, 8), PLANTED[n % 4], *rng.choice(words, 8), "salt, pepper"])
        for n in range(80)
    ]


def phrases_of(prepared):
    return {term for term in prepared.matrix.vocabulary if " " in term}


def test_planted_phrases_are_found_as_they_are_worded_and_no_others(prepared_from, texts):
    assert phrases_of(prepared_from(texts, language="en")) == {"prime minister", *PLANTED[1:]}


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({"phrase_length": 2}, {"prime minister", "human rights", "carbon capture"}),
        ({"phrase_length": 1}, set()),
        ({"phrase_min_count": 21}, set()),
    ],
)
def test_phrase_settings(prepared_from, texts, settings, expected):
    assert phrases_of(prepared_from(texts, language="en", **settings)) == expected


def test_a_lower_threshold_finds_more_but_none_with_a_stop_word_at_an_end(prepared_from, texts):
    found = phrases_of(prepared_from(texts, phrase_threshold=0.1, phrase_min_count=2))
    assert len(found) > 10
    assert not {word for term in found for word in (term.split()[0], term.split()[-1])} & {
        *("the", "of")
    }


def test_an_ignored_phrase_takes_its_words_with_it(prepared_from, terms_of, texts):
    prepared = prepared_from(
        ["Human rights and human error", *texts], ignored_words=("human rights",), min_documents=1
    )
    assert terms_of(prepared) == ["human", "error"]


def test_a_kept_phrase_is_joined_however_rare_and_long(prepared_from, terms_of, texts):
    prepared = prepared_from(["State of the Art", *texts], kept_words=("state of the art",))
    assert terms_of(prepared) == ["state of the art"]


def test_a_run_that_only_one_document_repeats_keeps_its_words(cleaned):
    assert cleaned("blue whale. " * 6) == ["blue", "whale"] * 6


@given(
    st.lists(st.text("abc", min_size=2, max_size=4), unique=True, max_size=5),
    st.text("abcd", max_size=30),
)
def test_the_finder_takes_the_longest_phrase_from_the_left(phrases, text):
    expected, place = [], 0
    while place < len(text):
        here = max((p for p in phrases if text.startswith(p, place)), key=len, default="")
        expected += [(place, phrases.index(here))] if here else []
        place += len(here) or 1
    finder = PhraseFinder([Phrase(tuple(phrase)) for phrase in phrases])
    matches = finder.find(finder.symbols(pd.Series([*text, ""], dtype="str")))
    assert list(zip(matches.starts, matches.phrases, strict=True)) == expected
