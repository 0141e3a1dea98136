from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from topiclab import api
from topiclab.analysis.result import apply_to, build_result
from topiclab.core.edits import Merge, Rename, SetAside
from topiclab.core.prepared import Exclusion
from topiclab.core.result import EXCLUDED, NO_CLEAR_TOPIC
from topiclab.core.settings.text import TextSettings


def edited(result, *edits):
    return build_result(result.corpus, result.prepared, result.model, edits)


def test_topics_are_numbered_from_one_largest_first(result):
    shares = [topic.share for topic in result.topics]
    assert [topic.number for topic in result.topics] == [1, 2, 3, 4]
    assert shares == sorted(shares, reverse=True)
    assert sum(shares) == pytest.approx(1)


def test_every_modelled_row_sums_to_one_and_is_led_by_its_largest_share(result):
    shares = result.document_topic[:300]
    np.testing.assert_allclose(shares.sum(axis=1), 1, atol=1e-6)
    np.testing.assert_array_equal(result.main_topic[:300], shares.argmax(axis=1) + 1)


def test_rows_without_terms_have_a_reason_and_no_topic(result):
    assert list(result.main_topic[300:]) == [EXCLUDED, EXCLUDED]
    assert list(result.exclusions[300:]) == [Exclusion.EMPTY, Exclusion.NO_TERMS]
    assert not result.document_topic[300:].any()
    assert sum(topic.documents for topic in result.topics) == 300


def test_a_share_counts_words(result):
    by_words = np.average(result.document_topic, axis=0, weights=result.lengths)
    np.testing.assert_allclose([topic.share for topic in result.topics], by_words, rtol=1e-5)


def test_a_merge_adds_shares_and_leaves_the_other_topics_alone(result):
    merged = edited(result, Merge((2, 4)))
    assert [topic.number for topic in merged.topics] == [1, 2, 3]
    assert merged.topic(2).share == pytest.approx(result.topic(2).share + result.topic(4).share)
    np.testing.assert_allclose(
        merged.document_topic[:, 1], result.document_topic[:, [1, 3]].sum(axis=1), atol=1e-6
    )
    assert merged.topic_term[1].sum() == pytest.approx(1, abs=1e-5)
    assert (merged.topic(3).name, merged.topic(3).words) == (
        result.topic(3).name,
        result.topic(3).words,
    )


def test_a_topic_set_aside_leaves_its_documents_without_a_clear_topic(result):
    aside = edited(result, SetAside(1))
    np.testing.assert_array_equal(aside.main_topic == NO_CLEAR_TOPIC, result.main_topic == 1)
    np.testing.assert_array_equal(aside.document_topic, result.document_topic[:, 1:])
    assert aside.set_aside == result.topics[:1]


def test_a_new_name_keeps_the_stored_numbers_valid(result):
    renamed = edited(result, Rename(1, "Fares"))
    assert renamed.topic(1).label == "1. Fares"
    assert renamed.weights_id == result.weights_id
    assert renamed.id != result.id


def test_new_documents_get_the_edited_topics(result):
    merged = edited(result, Merge((1, 2)), Rename(1, "Both"))
    rows = [int(np.argmax(result.document_topic[:, place])) for place in (1, 3)]
    new = api.read(pd.Series([*result.corpus.texts.iloc[rows], "zzzz qqqq"]), text="text")
    placed = apply_to(merged, new)
    assert list(placed.main_topic) == [1, 4, EXCLUDED]
    assert placed.topic(1).name == "Both"


def test_passages_roll_up_to_their_document_by_word_count(planted):
    long = pd.Series([". ".join(planted.texts[start : start + 30]) for start in range(0, 300, 30)])
    cleaning = replace(TextSettings(), language="en", passage_words=60)
    result = api.fit(long, topics=4, cleaning=cleaning).result
    prepared = result.prepared
    rows = prepared.matrix_rows[(prepared.passages.row == 2) & (prepared.matrix_rows >= 0)]
    words = prepared.matrix.counts[rows].sum(axis=1)
    assert len(rows) > 5
    expected = np.average(result.passage_topic[rows], axis=0, weights=words)
    np.testing.assert_allclose(result.document_topic[2], expected, atol=1e-6)
    assert result.lengths[2] == words.sum()
