import numpy as np
import pandas as pd
import pytest

from topiclab import api
from topiclab.analysis.map_sample import map_sample
from topiclab.core.edits import Merge, SetAside
from topiclab.core.errors import TopicLabError
from topiclab.figures.chart_table import table
from topiclab.figures.palette import topic_colour
from topiclab.projects.charts.maps import document_map, documents_by_topics, words_by_topics
from topiclab.projects.editing import edit


def test_a_dot_has_its_documents_topic_colour_source_and_text(project):
    edit(project, Merge((1, 2)))
    edit(project, SetAside(3))
    result, chart = project.result(), document_map(project)
    names = [result.topic(1).label, result.topic(4).label, "No clear topic"]
    assert [points.name for points in chart.series] == names
    for number, points in zip((1, 4, 0), chart.series, strict=True):
        rows = map_sample(result).rows[points.ids]
        assert points.colour == topic_colour(number)
        assert sorted(rows) == np.flatnonzero(result.main_topic == number).tolist()
        for row, hover in zip(rows, points.hover, strict=True):
            assert hover.startswith(f"planted.csv, row {row + 2}\n{result.corpus.texts[row][:30]}")
    assert "with no topic: 2." in chart.how_to_read
    with pytest.raises(TopicLabError, match="merged or set aside"):
        words_by_topics(project, 1, 2)


def test_a_sample_says_so_and_texts_can_be_left_out(project):
    chart = document_map(project, texts=False, most=50, column="region")
    assert "random sample of 50 of the 300 documents" in chart.how_to_read
    assert [points.name for points in chart.series] == ["north", "south"]
    tips = [hover for points in chart.series for hover in points.hover]
    assert sorted(tips) == sorted(table(chart)["document"])
    assert len(tips) == 50


def test_one_topic_has_its_own_dots_where_they_are_on_the_whole_map(project):
    whole, chart = document_map(project).series[1], document_map(project, only=2)
    [own] = chart.series
    np.testing.assert_equal([own.ids, own.x, own.y], [whole.ids, whole.x, whole.y])
    assert own.hover == whole.hover
    assert f"the {len(own.x)} documents that topic 2 leads" in chart.how_to_read
    assert "random sample of 9 documents" in document_map(project, only=2, most=9).how_to_read
    edit(project, SetAside(2))
    with pytest.raises(TopicLabError, match="leads no document"):
        document_map(project, only=2)


def test_a_few_long_documents_are_mapped_by_passage(planted):
    order = np.argsort(planted.document_topic.argmax(axis=1), kind="stable")
    texts = ["\n\n".join(planted.texts[row] for row in part) for part in np.split(order, 3)]
    project = api.fit(pd.Series(texts), topics=4, language="en")
    sample, chart = map_sample(project.result), document_map(project.project)
    assert chart.how_to_read.startswith("Each dot is a passage")
    assert len(sample.rows) == len(project.result.prepared.passages) > 10
    for points in chart.series:
        for dot, hover in zip(points.ids, points.hover, strict=True):
            assert texts[sample.rows[dot]][sample.starts[dot] :][:20].strip() in hover


def test_lsa_maps_show_signed_weights_and_no_percentages(planted_csv):
    study = api.fit(planted_csv, text="text", language="en", model="lsa", topics=4)
    result = study.result
    documents, words = (
        documents_by_topics(study.project, 2, 3),
        words_by_topics(study.project, 2, 3),
    )
    assert documents.x_axis.format == words.y_axis.format == "number"
    for points in documents.series:
        weights = result.document_topic[map_sample(result).rows[points.ids]]
        np.testing.assert_allclose(np.c_[points.x, points.y], weights[:, 1:3], atol=1e-5)
    for points in words.series:
        terms = [result.vocabulary.index(label) for label in points.labels]
        np.testing.assert_allclose([points.x, points.y], result.topic_term[1:3, terms])
    assert min(table(words).iloc[:, 2]) < 0
