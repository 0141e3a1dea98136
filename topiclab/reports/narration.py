"""The words of the default story. Each title states what its slide found."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date

import numpy as np

from topiclab.analysis.comparison import Comparison
from topiclab.analysis.findings import Finding, caveats, findings, mix_warning, nothing_found
from topiclab.analysis.map_sample import map_sample
from topiclab.analysis.timeline import Timeline
from topiclab.core.prose import counted, joined, numbered
from topiclab.core.result import Topic
from topiclab.figures.chart import Chart
from topiclab.figures.formats import shortened
from topiclab.figures.palette import topic_colour
from topiclab.models.registry import method_named
from topiclab.reports.evidence import Evidence
from topiclab.reports.methods import exclusions, flags, how_chosen, number_sentences
from topiclab.reports.outline import Closing, Cover, Fact, Figure, Summary
from topiclab.reports.phrases import in_quotes, percent

_LONGEST_NAME = 70
_MOSTLY = 0.5
_MOST_CAVEATS = 6


def cover(evidence: Evidence, title: str) -> Cover:
    topics, today = evidence.result.topics, date.today()
    sizes = np.array([_size(evidence, topic) for topic in topics]) + 1e-9
    found = f"{counted(len(topics), 'topic')} in {counted(evidence.modelled, 'document')}"
    return Cover(
        title=title,
        subtitle=f"{found}  ·  {today.day} {today:%B %Y}",
        stripes=tuple(
            (topic_colour(topic.number), size)
            for topic, size in zip(topics, (sizes / sizes.sum()).tolist(), strict=True)
        ),
        notes=(
            f"A topic model found {found}. A topic is a set of words that tend to go together.",
        ),
    )


def summary(evidence: Evidence) -> Summary:
    result, ranked = evidence.result, _ranked(evidence)
    facts = [
        Fact(f"{evidence.modelled:,}", "documents analysed"),
        Fact(f"{len(ranked):,}", "topic" if len(ranked) == 1 else "topics"),
        Fact(percent(_size(evidence, ranked[0])), "in the largest topic"),
        Fact(f"{len(result.vocabulary):,}", "distinct terms"),
    ]
    largest = [f"{_name(topic)} ({percent(_size(evidence, topic))})" for topic in ranked[:3]]
    points = [f"The largest {'topic is' if len(ranked) == 1 else 'topics are'} {joined(largest)}."]
    each = 1 if len(evidence.comparisons) > 1 else 2
    for compared in evidence.comparisons:
        clearest = [found.sentence for found in _findings(evidence, compared, each)]
        points += clearest or [nothing_found(compared)]
    if (stability := evidence.stability) and stability.resamples:
        stable = sum(stability.level(topic.number) == "high" for topic in ranked)
        facts[-1] = Fact(f"{stable} of {len(ranked)}", "topics are stable")
        points.append(stability.summary)
    title = f"{_name(ranked[0])} is the largest of {len(ranked)} topics"
    return Summary(
        title=title if len(ranked) > 1 else f"{_name(ranked[0])} is the only topic",
        facts=tuple(facts),
        points=tuple(points),
        notes=(*points, *filter(None, [exclusions(result)])),
    )


def sizes_title(evidence: Evidence) -> str:
    ranked = _ranked(evidence)
    running = np.cumsum([_size(evidence, topic) for topic in ranked])
    count = min(int(np.searchsorted(running, _MOSTLY)) + 1, len(ranked))
    subject = f"{count} of the {len(ranked)} topics make" if count > 1 else "One topic makes"
    return f"{subject} up {percent(running[count - 1])} of the {_whole(evidence)}"


def topic_title(evidence: Evidence, topic: Topic) -> str:
    size = f"{percent(_size(evidence, topic))} of the {_whole(evidence)}"
    return f"{topic.number}. {shortened(topic.name, _LONGEST_NAME)}: {size}"


def map_title(evidence: Evidence) -> str:
    result = evidence.result
    unit = map_sample(result).unit
    if result.signed:
        return f"Where the {unit}s lie among the topics"
    mostly = np.count_nonzero(result.document_topic > _MOSTLY) / evidence.modelled
    if unit == "passage":
        rows = result.prepared.matrix_rows
        mostly = np.mean(result.passage_topic.max(axis=1)[rows[rows >= 0]] > _MOSTLY)
    return f"{percent(mostly)} of the {unit}s are mostly about one topic"


def comparison_title(evidence: Evidence, compared: Comparison) -> str:
    clearest = _findings(evidence, compared, 1)
    if not clearest:
        return nothing_found(compared).removesuffix(".")
    [found] = clearest
    if found.by_mix:
        return f"{found.headline}, mostly as the mix of groups changed"
    return found.headline + " over time" * isinstance(compared, Timeline)


def comparison(evidence: Evidence, compared: Comparison, chart: Chart) -> Figure:
    result = evidence.result
    found = [finding.sentence for finding in _findings(evidence, compared, 3)]
    mix = mix_warning(compared) if isinstance(compared, Timeline) else ""
    # A changing mix of groups can undo a trend, so it is said on the slide and not only in notes.
    shown = [*found[:2], mix] if mix else found
    return figure(comparison_title(evidence, compared), chart, shown, caveats(result, compared))


def figure(
    title: str, chart: Chart, shown: list[str] | None = None, spoken: list[str] | None = None
) -> Figure:
    notes = [f"{chart.title}. {chart.how_to_read}", *(shown or []), *(spoken or [])]
    return Figure(
        title=title, chart=chart, findings=tuple(shown or ()), notes=tuple(dict.fromkeys(notes))
    )


def choice_title(evidence: Evidence) -> str:
    count, found = evidence.fitted_topics, evidence.search
    why = f"Why {counted(count, 'topic')}?"
    if found:
        if found.topics == count:
            return f"{why} A search suggests that number"
        if found.low <= count <= found.high:
            return f"{why} It is within the suggested range of {found.low} to {found.high}"
    return f"{why} The number {how_chosen(evidence)}"


def choice(evidence: Evidence, chart: Chart | None) -> Figure | Summary:
    """Where there is no chart of a search or of stability, the topics' sizes are shown."""
    topics, found = evidence.result.topics, evidence.search
    points = number_sentences(evidence) + ([found.reason] if found else [])
    if len(topics) != evidence.fitted_topics:
        points.append(f"Edits then left {counted(len(topics), 'topic')}.")
    if evidence.stability:
        points.append(evidence.stability.summary)
    if chart:
        return figure(choice_title(evidence), chart, points)
    led = [topic.documents for topic in topics]
    facts = (
        Fact(f"{len(topics):,}", "topics"),
        Fact(f"{max(led):,}", "documents in the largest"),
        Fact(f"{np.median(led):,.0f}", "in the median topic"),
        Fact(f"{min(led):,}", "in the smallest"),
    )
    return Summary(title=choice_title(evidence), facts=facts, points=(*points,), notes=(*points,))


def closing(evidence: Evidence) -> Closing:
    result = evidence.result
    settings = result.model.settings
    method = method_named(settings.method)
    done = [
        f"{counted(evidence.modelled, 'document')} analysed, with a vocabulary of "
        f"{counted(len(result.vocabulary), 'term')}.",
        f"Topics were estimated with {method.sentence}; seed {settings.seed}.",
        number_sentences(evidence)[0],
        f"{counted(len(evidence.edits), 'edit')} followed, each listed in the methods section."
        if evidence.edits
        else "The topics and their automatic names were not edited.",
        *(score.sentence for score in evidence.validation),
    ]
    kept = tuple(_caveats(evidence))[:_MOST_CAVEATS]
    return Closing(title="Method and caveats", method=tuple(done), caveats=kept)


def _caveats(evidence: Evidence) -> Iterator[str]:
    result, stability = evidence.result, evidence.stability
    yield "Topics are patterns of words, and their names are interpretations: read the evidence."
    if stability is None or not stability.resamples:
        yield "Stability was not measured, so another sample may give other topics."
    elif low := [t.number for t in result.topics if stability.level(t.number) == "low"]:
        which = numbered("Topic", low)
        yield f"{which} came back in under half of the resamples, and may be due to chance."
    yield from filter(None, (flags(evidence), exclusions(result)))
    if result.set_aside:
        size = percent(sum(_size(evidence, topic) for topic in result.set_aside))
        aside = counted(len(result.set_aside), "topic")
        yield f"Set aside: {aside}, with {size} of the {_whole(evidence)}."
    if evidence.timeline and (mix := mix_warning(evidence.timeline)):
        yield mix
    if result.signed:
        yield "This method gives signed weights, so sizes count the documents that a topic leads."
    else:
        yield "A topic's share of the text counts words, so long documents weigh more."
    if not evidence.validation:
        yield "The topics have not been validated with intrusion tests."


def _findings(evidence: Evidence, compared: Comparison, most: int) -> list[Finding]:
    """With names short enough to leave room for what was found."""
    result = evidence.result
    topics = tuple(replace(t, name=shortened(t.name, _LONGEST_NAME)) for t in result.topics)
    return findings(replace(result, topics=topics), compared, most)


def _size(evidence: Evidence, topic: Topic) -> float:
    return topic.documents / evidence.modelled if evidence.result.signed else topic.share


def _whole(evidence: Evidence) -> str:
    """What `_size` is a part of."""
    return "documents" if evidence.result.signed else "text"


def _ranked(evidence: Evidence) -> list[Topic]:
    return sorted(evidence.result.topics, key=lambda topic: -_size(evidence, topic))


def _name(topic: Topic) -> str:
    return in_quotes(shortened(topic.name, _LONGEST_NAME))
