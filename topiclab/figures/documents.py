"""The charts of the Documents screen, and how a document is named on any chart."""

import numpy as np

from topiclab.analysis.document_blocks import MOST_SINGLE, document_blocks
from topiclab.core.result import EXCLUDED, NO_CLEAR_TOPIC, Result
from topiclab.figures.chart import Axis, Bars, HeatMap
from topiclab.figures.formats import shortened
from topiclab.figures.topics import NO_CLEAR_TOPIC_NAME, heaviest_topics


def topic_labels(result: Result) -> dict[int, str]:
    """A label for each value of `main_topic`."""
    labels = {topic.number: topic.label for topic in result.topics}
    return labels | {NO_CLEAR_TOPIC: NO_CLEAR_TOPIC_NAME, EXCLUDED: "Not modelled"}


def weight_axis(result: Result, title: str = "") -> Axis:
    if result.signed:
        return Axis(title or "Weight")
    return Axis(title or "Share of the document's words", "percent")


def short_source(result: Result, row: int) -> str:
    """Where a document is from, without the file's name where all have the same."""
    corpus = result.corpus
    number = corpus.origins["row"].iat[row]
    return f"Row {number}" if number and len(corpus.files) <= 1 else corpus.source(row)


def excerpt(text: str, start: int = 0, width: int = 240) -> str:
    """One line of a text, from a character on."""
    return "…" * (start > 0) + shortened(text[start : start + 3 * width], width)


def document_mix(result: Result, row: int) -> Bars:
    """One document's heaviest topics."""
    labels, series = heaviest_topics(result, result.document_topic[row], least=0.02)
    return Bars(
        title="The topics of this text",
        how_to_read="A longer bar is a larger part of the text. Very small parts are left out.",
        categories=labels,
        series=[series],
        axis=weight_axis(result),
        show_values=True,
    )


def document_heat_map(result: Result) -> HeatMap:
    blocks, labels = document_blocks(result), topic_labels(result)
    single = sum(len(block.rows) for block in blocks) <= MOST_SINGLE
    if single:
        rows = [short_source(result, int(block.rows[0])) for block in blocks]
        each = "Each row is a document"
    else:
        rows = [f"{shortened(labels[block.topic], 27)} ({len(block.rows):,})" for block in blocks]
        each = "Each row is the mean of a block of documents with one main topic, clearest first"
    measure = "weight" if single else "size of weight"
    return HeatMap(
        title="How documents mix the topics",
        how_to_read=f"{each}. One strong cell means one subject; several mean a mix.",
        rows=rows,
        columns=[topic.label for topic in result.topics],
        values=np.array([block.weights for block in blocks]),
        scale=weight_axis(result, measure.capitalize() if result.signed else "Share of words"),
        diverging=result.signed and single,
        row_title="" if single else "Main topic (documents in the block)",
    )
