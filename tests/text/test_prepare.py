from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest
from sklearn.feature_extraction.text import CountVectorizer, TfidfTransformer

from topiclab.core.errors import Cancelled, TopicLabError
from topiclab.core.prepared import Exclusion, Prepared
from topiclab.core.settings.reading import Columns
from topiclab.core.settings.text import RowFilter, TextSettings
from topiclab.projects.storage import read_value, write_value
from topiclab.text import passages
from topiclab.text.describe import describe
from topiclab.text.new_text import prepare_new
from topiclab.text.prepare import prepare, prepared_id

TITLES = [
    "Learning Python Programming",
    "Python Programming for Beginners",
    "Advanced Java Programming",
    "Clean Code in Python and Java",
    "Programming Algorithms with Code",
    "Principles of Economics",
    "The Economics of Money and Markets",
    "Markets, Trade and Economics",
    "Money, Banking and Inflation",
    "The Economics of Inflation and Trade",
]


def test_every_row_keeps_its_place_and_says_why_it_is_left_out(prepared_from, terms_of):
    texts = ["football match", "", "and the of", " \n", "cooking pasta", "football match "]
    prepared = prepared_from(texts)
    none, empty, no_terms = Exclusion.NONE, Exclusion.EMPTY, Exclusion.NO_TERMS
    assert prepared.exclusions.tolist() == [none, empty, no_terms, empty, none, none]
    assert prepared.matrix_rows.tolist() == [0, -1, -1, -1, 1, 0]
    assert prepared.matrix.documents.tolist() == [0, 4]
    assert prepared.matrix.copies.tolist() == [2, 1]
    assert prepared.matrix.take(np.array([1])).copies.tolist() == [1]
    sport, food = ["football", "match"], ["cooking", "pasta"]
    assert [terms_of(prepared, row) for row in range(6)] == [sport, [], [], [], food, sport]


def test_repeats_can_each_count(prepared_from):
    prepared = prepared_from(["red wine", "red wine", "white wine"], keep_repeats=True)
    assert prepared.matrix_rows.tolist() == [0, 1, 2]


def test_plain_settings_give_scikit_learn_s_counts_and_idf(prepared_from, planted):
    texts = [*planted.texts, planted.texts[0], "", ""]
    pattern = r"\b\w\w\w+\b"
    matrix = prepared_from(
        texts,
        word_pattern=pattern,
        stop_list="scikit-learn",
        word_forms="as written",
        phrase_length=1,
        min_documents=20,
        max_document_share=0.2,
        keep_repeats=True,
    ).matrix
    reference = CountVectorizer(token_pattern=pattern, stop_words="english", min_df=20, max_df=0.2)
    counts = reference.fit_transform(texts)[matrix.documents]
    assert matrix.vocabulary == tuple(reference.get_feature_names_out())
    assert (matrix.counts != counts).nnz == 0
    assert matrix.counts.has_canonical_format
    np.testing.assert_allclose(matrix.idf, TfidfTransformer().fit(counts).idf_)


def test_ten_titles_keep_all_their_content_words(prepared_from, terms_of):
    prepared = prepared_from(TITLES)
    assert len(prepared.matrix.vocabulary) == 16
    assert terms_of(prepared, 4) == ["programming", "algorithms", "code"]


def test_default_limits_drop_the_rare_and_the_common(prepared_from, planted):
    texts = [f"{text} everywhen" for text in planted.texts] + ["hapax"]
    vocabulary = prepared_from(texts, language="en").matrix.vocabulary
    assert "everywhen" not in vocabulary
    assert "hapax" not in vocabulary


def test_default_limits_give_way_before_they_gut_a_corpus(prepared_from):
    rng = np.random.default_rng(0)
    themes = (["goal", "team", "coach", "match"], ["oven", "salt", "flour", "dough"])
    texts = [" ".join(rng.choice(themes[n % 5 == 0], 12)) for n in range(60)]
    assert len(prepared_from(texts, language="en").matrix.vocabulary) == 8
    unique = [f"{a}{b}ox {b}{a}ix" for a in "bcdfghjk" for b in "lmnpqr"]
    assert len(prepared_from(unique, language="en").matrix.vocabulary) == 96


def test_the_cap_keeps_the_most_widespread_terms_and_the_kept_words(prepared_from):
    texts = ["ant bee cow cow cow cow", "ant bee dog", "ant eel"]
    assert prepared_from(texts, max_terms=2).matrix.vocabulary == ("ant", "bee")
    assert prepared_from(texts, max_terms=2, kept_words=("eel",)).matrix.vocabulary == (
        *("ant", "eel"),
    )


@pytest.mark.parametrize(
    ("texts", "settings", "message"),
    [
        (["One short note on tea."], {}, "only one document.*add more documents"),
        (["green tea"] * 30, {}, "All 30 documents have the same text"),
        (["green tea"] * 30, {"keep_repeats": True}, "All 30 documents have the same words"),
        (["Green tea!", "green tea", "the green tea"], {}, "same words after cleaning"),
        (["", " "], {}, "No document has any text"),
        ([], {}, "No document has any text"),
        (["and the", "of it"], {}, "most are stop words"),
        (["12 34", "5.6"], {}, "most are numbers"),
        (["?!", "😀"], {}, "hardly any"),
        (["https://a.org", "https://b.org"], {}, "hardly any"),
        (["red wine", "green tea"], {"min_documents": 5}, r"lower the minimum \(min_documents"),
        (TITLES, {"min_documents": 3, "max_document_share": 0.2}, "at least 3 of 10 documents"),
        (TITLES, {"word_pattern": "zzz"}, "word pattern"),
        (TITLES, {"sample_size": 1}, "leave only one document"),
        (TITLES, {"max_document_share": 50}, "max_document_share is 50: make it between 0 and 1"),
        (TITLES, {"passage_words": -5}, "set passage_words to 20 or more"),
    ],
)
def test_what_cannot_give_topics_is_refused_with_what_to_do(
    prepared_from, texts, settings, message
):
    with pytest.raises(TopicLabError, match=message):
        prepared_from(texts, **settings)


def test_the_id_follows_the_text_and_the_settings_but_not_the_other_roles(corpus_of):
    corpus, settings = corpus_of(TITLES, other=TITLES), TextSettings()
    name = prepared_id(corpus, settings)
    assert prepare(corpus, settings).id == name
    roles = Columns(("text",), date="other", group="other", day_first=True)
    assert prepared_id(replace(corpus, columns=roles), settings) == name
    assert prepared_id(replace(corpus, columns=Columns(("other",))), settings) != name
    assert prepared_id(replace(corpus, id="another"), settings) != name
    assert prepared_id(corpus, TextSettings(ignored_words=("java",))) != name
    assert prepared_id(corpus, TextSettings(filters=(RowFilter("other"),))) == name


def test_batches_and_threads_do_not_change_the_result(corpus_of, planted, monkeypatch):
    corpus = corpus_of([f"{text} prime minister" * (n % 3) for n, text in enumerate(planted.texts)])
    settings = TextSettings(max_document_share=1.0)
    whole = prepare(corpus, settings)
    monkeypatch.setattr(passages, "_BATCH_CHARACTERS", 9000)
    with ThreadPoolExecutor(3) as executor:
        pieces = prepare(corpus, settings, executor=executor)
    assert "prime minister" in whole.matrix.vocabulary
    assert pieces.matrix.vocabulary == whole.matrix.vocabulary
    np.testing.assert_array_equal(pieces.tokens.term_ids, whole.tokens.term_ids)
    np.testing.assert_array_equal(pieces.tokens.offsets, whole.tokens.offsets)


def test_progress_rises_and_can_cancel(corpus_of):
    seen = []

    def progress(fraction, message):
        seen.append(fraction)
        if fraction > 0.8:
            raise Cancelled

    with pytest.raises(Cancelled):
        prepare(corpus_of(TITLES), TextSettings(), progress)
    assert len(seen) > 4
    assert seen == sorted(seen)


def test_a_stored_preparation_treats_new_text_the_same(
    prepared_from, corpus_of, terms_of, tmp_path
):
    prepared = prepared_from(TITLES, kept_words=("clean code",), ignored_words=("java",))
    write_value(prepared, tmp_path / "prepared")
    loaded = read_value(Prepared, tmp_path / "prepared")
    new = prepare_new(corpus_of(["Clean code for traded Java markets"]), loaded)
    assert terms_of(new) == ["clean code", "trade", "markets"]
    assert describe(loaded) == describe(prepared)
