"""What a report shows of each topic: its words, its cloud, its quotes and its top documents."""

import math
from functools import partial

from topiclab.analysis.exemplars import representative_documents
from topiclab.analysis.quotes import quotes
from topiclab.analysis.terms import top_terms
from topiclab.core.prose import joined
from topiclab.core.result import Result, Topic
from topiclab.figures.chart import Axis, Bars, Series
from topiclab.figures.palette import topic_colour
from topiclab.reading.notices import counted
from topiclab.reports.evidence import Evidence
from topiclab.reports.narration import topic_title
from topiclab.reports.outline import Excerpt, Portrait, Quotation
from topiclab.reports.phrases import percent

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
    if doubts := evidence.doubts(number):
        lead += f"  ·  flagged as {joined(doubts)}"
    notes = [f"{topic.label}. {lead}.", f"Top words: {', '.join(topic.words)}.", topic.note]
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
    found = []
    for row in representative_documents(result, number, TOP_DOCUMENTS).tolist():
        text = result.corpus.texts.iat[row]
        weight = float(result.document_topic[row, result.index(number)])
        found.append(
            Excerpt(
                topic=number,
                label=result.topic(number).label,
                weight=f"loading {weight:.2f}" if result.signed else f"share {percent(weight)}",
                source=result.corpus.source(row),
                text=text[:EXCERPT_CHARACTERS].strip() + "…" * (len(text) > EXCERPT_CHARACTERS),
            )
        )
    return found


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
    from topiclab.figures.clouds import cloud_png, topic_cloud

    cloud = topic_cloud(result, number, *_CLOUD_SIZE)
    return cloud_png(cloud) if cloud.words else None
