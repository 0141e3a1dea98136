"""What a report shows of each topic: its words, its cloud, its quotes and its top documents."""

import io
import math
from collections.abc import Iterator
from functools import partial
from itertools import islice

from topiclab.analysis.exemplars import representative_documents, typical_passages
from topiclab.analysis.map_sample import map_sample
from topiclab.analysis.quotes import quotes
from topiclab.analysis.terms import top_terms
from topiclab.core.prose import counted, joined
from topiclab.core.result import Result, Topic
from topiclab.figures.chart import Axis, Bars, Series
from topiclab.figures.palette import topic_colour
from topiclab.reports.evidence import Evidence
from topiclab.reports.narration import topic_title
from topiclab.reports.outline import Excerpt, Portrait, Quotation
from topiclab.reports.phrases import percent
from topiclab.text.passages import passage_texts

EXCERPT_CHARACTERS = 2000
TOP_DOCUMENTS = 10
_CLOUD_SIZE = (600, 330)


def portrait(evidence: Evidence, topic: Topic, with_quotes: bool) -> Portrait:
    result, number = evidence.result, topic.number
    found = tuple(
        Quotation(result.quoted(quote), result.corpus.source(quote.row, quote.start))
        for quote in (quotes(result, number) if with_quotes else ())
    )
    lead = f"Main topic of {counted(topic.documents, 'document')}"
    if evidence.stability:
        lead += f"  ·  {evidence.stability.badge(number)}"
    notes = [f"{topic.label}. {lead}.", f"Top words: {', '.join(topic.words)}.", topic.note]
    if doubts := evidence.doubts(number):
        notes.append(f"Automatic checks flagged this topic as {joined(doubts)}.")
    notes += [f"“{quote.text}” ({quote.source})" for quote in found]
    return Portrait(
        title=topic_title(evidence, topic),
        notes=tuple(filter(None, notes)),
        number=number,
        colour=topic_colour(number),
        lead=lead,
        chart=_words(result, topic),
        cloud=partial(_cloud, result, number),
        quotes=found,
        note=topic.note,
    )


def excerpts(result: Result, number: int) -> list[Excerpt]:
    return [
        Excerpt(
            topic=number,
            label=result.topic(number).label,
            weight=f"loading {weight:.2f}" if result.signed else f"share {percent(weight)}",
            source=source,
            text=text[:EXCERPT_CHARACTERS].strip() + "…" * (len(text) > EXCERPT_CHARACTERS),
        )
        for text, source, weight in _top_texts(result, number)
    ]


def _top_texts(result: Result, number: int) -> Iterator[tuple[str, str, float]]:
    """Documents or, where they are few and long, passages: a book's first page shows no topic."""
    corpus, passages, place = result.corpus, result.prepared.passages, result.index(number)
    if map_sample(result).unit == "document":
        for row in representative_documents(result, number, TOP_DOCUMENTS).tolist():
            yield corpus.texts.iat[row], corpus.source(row), result.document_topic[row, place]
        return
    for row in islice(typical_passages(result, number), TOP_DOCUMENTS):
        passage = result.prepared.matrix.passages[row]
        [text] = passage_texts(corpus, passages, [passage])
        source = corpus.source(passages.row[passage], passages.start[passage])
        yield text, source, result.passage_topic[row, place]


def overview(evidence: Evidence) -> tuple[tuple[str, ...], ...]:
    """The table of all topics, headings first. A dash stands for what does not apply."""
    stability = evidence.stability
    rows = [
        (
            topic.label,
            "–" if math.isnan(topic.share) else f"{topic.share:.1%}",
            f"{topic.documents:,}",
            f"{stability.found[topic.number]} of {stability.resamples}"
            if stability and stability.resamples
            else "–",
            ", ".join(topic.words),
        )
        for topic in evidence.result.topics
    ]
    return (("Topic", "Share of text", "Documents", "Found in resamples", "Top words"), *rows)


def _words(result: Result, topic: Topic) -> Bars:
    terms = top_terms(result, topic.number)
    meaning = "signed weight" if result.signed else "share of the weight"
    return Bars(
        title=f"Top words of {topic.label}",
        how_to_read=f"Each bar is a word's {meaning} in the topic.",
        categories=terms["term"].tolist(),
        series=[Series("Weight", terms["weight"].to_numpy(), topic_colour(topic.number))],
        axis=Axis(format="number" if result.signed else "percent"),
        show_values=True,
    )


def _cloud(result: Result, number: int) -> bytes | None:
    from PIL import Image

    from topiclab.figures.clouds import cloud_png, topic_cloud

    cloud = topic_cloud(result, number, *_CLOUD_SIZE)
    if not cloud.words:
        return None
    # A cloud has few colours, and with a palette its file is a third of the size.
    Image.open(io.BytesIO(cloud_png(cloud))).quantize().save(small := io.BytesIO(), "png")
    return small.getvalue()
