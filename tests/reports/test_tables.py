from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from topiclab import api
from topiclab.analysis.result import build_result
from topiclab.reports import tables
from topiclab.reports.tables import documents_table, topics_table, write_documents, write_topics

SHARES = ["topic_1", "topic_2", "topic_3", "topic_4"]


def test_every_row_comes_back_in_order_with_its_topic_or_its_reason(result, tmp_path, monkeypatch):
    monkeypatch.setattr(tables, "_PART_CELLS", 500)
    write_documents(result, tmp_path / "documents.csv")
    table = pd.read_csv(tmp_path / "documents.csv", dtype={"id": str}, encoding="utf-8-sig")
    added = ["topic", "topic_name", "topic_share", "excluded", *SHARES]
    assert list(table) == ["id", "text", "region", "date", *added]
    assert table["id"].tolist() == result.corpus.table["id"].tolist()
    modelled, excluded = table[:-2], table[-2:]
    assert excluded["excluded"].tolist() == ["no text", "no words left after cleaning"]
    assert excluded[added].drop(columns="excluded").isna().all(axis=None)
    assert modelled["excluded"].isna().all()
    np.testing.assert_allclose(modelled[SHARES], result.document_topic[:-2], atol=1e-8)
    np.testing.assert_allclose(modelled[SHARES].sum(axis=1), 1, atol=1e-6)
    assert (modelled["topic"] == modelled[SHARES].to_numpy().argmax(axis=1) + 1).all()
    assert (modelled["topic_share"] == modelled[SHARES].max(axis=1)).all()
    assert modelled["topic_name"].tolist() == [result.topic(n).name for n in modelled["topic"]]


def test_a_clashing_name_never_overwrites_the_users_column(with_columns, result):
    table = documents_table(with_columns({"topic": ["mine"], "topiclab_topic": ["mine too"]}))
    assert table.loc[0, ["topic", "topiclab_topic"]].tolist() == ["mine", "mine too"]
    assert table.loc[0, "topiclab_topiclab_topic"] == result.main_topic[0]


def test_shares_sum_to_one_after_a_merge_and_a_set_aside(project):
    study = api.Study(project)
    study.merge(1, 3)
    study.set_aside(2)
    table = documents_table(project.result())[:-2]
    shares = table.filter(regex=r"^topic_\d")
    assert list(shares) == ["topic_1", "topic_4", "topic_0"]
    np.testing.assert_allclose(shares.sum(axis=1), 1, atol=1e-6)
    assert set(table.loc[table["topic"] == 0, "topic_name"]) == {"No clear topic"}
    assert (table["topic_share"] == shares.max(axis=1)).all()


def test_a_row_that_no_topic_leads_says_so_and_borrows_no_share(result):
    even = result.model.passage_topic.copy()
    even[0] = 0.25
    model = replace(result.model, id="even", passage_topic=even)
    row = documents_table(build_result(result.corpus, result.prepared, model)).iloc[0]
    assert row[["topic", "topic_name", "topic_4"]].tolist() == [0, "No clear topic", 0.25]
    assert np.isnan(row["topic_share"])


def test_signed_weights_keep_their_sign_and_have_no_share(signed):
    result = signed.result()
    table = documents_table(result)[:-2]
    loadings = table[SHARES[:3]]
    assert (loadings < 0).any(axis=None)
    assert (table["topic_share"].abs() == loadings.abs().max(axis=1)).all()
    assert topics_table(result)["share"].isna().all()


def test_chosen_rows_keep_their_own_topics(result):
    table = documents_table(result, np.array([7, 2]))
    assert table["id"].tolist() == ["007", "002"]
    assert table["topic"].tolist() == result.main_topic[[7, 2]].tolist()


def test_topics_have_their_words_and_stability(result, tmp_path):
    write_topics(result, tmp_path / "topics.csv", {1: 0.9})
    table = pd.read_csv(tmp_path / "topics.csv", encoding="utf-8-sig")
    assert list(table) == ["topic", "name", "share", "words", "stability"]
    assert table["share"].tolist() == pytest.approx([topic.share for topic in result.topics])
    assert table["words"][2].split(", ") == list(result.topic(3).words)
    assert table["stability"].fillna(-1).tolist() == [0.9, -1, -1, -1]
