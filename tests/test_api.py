import gc

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import topiclab
from topiclab.core.errors import TopicLabError

WORDS = [
    "river",
    "bank",
    "loan",
    "fish",
    "water",
    "money",
    "boat",
    "rate",
    "café",
    "猫",
    "=1+1",
    "<b>",
    "NA",
    "the",
    "and",
    "007",
    "“q”",
    ",",
    ";",
    "\n",
]


def test_a_table_in_memory_is_fitted_and_its_temporary_copy_removed(planted):
    study = topiclab.fit(pd.DataFrame({"n": range(300), "body": planted.texts}), topics=4)
    assert list(study.documents["n"][:2]) == ["0", "1"]
    assert list(study.apply(pd.Series(planted.texts[:20]))["topic"]) == list(
        study.documents["topic"][:20]
    )
    folder = study.project.folder
    del study
    gc.collect()
    assert not folder.exists()


@settings(max_examples=40)
@given(
    texts=st.lists(
        st.lists(st.sampled_from(WORDS), max_size=12).map(" ".join), min_size=1, max_size=25
    ),
    topics=st.sampled_from([1, 2, 5, "auto"]),
    model=st.sampled_from(["lda", "lda", "nmf", "lsa", "plsa"]),
)
def test_any_corpus_is_refused_plainly_or_comes_back_whole(tmp_path_factory, texts, topics, model):
    folder = tmp_path_factory.mktemp("generated")
    ids = [f"row{number}" for number in range(len(texts))]
    pd.DataFrame({"id": ids, "text": texts}).to_csv(folder / "in.csv", index=False)
    try:
        topiclab.fit(
            folder / "in.csv", folder / "out", text="text", topics=topics, model=model, notify=print
        )
    except topiclab.TopicLabError as error:
        assert str(error).endswith(".")
        assert not (folder / "out").exists()
        return
    documents = pd.read_csv(folder / "out" / "documents.csv")
    assert list(documents["id"]) == ids
    assert (documents["topic"].isna() == documents["excluded"].notna()).all()
    shares = documents.filter(regex=r"^topic_\d+$").dropna()
    assert np.isfinite(shares).all(axis=None)
    if model != "lsa":
        np.testing.assert_allclose(shares.sum(axis=1), 1, atol=1e-6)


def test_numbers_may_come_from_a_table_or_an_array(planted):
    study = topiclab.fit(pd.Series(planted.texts), topics=np.int64(4), seed=np.int32(1))
    first, second, third, fourth = study.topics["topic"].to_numpy()
    study.rename(first, "Mine")
    study.annotate(first, "A note")
    study.merge(second, third)
    study.set_aside(fourth)
    topics = topiclab.load(study.project.folder).result.topics
    assert [topic.members for topic in topics] == [(1,), (2, 3)]
    assert (topics[0].name, topics[0].note) == ("Mine", "A note")
    with pytest.raises(TopicLabError, match="not a whole number"):
        study.rename(1.0, "Unreadable once saved")
