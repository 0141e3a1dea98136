"""The quick scores of a set of topics: those that need no further training."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from topiclab.analysis.coherence import coherences, top_term_ids
from topiclab.analysis.flags import Flag, flag_topics
from topiclab.analysis.measures import COHERENCES
from topiclab.core.arrays import Floats, Ints
from topiclab.core.prepared import Prepared, Tokens
from topiclab.core.result import Result

TOPIC_SCORES = (*COHERENCES, "exclusivity")


@dataclass(frozen=True)
class TopicScores:
    """`values` holds, under each name in `TOPIC_SCORES`, a score for each of `numbers`.

    A score that cannot be had is NaN.
    """

    numbers: tuple[int, ...]
    values: dict[str, tuple[float, ...]]
    flags: tuple[tuple[Flag, ...], ...]
    diversity: float

    def of(self, number: int) -> dict[str, float]:
        return {name: values[self.numbers.index(number)] for name, values in self.values.items()}

    def flags_of(self, number: int) -> tuple[Flag, ...]:
        return self.flags[self.numbers.index(number)] if number in self.numbers else ()

    @property
    def flag_kinds(self) -> list[str]:
        """For each topic, such as "junk, tiny"."""
        return [", ".join(flag.kind for flag in flags) for flags in self.flags]

    @property
    def overall(self) -> dict[str, float]:
        """The model's scores: each one's mean over the topics that have it, and diversity."""
        means = {name: mean_score(values) for name, values in self.values.items()}
        return means | {"diversity": self.diversity}


def mean_score(values: Sequence[float] | Floats) -> float:
    known = [value for value in values if np.isfinite(value)]
    return float(np.mean(known)) if known else float("nan")


def score_result(result: Result) -> TopicScores:
    """The scores of the topics that are shown, after merges and splits."""
    numbers = [topic.number for topic in result.topics]
    shares = np.array([topic.share for topic in result.topics])
    return score_topics(result.prepared, numbers, result.topic_term, shares)


def score_topics(
    prepared: Prepared, numbers: Sequence[int], topic_term: Floats, shares: Floats
) -> TopicScores:
    """A signed topic is scored by its positive side, since opposite sides are meant not to meet."""
    top_terms = top_term_ids(topic_term)
    found = coherences(prepared.tokens, top_terms, prepared.matrix.passages)
    values = {name: getattr(found, name) for name in COHERENCES}
    values["exclusivity"] = exclusivity(topic_term, top_terms)
    return TopicScores(
        tuple(numbers),
        {name: tuple(scores.tolist()) for name, scores in values.items()},
        flag_topics(prepared.matrix, numbers, topic_term, shares, top_terms),
        len(np.unique(top_terms)) / top_terms.size,
    )


def exclusivity(topic_term: Floats, top_terms: Ints) -> Floats:
    """The mean, over a topic's top terms, of its part of the term's weight in all topics."""
    sizes = np.abs(topic_term)
    totals = np.maximum(sizes.sum(axis=0, dtype=np.float64), np.finfo(np.float64).tiny)
    return (np.take_along_axis(sizes, top_terms, axis=1) / totals[top_terms]).mean(axis=1)


def warm() -> None:
    """Compile the kernel behind coherence, or load it from numba's cache."""
    coherences(Tokens(np.array([0, 1]), np.array([0, 2])), np.array([[0, 1]]))
