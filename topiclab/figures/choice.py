"""Charts for choosing the number of topics."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from topiclab.analysis.choice import Suggestion
from topiclab.analysis.clusters import ClusterScores
from topiclab.analysis.sweep import Sweep, Trial
from topiclab.figures.chart import Axis, Flow, Line, Lines, Link, Mark, Node
from topiclab.figures.palette import PRIMARY

_TOPICS_AXIS = Axis("Number of topics (k)", "integer")
_STAGES = 4
_MOST_BLOCKS = 30
_THINNEST_RIBBON = 0.15
"""As a share of the topic that it flows into."""


@dataclass(frozen=True)
class Curve:
    title: str
    meaning: str


CURVES = {
    "c_v": Curve("Coherence (c_v)", "Higher means that topics' top words share their contexts"),
    "npmi": Curve("Coherence (NPMI)", "Higher means that topics' top words occur close together"),
    "uci": Curve("Coherence (UCI)", "Higher means that topics' top words occur close together"),
    "u_mass": Curve("Coherence (u_mass)", "Higher means that topics' top words share documents"),
    "stability": Curve("Stability (cosine)", "Higher means that resamples give the same topics"),
    "perplexity": Curve("Fit (perplexity)", "Lower means that unseen words are predicted better"),
}


def score_curve(sweep: Sweep, score: str, suggested: Suggestion | None, current: int) -> Lines:
    curve, runs = CURVES[score], np.array([trial.scores[score] for trial in sweep.trials])
    marks = _marks(sweep.counts, suggested, current)
    shaded = " The sensible range is shaded grey." if any(mark.end for mark in marks) else ""
    refits = len(sweep.trials[0].scores["c_v"])
    return Lines(
        title=f"{curve.title} against the number of topics",
        how_to_read=(
            f"{curve.meaning}. The band spans {refits} runs of the method {sweep.method}, each on "
            f"{sweep.sample}.{shaded}"
        ),
        lines=[
            Line(
                curve.title,
                sweep.counts,
                runs.mean(axis=1),
                PRIMARY,
                low=runs.min(axis=1),
                high=runs.max(axis=1),
            )
        ],
        x_axis=_TOPICS_AXIS,
        y_axis=Axis(curve.title),
        marks=marks,
    )


def _marks(counts: Sequence[int], suggested: Suggestion | None, current: int) -> list[Mark]:
    labels = {current: "In use"}
    marks = []
    if suggested:
        labels[suggested.topics] = "Suggested" + (", in use" if suggested.topics == current else "")
        low, high = max(suggested.low, counts[0]), min(suggested.high, counts[-1])
        if low < high:
            marks.append(Mark("", low, high))
    return marks + [
        Mark(label, at) for at, label in labels.items() if counts[0] <= at <= counts[-1]
    ]


def aic_curve(scores: ClusterScores) -> Lines:
    return Lines(
        title="Fit of a Gaussian mixture (AIC) against the number of clusters",
        how_to_read=f"Lower is better; look for where it levels off. {_clustered(scores)}",
        lines=[Line("AIC", scores.counts, scores.aic, PRIMARY)],
        x_axis=Axis("Number of clusters (k)", "integer"),
        y_axis=Axis("AIC", "integer"),
    )


def silhouette_curve(scores: ClusterScores) -> Lines:
    return Lines(
        title="Separation of k-means clusters (silhouette) against their number",
        how_to_read=f"Higher means better separated clusters. {_clustered(scores)}",
        lines=[Line("Silhouette", scores.counts, scores.silhouette, PRIMARY)],
        x_axis=Axis("Number of clusters (k)", "integer"),
        y_axis=Axis("Mean silhouette"),
    )


def _clustered(scores: ClusterScores) -> str:
    return f"Measured on the SVD of {scores.passages:,} passages."


def flow_stages(sweep: Sweep, last: int) -> list[int]:
    """A few of the numbers that were tried, spread out and ending near `last`."""
    counts = [count for count in sweep.counts if count <= min(last, _MOST_BLOCKS)]
    counts = counts if len(counts) >= _STAGES else sweep.counts[:_STAGES]
    first = counts[max(0, min(len(counts) - _STAGES, 1))]
    wanted = np.geomspace(first, counts[-1], _STAGES)
    stages: list[int] = []
    for target in wanted[::-1][: len(counts)]:
        stages.append(min(set(counts) - set(stages), key=lambda count: abs(np.log(count / target))))
    return sorted(stages)


def splitting_flow(sweep: Sweep, stages: Sequence[int]) -> Flow:
    trials = [trial for trial in sweep.trials if trial.topics in stages]
    total = len(trials[0].main_topic)
    orders = [np.unique(trials[0].main_topic)]
    tables = [_crossed(before, after) for before, after in pairwise(trials)]
    for table in tables:
        # Each topic goes beside its main source, which keeps the ribbons from crossing.
        sources = table[orders[-1]]
        order = np.lexsort((-sources.sum(axis=0), sources.argmax(axis=0)))
        orders.append(order[sources.sum(axis=0)[order] > 0])
    nodes: list[Node] = []
    places = {}
    for stage, (trial, topics) in enumerate(zip(trials, orders, strict=True)):
        sizes = np.bincount(trial.main_topic) / total
        for topic in topics:
            places[stage, topic] = len(nodes)
            nodes.append(Node(stage, trial.labels[topic], float(sizes[topic]), PRIMARY))
    links = [
        Link(places[stage, source], places[stage + 1, target], float(table[source, target] / total))
        for stage, table in enumerate(tables)
        for source, target in np.argwhere(table > _THINNEST_RIBBON * table.sum(axis=0))
    ]
    return Flow(
        title="How topics split as their number grows",
        how_to_read=(
            "Each column is a model of one resample, and each block a topic. Ribbons follow "
            f"{total:,} passages from main topic to main topic; the thinnest are left out."
        ),
        stages=[f"{trial.topics} topics" for trial in trials],
        nodes=nodes,
        links=links,
    )


def _crossed(before: Trial, after: Trial) -> np.ndarray:
    table = np.zeros((len(before.labels), len(after.labels)), dtype=np.int64)
    np.add.at(table, (before.main_topic, after.main_topic), 1)
    return table
