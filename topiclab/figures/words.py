"""Charts of terms: rankings, pairs, and the topics and neighbours of one term."""

import numpy as np
import pandas as pd

from topiclab.analysis.embedding import WordVectors
from topiclab.analysis.terms import term_topics
from topiclab.core.prose import counted
from topiclab.core.result import Result
from topiclab.figures.chart import Axis, Bars, Series
from topiclab.figures.palette import PRIMARY
from topiclab.figures.topics import heaviest_topics

BARS = 20
_PMI = Axis("PMI (bits)")


def ranking_bars(table: pd.DataFrame, by: str) -> Bars:
    if by == "count":
        title, axis = "The commonest terms", Axis("Uses", "integer")
        reading = "How often each term is used after cleaning. A repeated text counts once."
    else:
        title, axis = "The weightiest terms (TF-IDF)", Axis("TF-IDF, summed over the texts")
        reading = "A term scores more when it makes up much of some texts and is missing from most."
    return _bars(table, "term", by, title, reading, axis)


def collocation_bars(table: pd.DataFrame, fewest: int) -> Bars:
    reading = (
        f"Pairs used at least {fewest} times, side by side once stop words are gone. Each bit "
        "doubles how much more often they meet than chance would have it."
    )
    return _bars(table, "pair", "pmi", "Words that go together (collocations)", reading, _PMI)


def nearby_bars(table: pd.DataFrame, term: str, window: int, fewest: int) -> Bars:
    reading = (
        f"Terms found within {window} of it at least {fewest} times. Each bit doubles how much "
        "commoner they are there than overall."
    )
    return _bars(table, "term", "pmi", f"Found near “{term}”", reading, _PMI)


def alike_bars(table: pd.DataFrame, term: str, vectors: WordVectors) -> Bars:
    reading = "Terms that turn up in the same kinds of context. Opposites often do, too."
    if vectors.thin:
        reading += f" With only {vectors.words:,} words to learn from, take the list as a hint."
    elif vectors.sampled:
        reading += f" Learnt from a sample of {vectors.words:,} words."
    title, axis = f"Used like “{term}” (Word2Vec)", Axis("Cosine similarity")
    return _bars(table, "term", "similarity", title, reading, axis)


def term_topic_bars(result: Result, term: int) -> Bars:
    if result.signed:
        weights, axis = result.topic_term[:, term], Axis("Weight in the topic")
        reading = "The topics in which it weighs most, for or against."
    else:
        weights = term_topics(result, np.array([term]))[:, 0]
        axis = Axis("Share of uses", "percent")
        reading = "The model's estimate of how its uses divide among the topics."
    labels, series = heaviest_topics(result, weights, least=0.01)
    return Bars(
        title=f"The topics of “{result.vocabulary[term]}”",
        how_to_read=reading,
        categories=labels,
        series=[series],
        axis=axis,
        show_values=True,
    )


def _bars(table: pd.DataFrame, name: str, value: str, title: str, reading: str, axis: Axis) -> Bars:
    """The first rows as bars; the download holds them all."""
    top = table.head(BARS)
    hover = [counted(count, "use") for count in top["count"]] if value != "count" else []
    return Bars(
        title=title,
        how_to_read=reading,
        data=table,
        categories=top[name].tolist(),
        series=[Series("", top[value].to_numpy(float), PRIMARY, hover=hover)],
        axis=axis,
        show_values=True,
    )
