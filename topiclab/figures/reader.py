"""A document's own text as HTML, coloured by topic."""

from collections.abc import Iterable, Sequence
from html import escape
from itertools import pairwise

import numpy as np

from topiclab.analysis.close_reading import Stretch
from topiclab.core.result import EXCLUDED, NO_CLEAR_TOPIC, Result
from topiclab.figures.chart import Axis
from topiclab.figures.documents import topic_labels, weight_axis
from topiclab.figures.formats import formatted
from topiclab.figures.palette import NEUTRAL, topic_colour, translucent

_TEXT_STYLE = "white-space:pre-wrap;overflow-wrap:anywhere;line-height:1.8;unicode-bidi:plaintext"
_FOUND_STYLE = "font-weight:700;outline:1.5px solid;border-radius:2px"
_ROW_STYLE = f"vertical-align:top;border-bottom:1px solid {translucent(NEUTRAL, 0.25)}"
_MOST_KEYS = 8


def _tinted(number: int) -> str:
    colour = topic_colour(number)
    return f"background:{translucent(colour, 0.24)};border-bottom:2px solid {colour}"


def coloured_text(
    result: Result,
    text: str,
    page: tuple[int, int],
    stretches: Sequence[Stretch],
    found: Iterable[tuple[int, int]] = (),
) -> str:
    """Characters `page` of the text, with each stretch in its topic's colour and `found` boxed."""
    labels = topic_labels(result)
    start, end = page
    topics, marked = np.full(end - start, EXCLUDED), np.zeros(end - start, dtype=bool)
    for stretch in stretches:
        topics[stretch.start - start : stretch.end - start] = stretch.topic
    for first, last in found:
        marked[max(first - start, 0) : max(last - start, 0)] = True
    changes = np.flatnonzero(np.diff(topics * 2 + marked)) + 1
    parts = []
    for first, last in pairwise([0, *changes.tolist(), end - start] if end > start else []):
        part, number = escape(text[start + first : start + last]), int(topics[first])
        if marked[first]:
            part = f'<span style="{_FOUND_STYLE}">{part}</span>'
        if number != EXCLUDED:
            part = f'<span title="{escape(labels[number])}" style="{_tinted(number)}">{part}</span>'
        parts.append(part)
    return f'<div class="reader" style="{_TEXT_STYLE}">{"".join(parts)}</div>'


def sentence_table(result: Result, text: str, sentences: Sequence[Stretch]) -> str:
    """Each sentence with its main topic, and that topic's share of its known words."""
    labels = topic_labels(result) | {EXCLUDED: "No known words"}
    rows = [("<b>Main topic</b>", "<b>Sentence</b>")]
    for sentence in sentences:
        share = formatted(sentence.share, Axis(format="percent"))
        key = _key(labels[sentence.topic], share, topic_colour(sentence.topic))
        rows.append((key, escape(text[sentence.start : sentence.end])))
    cells = "".join(
        f'<tr style="{_ROW_STYLE}"><td style="width:28%;padding:4px 12px 4px 0">{topic}</td>'
        f'<td dir="auto" style="padding:4px 0;overflow-wrap:anywhere">{sentence}</td></tr>'
        for topic, sentence in rows
    )
    return f'<table class="sentences" style="width:100%;border-collapse:collapse">{cells}</table>'


def topic_key(result: Result, row: int, stretches: Sequence[Stretch]) -> str:
    """The document's topics, heaviest first, with every one that colours a stretch among them."""
    weights, axis = result.document_topic[row], weight_axis(result)
    used = {stretch.topic for stretch in stretches}
    order = np.argsort(-np.abs(weights), kind="stable")
    keys = []
    for rank, place in enumerate(order.tolist()):
        topic, size = result.topics[place], abs(weights[place])
        if topic.number in used or (rank < _MOST_KEYS and size >= abs(weights[order[0]]) / 10):
            value = formatted(float(weights[place]), axis)
            keys.append(_key(topic.label, value, topic_colour(topic.number)))
    if NO_CLEAR_TOPIC in used:
        keys.append(_key(topic_labels(result)[NO_CLEAR_TOPIC], "", NEUTRAL))
    return f'<div style="display:flex;flex-wrap:wrap;gap:2px 16px">{"".join(keys)}</div>'


def _key(label: str, value: str, colour: str) -> str:
    dot = f'<span style="color:{colour}">●</span>'
    return (
        f'<span style="font-size:0.875rem">{dot} <bdi>{escape(label)}</bdi> <b>{value}</b></span>'
    )
