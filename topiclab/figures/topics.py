"""Charts of the topics themselves: sizes, terms, lengths and kinship."""

from itertools import pairwise

import numpy as np
import pandas as pd

from topiclab.core.arrays import Floats
from topiclab.core.prose import counted
from topiclab.core.result import EXCLUDED, NO_CLEAR_TOPIC, Result
from topiclab.figures.chart import Axis, Bars, HeatMap, Series
from topiclab.figures.palette import MUTED, NEGATIVE, NEUTRAL, POSITIVE, topic_colour
from topiclab.models.weights import heaviest

NO_CLEAR_TOPIC_NAME = "No clear topic"
_BINS = 20
_MOST_TOPIC_BARS = 8


def size_table(result: Result) -> pd.DataFrame:
    """Each topic's documents and words. Every document is in exactly one row."""
    unclear = int(np.count_nonzero(result.main_topic == NO_CLEAR_TOPIC))
    excluded = int(np.count_nonzero(result.main_topic == EXCLUDED))
    rows = [(topic.label, topic.documents, topic.share) for topic in result.topics]
    aside = np.nan if result.signed else sum(topic.share for topic in result.set_aside)
    rows.append((NO_CLEAR_TOPIC_NAME, unclear, aside))
    table = pd.DataFrame(rows, columns=["topic", "documents", "share of words"])
    table.insert(2, "share of documents", table["documents"] / (len(result.corpus) - excluded))
    if excluded:
        table.loc[len(table)] = ["Excluded from the model", excluded, np.nan, np.nan]
    return table


def sizes_chart(result: Result, by: str) -> Bars:
    """`by` is "words" or "documents"; signed weights have no share of words."""
    table = size_table(result)
    by = "documents" if result.signed else by
    values = table[f"share of {by}"].to_numpy()
    order = np.argsort(-values[: len(result.topics)], kind="stable").tolist()
    colours = [topic_colour(result.topics[place].number) for place in order]
    if values[len(result.topics)] > 0:
        order, colours = [*order, len(result.topics)], [*colours, NEUTRAL]
    readings = {
        "words": "Each bar is the topic's share of all the words that were modelled.",
        "documents": "Each bar is the share of modelled documents whose main topic this is.",
    }
    return Bars(
        title=f"Topics by share of {by}",
        how_to_read=readings[by],
        data=table,
        categories=table["topic"].iloc[order].tolist(),
        series=[
            Series(
                f"Share of {by}",
                values[order],
                colours,
                hover=[
                    f"Main topic of {counted(count, 'document')}"
                    for count in table["documents"].iloc[order]
                ],
            )
        ],
        axis=Axis(f"Share of {by}", "percent"),
        show_values=True,
    )


def heaviest_topics(result: Result, weights: Floats, least: float) -> tuple[list[str], Series]:
    """Labels and bars of the few topics whose weight is at least `least` of the largest."""
    sizes = np.abs(weights)
    order = heaviest(sizes, _MOST_TOPIC_BARS)
    order = order[sizes[order] >= least * sizes.max()]
    topics = [result.topics[place] for place in order]
    colours = [topic_colour(topic.number) for topic in topics]
    return [topic.label for topic in topics], Series("", weights[order], colours)


def terms_chart(result: Result, number: int, terms: pd.DataFrame) -> Bars:
    """`terms` is a table of `top_terms`."""
    weights = terms["weight"].to_numpy()
    uses = [f"Used {counted(count, 'time')} in all" for count in terms["count"]]
    if result.signed:
        colours = [POSITIVE if weight > 0 else NEGATIVE for weight in weights]
        series = [Series("Weight", weights, colours, hover=uses)]
        reading = "Words on opposite sides of zero pull documents to opposite ends of the topic."
    else:
        series = [
            Series("In this topic", weights, topic_colour(number), hover=uses),
            Series("In all texts", terms["overall"].to_numpy(), MUTED),
        ]
        reading = "A word marks the topic when its coloured bar is much longer than its grey one."
    return Bars(
        title=f"Words of topic {result.topic(number).label}",
        how_to_read=reading,
        data=terms.rename(columns={"topic_count": "count in topic (estimate)"}),
        categories=terms["term"].tolist(),
        series=series,
        axis=Axis("Weight") if result.signed else Axis("Share of words", "percent"),
    )


def lengths_chart(result: Result, number: int) -> Bars:
    lengths = result.lengths[result.main_topic == number]
    # The last bin is open, so that a few giants do not squeeze all the rest into the first.
    usual = int(np.percentile(lengths, 98)) if len(lengths) else 1
    width = -(-usual // _BINS)
    edges = np.arange(1, usual + width + 1, width)
    counts = np.bincount(np.searchsorted(edges, lengths, "right") - 1, minlength=len(edges))
    bins = [f"{low}–{high - 1}" if width > 1 else str(low) for low, high in pairwise(edges)]
    median = f" The median is {np.median(lengths):,.0f}." if len(lengths) else ""
    return Bars(
        title=f"Lengths of the documents that topic {number} leads",
        how_to_read=f"Length is the number of terms left after cleaning.{median}",
        categories=[*bins, f"{edges[-1]}+"],
        series=[Series("Documents", counts, topic_colour(number))],
        axis=Axis("Documents", "integer"),
        category_title="Terms in the document",
        histogram=True,
    )


def kinship_chart(result: Result, values: Floats, together: bool) -> HeatMap:
    """Topics by topics: the correlation of their shares if `together`, else of their words."""
    values = np.where(np.eye(len(values), dtype=bool), np.nan, values)
    return HeatMap(
        title="Which topics occur together" if together else "Which topics are alike",
        how_to_read=(
            "Above zero, two topics turn up in the same texts. Shares add up to 100%, so most "
            "pairs are a little below zero."
            if together
            else "The stronger the colour, the more top words two topics share. Pairs above 0.5 "
            "are worth reading side by side, and perhaps merging."
        ),
        rows=[topic.label for topic in result.topics],
        columns=[str(topic.number) for topic in result.topics],
        values=values,
        scale=Axis("Correlation") if together else Axis("Cosine", limits=(0, 1)),
        diverging=together,
        column_title="Topic",
    )
