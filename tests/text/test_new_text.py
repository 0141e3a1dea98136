import subprocess
import sys

import numpy as np
import pytest

from topiclab.core.prepared import Exclusion
from topiclab.projects.storage import write_value
from topiclab.text.new_text import prepare_new, terms_for
from topiclab.text.spans import sentence_spans, term_spans

TEXTS = [
    "😀 The US <b>prime minister</b> delayed two flights, @ann.",
    "From: a@example.org\nA prime minister's flight has a delay of 3 hours.",
    "Prime Ministers eat crème brûlée; see https://example.org/flight.",
    "The prime minister said 我喜欢猫 to us about the Café.",
    "Die Kinder sind nicht in der Schule, weil sie krank sind.",
]
SETTINGS = [
    {},
    {"word_forms": "stems", "fold_accents": True},
    {"lower_case": False, "stop_list": "none", "remove_links": False},
    {"word_pattern": r"\w{3,}", "ignored_words": ("prime minister",), "min_documents": 2},
    {"parts_of_speech": ("nouns",), "language": "en"},
]


@pytest.fixture(scope="module")
def prepared(prepared_from):
    return prepared_from(TEXTS)


@pytest.mark.parametrize("settings", SETTINGS)
def test_training_text_comes_out_the_same_as_new_text_and_in_the_reader(
    prepared_from, corpus_of, terms_of, settings
):
    prepared = prepared_from(TEXTS, **settings)
    for row, text in enumerate(TEXTS):
        expected = terms_of(prepared, row)
        assert terms_of(prepare_new(corpus_of([text]), prepared)) == expected
        spans = term_spans(text, prepared)
        assert [prepared.matrix.vocabulary[term] for *_, term in spans] == expected


def test_spans_point_at_the_words_as_written(prepared):
    written = [TEXTS[0][start:end] for start, end, _ in term_spans(TEXTS[0], prepared)]
    assert written == ["US", "prime minister", "delayed", "flights"]


def test_new_text_keeps_the_vocabulary_and_knows_unseen_forms(prepared, corpus_of, terms_of):
    texts = ["Delaying the unicorn", "", "unicorn"]
    new = prepare_new(corpus_of(texts), prepared)
    assert terms_of(new) == ["delay"]
    assert [span[:2] for span in term_spans(texts[0], new)] == [(0, 8)]
    assert new.exclusions.tolist() == [Exclusion.NONE, Exclusion.EMPTY, Exclusion.NO_TERMS]
    assert new.matrix.counts.shape == (1, len(prepared.matrix.vocabulary))
    np.testing.assert_array_equal(new.matrix.idf, prepared.matrix.idf)


@pytest.mark.parametrize("texts", [[], [""], ["..."]])
def test_new_text_with_nothing_to_model_gives_an_empty_matrix(prepared, corpus_of, texts):
    new = prepare_new(corpus_of(texts), prepared)
    assert new.matrix.counts.shape == (0, len(prepared.matrix.vocabulary))
    assert new.matrix_rows.tolist() == [-1] * len(texts)


def test_typed_words_find_their_terms(prepared):
    expected = {
        "Flights": ("flight",),
        " delaying": ("delay",),
        "prime ministers": ("prime minister",),
        "delayed flight": ("delay", "flight"),
        "us": ("US",),
        "喜欢猫": ("喜欢", "猫"),
        "the": (),
        "unicorn": (),
        "": (),
    }
    assert terms_for(expected, prepared) == expected


def test_the_reader_loads_no_dictionary(prepared, tmp_path):
    write_value(prepared, tmp_path / "prepared")
    script = (
        "import pathlib, sys\n"
        "from topiclab.core.prepared import Prepared\n"
        "from topiclab.projects.storage import read_value\n"
        "from topiclab.text.spans import term_spans\n"
        "spans = term_spans('delayed flights', read_value(Prepared, pathlib.Path(sys.argv[1])))\n"
        "print(len(spans), {'simplemma', 'py3langid', 'rjieba', 'numba'} & set(sys.modules))"
    )
    command = [sys.executable, "-c", script, str(tmp_path / "prepared")]
    assert subprocess.check_output(command, text=True).strip() == "2 set()"


@pytest.mark.parametrize(
    ("language", "sentences"),
    [
        ("en", ["Dr. Smith paid 3.5 dollars, e.g. in the U.S. market.", " “Really?”", " Yes!"]),
        ("en", ["A title", "\n\nA line\nthat wraps 😀.", "  Done"]),
        ("en", ["it was late.", " we missed it!", " never again"]),
        ("de", ["Am 3. Mai kam er.", " Dann ging er."]),
        ("zh", ["我喜欢猫。", "你呢？"]),
        ("hi", ["यह किताब है।", " वह पानी है।"]),
        ("en", []),
    ],
)
def test_sentences(language, sentences):
    text = "".join(sentences)
    found = [text[start:end] for start, end in sentence_spans(text, language)]
    assert found == [sentence.strip() for sentence in sentences]
