import numpy as np
import pytest
from sklearn.metrics import normalized_mutual_info_score

from topiclab.core.settings.model import ModelSettings
from topiclab.core.settings.text import TextSettings
from topiclab.models.registry import fit_model
from topiclab.reading.files import read_files
from topiclab.text.prepare import prepare


def topics_of(matrix, topics):
    model = fit_model(matrix, ModelSettings(topics=topics))
    return [{matrix.vocabulary[term] for term in top[:10]} for top in np.argsort(-model.topic_term)]


def test_the_course_s_settings_give_its_901_terms(real_data):
    settings = TextSettings(
        word_pattern=r"\b\w\w\w+\b",
        stop_list="scikit-learn",
        word_forms="as written",
        phrase_length=1,
        min_documents=20,
        max_document_share=0.2,
        keep_repeats=True,
    )
    matrix = prepare(read_files([real_data / "corpora/coursera_newsgroups.csv"]), settings).matrix
    assert len(matrix.vocabulary) == 901
    topics = topics_of(matrix, 10)
    for pair in (("space", "nasa"), ("game", "team"), ("car", "bike"), ("drive", "disk")):
        assert any(set(pair) <= topic for topic in topics)


def test_tweets_give_complaints_and_no_handles(real_data):
    matrix = prepare(read_files([real_data / "corpora/airline_tweets.csv"]), TextSettings()).matrix
    words = set().union(*topics_of(matrix, 10))
    assert {"delay", "bag", "hold"} <= words
    assert not words & {"united", "usairways", "americanair", "southwestair", "jetblue"}


@pytest.mark.parametrize(("name", "least"), [("de_10kgnad", 0.40), ("zh_thucnews_titles", 0.55)])
def test_topics_in_other_languages_follow_the_labels(real_data, name, least):
    corpus = read_files([real_data / f"corpora/{name}.csv"])
    matrix, labels = prepare(corpus, TextSettings()).matrix, corpus.table["label"]
    model = fit_model(matrix, ModelSettings(topics=labels.nunique()))
    main = model.passage_topic.argmax(axis=1)
    assert normalized_mutual_info_score(labels.iloc[matrix.documents], main) > least
