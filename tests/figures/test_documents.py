from xml.etree import ElementTree

import numpy as np
import pandas as pd
import pytest

from topiclab import api
from topiclab.analysis.close_reading import Stretch
from topiclab.analysis.document_blocks import document_blocks
from topiclab.figures.documents import document_heat_map
from topiclab.figures.palette import topic_colour
from topiclab.figures.reader import coloured_text, sentence_table

TEXT = 'paid $5 <b>"now"</b> &amp;\n  [a](b) <script>x</script>'


def test_the_heat_map_gathers_every_modelled_document_into_few_rows(result):
    chart, blocks = document_heat_map(result), document_blocks(result)
    assert len(chart.rows) <= 40
    assert sorted(np.concatenate([block.rows for block in blocks])) == list(range(300))
    for block, name, values in zip(blocks, chart.rows, chart.values, strict=True):
        assert set(result.main_topic[block.rows]) == {block.topic}
        assert name.startswith(f"{block.topic}. ") and name.endswith(f"({len(block.rows)})")
        assert values == pytest.approx(result.document_topic[block.rows].mean(axis=0), abs=1e-6)


def test_a_few_documents_each_get_their_own_row(planted):
    result = api.fit(pd.Series(planted.texts[:12]), topics=2, language="en").result
    chart = document_heat_map(result)
    numbers = result.corpus.origins["row"].tolist()
    rows = [numbers.index(int(name.removeprefix("Row "))) for name in chart.rows]
    assert sorted(rows) == list(range(12))
    np.testing.assert_allclose(chart.values, result.document_topic[rows])


def test_the_reader_keeps_every_character_and_colours_the_right_ones(result):
    stretches = [Stretch(5, 7, 2, 1.0), Stretch(8, 20, 3, 0.5)]
    page = ElementTree.fromstring(coloured_text(result, TEXT, (2, len(TEXT)), stretches, [(6, 11)]))
    assert "".join(page.itertext()) == TEXT[2:]
    assert {element.tag for element in page.iter()} == {"div", "span"}
    for stretch in stretches:
        spans = [span for span in page if span.get("title") == result.topic(stretch.topic).label]
        assert (
            "".join(t for span in spans for t in span.itertext())
            == TEXT[stretch.start : stretch.end]
        )
        assert all(topic_colour(stretch.topic) in span.get("style") for span in spans)


def test_the_sentence_table_gives_each_sentence_its_topic(result):
    sentences = [Stretch(0, 20, 2, 0.75), Stretch(20, len(TEXT), -1, np.nan)]
    rows = ElementTree.fromstring(sentence_table(result, TEXT, sentences))[1:]
    assert [["".join(cell.itertext()).strip("● ") for cell in row] for row in rows] == [
        [f"{result.topic(2).label} 75%", TEXT[:20]],
        ["No known words", TEXT[21:]],
    ]
