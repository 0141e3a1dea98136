"""Maps of documents and of words."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from topiclab.analysis.document_map import DocumentMap, sampled_rows
from topiclab.analysis.grouping import group_by
from topiclab.core.arrays import Floats, Ints
from topiclab.core.errors import TopicLabError
from topiclab.core.result import EXCLUDED, Result
from topiclab.figures.chart import Axis, Label, Points, Scatter
from topiclab.figures.documents import topic_labels, weight_axis
from topiclab.figures.formats import shortened
from topiclab.figures.palette import NEUTRAL, series_colour, topic_colour
from topiclab.models.weights import heaviest

USUAL_DOTS = 5000
_EXCERPT = 170
_WORDS_PER_AXIS = 45
_DENSITY_SAMPLE = 300


def _sources(result: Result, rows: Ints) -> list[str]:
    origins = result.corpus.origins.iloc[rows]
    pairs = zip(origins["file"].tolist(), origins["row"].tolist(), strict=True)
    return [f"{shortened(file, 40)}, row {row}" if row else file for file, row in pairs]


def _tooltips(result: Result, rows: Ints, texts: bool) -> list[str]:
    sources = _sources(result, rows)
    if not texts:
        return sources
    starts = pc.utf8_slice_codeunits(pa.array(result.corpus.texts.iloc[rows]), 0, 2 * _EXCERPT)
    pairs = zip(sources, starts.to_pylist(), strict=True)
    return [f"{source}\n{shortened(start, _EXCERPT)}" for source, start in pairs]


def _kinds(result: Result, column: str) -> tuple[Ints, list[tuple[int, str, str]]]:
    """What colours each document, and the name and colour of each of its values."""
    if not column:
        names = topic_labels(result).items()
        return result.main_topic, [(number, name, topic_colour(number)) for number, name in names]
    if column not in result.corpus.table:
        raise TopicLabError(f"These documents have no column “{column}”: choose another.")
    groups = group_by(result.corpus.table[column], result.main_topic != EXCLUDED)
    kinds = [(code, name, series_colour(code)) for code, name in enumerate(groups.labels)]
    return groups.codes, [*kinds, (-1, "(blank)", NEUTRAL)]


def _dots(result: Result, rows: Ints, places: Floats, texts: bool, column: str) -> list[Points]:
    codes, kinds = _kinds(result, column)
    tooltips = np.array(_tooltips(result, rows, texts), dtype=object)
    series = []
    for code, name, colour in kinds:
        own = codes[rows] == code
        if own.any():
            x, y = places[own].T
            series.append(Points(name, x, y, colour, tooltips[own].tolist(), rows[own]))
    return series


def _table(result: Result, rows: Ints, places: Floats, names: Sequence[str]) -> pd.DataFrame:
    topics = pd.Series(result.main_topic[rows]).map(topic_labels(result))
    table = pd.DataFrame({"document": _sources(result, rows), "main topic": topics})
    return pd.concat([table, pd.DataFrame(places, columns=list(names))], axis=1).iloc[
        rows.argsort()
    ]


def _coverage(result: Result, drawn: int) -> str:
    """Says which documents are not on a map."""
    excluded = int(np.count_nonzero(result.main_topic == EXCLUDED))
    modelled = len(result.corpus) - excluded
    sample = f" It shows a random sample of {drawn:,} of the {modelled:,} documents."
    return sample * (drawn < modelled) + f" Left out, with no topic: {excluded:,}." * (excluded > 0)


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
) -> Scatter:
    """Coloured by main topic, or by the values of `column`. Without `texts`, none is in it."""
    rows, places = mapped.rows[:most], mapped.positions[:most].astype(float).round(2)
    islands = [(topic, places[result.main_topic[rows] == topic.number]) for topic in result.topics]
    colour = f"“{column}”" if column else "its main topic"
    return Scatter(
        title="Map of documents (t-SNE)",
        how_to_read=f"Each dot is a document, coloured by {colour}. Near dots mix topics alike; "
        f"long distances mean little.{_coverage(result, len(rows))}",
        series=_dots(result, rows, places, texts, column),
        labels=[Label(topic.label, *_densest(own)) for topic, own in islands if len(own)],
        x_axis=Axis(hidden=True),
        y_axis=Axis(hidden=True),
        data=_table(result, rows, places, "xy"),
    )


def _columns(result: Result, numbers: Sequence[int]) -> list[int]:
    if not {topic.number for topic in result.topics}.issuperset(numbers):
        raise TopicLabError("A topic of this map was merged or set aside: choose two others.")
    return [result.index(number) for number in numbers]


def document_plane(result: Result, x: int, y: int, texts: bool = True) -> Scatter:
    """Documents by their weights of two topics."""
    rows = sampled_rows(result)[:USUAL_DOTS]
    places = result.document_topic[rows][:, _columns(result, (x, y))].astype(float).round(5)
    names = [result.topic(x).label, result.topic(y).label]
    return Scatter(
        title=f"Documents on topics {x} and {y}",
        how_to_read="Each dot is a document, coloured by its main topic. The further from zero, "
        f"the more it has of that axis's topic.{_coverage(result, len(rows))}",
        series=_dots(result, rows, places, texts, ""),
        x_axis=weight_axis(result, names[0]),
        y_axis=weight_axis(result, names[1]),
        data=_table(result, rows, places, names),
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
