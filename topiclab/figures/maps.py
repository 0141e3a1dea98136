"""Maps of documents and of words."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import pandas as pd

from topiclab.analysis.document_map import DocumentMap
from topiclab.analysis.grouping import group_by
from topiclab.analysis.map_sample import map_sample
from topiclab.core.arrays import Floats, Ints
from topiclab.core.errors import TopicLabError
from topiclab.core.prose import counted
from topiclab.core.result import EXCLUDED, Result
from topiclab.figures.chart import Axis, Label, Points, Scatter
from topiclab.figures.documents import excerpt, topic_labels, weight_axis
from topiclab.figures.palette import NEUTRAL, series_colour, topic_colour
from topiclab.models.weights import heaviest

USUAL_DOTS = 3000
_EXCERPT = 170
_WORDS_PER_AXIS = 45
_DENSITY_SAMPLE = 300


def _sources(result: Result, dots: Ints) -> list[str]:
    sample = map_sample(result)
    rows, starts = sample.rows[dots], sample.starts[dots]
    if sample.unit == "passage":
        return list(map(result.corpus.source, rows, starts))
    return list(result.corpus.sources(rows))


def _excerpts(result: Result, dots: Ints) -> list[str]:
    sample = map_sample(result)
    rows, places = np.unique(sample.rows[dots], return_inverse=True)
    texts = result.corpus.texts.iloc[rows].tolist()
    pairs = zip(places.tolist(), sample.starts[dots].tolist(), strict=True)
    return [excerpt(texts[place], start, _EXCERPT) for place, start in pairs]


def _kinds(result: Result, column: str) -> tuple[Ints, list[tuple[int, str, str]]]:
    """What colours each dot, and the name and colour of each of its values."""
    sample = map_sample(result)
    if not column:
        names = topic_labels(result).items()
        return sample.main_topic, [(number, name, topic_colour(number)) for number, name in names]
    if column not in result.corpus.table:
        raise TopicLabError(f"These documents have no column “{column}”: choose another.")
    groups = group_by(result.corpus.table[column], result.main_topic != EXCLUDED)
    kinds = [(code, name, series_colour(code)) for code, name in enumerate(groups.labels)]
    return groups.codes[sample.rows], [*kinds, (-1, "(blank)", NEUTRAL)]


def _map(
    result: Result,
    dots: Ints,
    places: Floats,
    axes: Sequence[str],
    texts: bool,
    column: str,
    reading: str,
) -> Scatter:
    """An untitled map with `dots` at `places`. A dot's id is its position in the sample."""
    sample = map_sample(result)
    codes, kinds = _kinds(result, column)
    sources = _sources(result, dots)
    tips = list(map("{}\n{}".format, sources, _excerpts(result, dots))) if texts else sources
    series = []
    for code, name, colour in kinds:
        if len(own := np.flatnonzero(codes[dots] == code)):
            x, y = places[own].T
            hover = [tips[dot] for dot in own.tolist()]
            series.append(Points(name, x, y, colour, hover, dots[own]))
    topics = pd.Series(sample.main_topic[dots]).map(topic_labels(result))
    about = pd.DataFrame({sample.unit: sources, "main topic": topics})
    table = pd.concat([about, pd.DataFrame(places, columns=list(axes))], axis=1)
    colouring = f"“{column}”" if column else "its main topic"
    notes = [f"Each dot is a {sample.unit}, coloured by {colouring}.", reading]
    if excluded := np.count_nonzero(result.main_topic == EXCLUDED):
        notes.append(f"Documents left out, with no topic: {excluded:,}.")
    in_order = np.lexsort((sample.starts[dots], sample.rows[dots]))
    return Scatter(title="", how_to_read=" ".join(notes), series=series, data=table.iloc[in_order])


def _extent(result: Result, count: int, only: int = 0) -> str:
    """What is said of a map of `count` dots, which may be `only` those that one topic leads."""
    sample = map_sample(result)
    if only:
        whole = len(sample.rows) == sample.total and count == (sample.main_topic == only).sum()
        some = "the" if whole else "a random sample of"
        return f" It shows {some} {counted(count, sample.unit)} that topic {only} leads."
    if count == sample.total:
        return ""
    return f" It shows a random sample of {count:,} of the {sample.total:,} {sample.unit}s."


def _densest(places: Floats) -> Floats:
    """The place with most others near it. A mean could fall between two islands."""
    some = places[:_DENSITY_SAMPLE]
    distances = np.linalg.norm(some[:, None] - some, axis=2)
    return some[np.sort(distances, axis=1)[:, : len(some) // 2 + 1].sum(axis=1).argmin()]


def tsne_map(
    result: Result,
    mapped: DocumentMap,
    texts: bool = True,
    most: int = USUAL_DOTS,
    column: str = "",
    only: int = 0,
) -> Scatter:
    """Coloured by main topic, or by the values of `column`. Without `texts`, none is in it.

    With `only`, the dots are those of that topic.
    """
    main = map_sample(result).main_topic
    dots = (np.flatnonzero(main == only) if only else np.arange(len(main)))[:most]
    if not len(dots):
        raise TopicLabError(f"Topic {only} leads no document on this map: choose another.")
    places = mapped.positions[dots].astype(float).round(2)
    islands = [(topic, places[main[dots] == topic.number]) for topic in result.topics]
    reading = "Near dots mix topics alike; long distances mean little."
    reading += _extent(result, len(dots), only)
    return replace(
        _map(result, dots, places, "xy", texts, column, reading),
        title=f"Map of topic {only}'s documents (t-SNE)" if only else "Map of documents (t-SNE)",
        labels=[Label(topic.label, *_densest(own)) for topic, own in islands if len(own)],
        x_axis=Axis(hidden=True),
        y_axis=Axis(hidden=True),
    )


def _columns(result: Result, numbers: Sequence[int]) -> list[int]:
    if not {topic.number for topic in result.topics}.issuperset(numbers):
        raise TopicLabError("A topic of this map was merged or set aside: choose two others.")
    return [result.index(number) for number in numbers]


def document_plane(result: Result, x: int, y: int, texts: bool = True, column: str = "") -> Scatter:
    """Documents by their weights of two topics."""
    weights = map_sample(result).weights[:USUAL_DOTS, _columns(result, (x, y))]
    names = [result.topic(x).label, result.topic(y).label]
    reading = "The further from zero, the more it has of that axis's topic."
    reading += _extent(result, len(weights))
    dots = np.arange(len(weights))
    return replace(
        _map(result, dots, weights.astype(float).round(5), names, texts, column, reading),
        title=f"Documents on topics {x} and {y}",
        x_axis=weight_axis(result, names[0]),
        y_axis=weight_axis(result, names[1]),
    )


def word_plane(result: Result, x: int, y: int) -> Scatter:
    """The heaviest words of two topics, by their weights in each."""
    weights = result.topic_term[_columns(result, (x, y))].astype(float)
    terms = np.unique(heaviest(np.abs(weights), _WORDS_PER_AXIS))
    terms = terms[np.argsort(-np.hypot(*weights[:, terms]), kind="stable")]
    heavier = np.abs(weights[:, terms]).argmax(axis=0)
    topics = [result.topic(x), result.topic(y)]
    return Scatter(
        title=f"Words on topics {x} and {y}",
        how_to_read="Words far from zero define that axis's topic; words in the same direction "
        "are used together. Point at a dot to see a word that had no room.",
        series=[
            Points(
                f"Heavier in {topic.label}",
                weights[0, own],
                weights[1, own],
                topic_colour(topic.number),
                labels=[result.vocabulary[term] for term in own],
            )
            for side, topic in enumerate(topics)
            for own in [terms[heavier == side]]
        ],
        x_axis=weight_axis(result, topics[0].label),
        y_axis=weight_axis(result, topics[1].label),
        legend=False,
    )
