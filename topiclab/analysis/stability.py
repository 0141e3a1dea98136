"""Which topics come back when the model is fitted again to other samples of the documents."""

from collections.abc import Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from typing import Literal, TypeAlias

import numpy as np
from scipy.sparse import csr_array, vstack

from topiclab.analysis.matching import FOUND_ABOVE, cosines, match_topics, top_words
from topiclab.analysis.resampling import Refit, plan_refits, run_refits, sample_sentence
from topiclab.core.model import TopicModel
from topiclab.core.prepared import TermMatrix
from topiclab.core.progress import Progress, silent
from topiclab.core.result import Topic
from topiclab.core.settings.model import ModelSettings
from topiclab.models.registry import method_named

Level: TypeAlias = Literal["high", "medium", "low"]

RESAMPLES = 10
SLOW_RESAMPLES = 5
HIGH, MEDIUM = 0.8, 0.5
_LIFT = 2
_LEADING_WORDS = 3
_WORDS_KEPT = 60
"""More than are compared, so that the top words of a merged topic can be worked out."""


@dataclass(frozen=True, eq=False)
class Resamples:
    """The `signatures` of each refit that succeeded, and what the refits were made on."""

    signatures: tuple[csr_array, ...]
    sample: str


@dataclass(frozen=True)
class Stability:
    """`found[number]` counts the resamples in which that topic came back."""

    found: dict[int, int]
    resamples: int
    sample: str

    def share(self, number: int) -> float:
        """NaN when no resample could be fitted."""
        return self.found[number] / self.resamples if self.resamples else float("nan")

    def level(self, number: int) -> Level:
        share = self.share(number)
        return "high" if share >= HIGH else "medium" if share >= MEDIUM else "low"

    def badge(self, number: int) -> str:
        if not self.resamples:
            return "too few documents to resample"
        return f"found in {self.found[number]} of {self.resamples} resamples"

    @property
    def summary(self) -> str:
        if not self.resamples:
            return (
                "Stability could not be measured, because a resample has too few documents for "
                "this many topics: lower the number of topics or add documents."
            )
        high = sum(self.level(number) == "high" for number in self.found)
        return (
            f"{high} of {len(self.found)} topics came back in at least "
            f"{np.ceil(HIGH * self.resamples):.0f} of {self.resamples} resamples."
        )


def signatures(model: TopicModel) -> csr_array:
    """Topics by terms: the top words that set each topic apart from the others.

    Two kinds of empty topic would otherwise come back in every resample, even of shuffled text.
    One mirrors the corpus's commonest words, so a word counts only by what it has beyond twice its
    weight in the other topics. One is a single frequent word, so none outweighs the third.
    """
    if model.signed or model.topics == 1:
        return top_words(model.topic_term, _WORDS_KEPT)
    sizes = model.passage_topic.mean(axis=0, dtype=np.float64)[:, None]
    own = sizes * model.topic_term
    others = (own.sum(axis=0) - own) / np.maximum(1 - sizes, 1e-9)
    # Scaled by size, the signature of a merged topic is the sum of its members'.
    words = top_words(np.maximum(own - _LIFT * sizes * others, 0), _WORDS_KEPT)
    for weights in np.split(words.data, words.indptr[1:-1]):
        if len(weights) > _LEADING_WORDS:
            weights.clip(max=np.sort(weights)[-_LEADING_WORDS], out=weights)
    return words


def fit_resamples(
    matrix: TermMatrix,
    settings: ModelSettings,
    texts: Sequence[str] | None = None,
    progress: Progress = silent,
    executor: Executor | None = None,
) -> Resamples:
    count = SLOW_RESAMPLES if method_named(settings.method).slow else RESAMPLES
    refits = plan_refits(matrix, settings, count, texts)
    kept = run_refits(refits, _signatures, progress, executor)
    return Resamples(tuple(one for one in kept if one is not None), sample_sentence(matrix, refits))


def _signatures(refit: Refit, model: TopicModel) -> csr_array:
    return signatures(model)


def count_found(model: TopicModel, topics: Sequence[Topic], resamples: Resamples) -> Stability:
    """A merged topic is found when its members' partners match it, alone or together."""
    own = signatures(model)
    found = dict.fromkeys((topic.number for topic in topics), 0)
    for theirs in resamples.signatures:
        matches = match_topics(own, theirs)
        for topic in topics:
            members = np.array(topic.members) - 1
            if len(members) == 1:
                found[topic.number] += bool(matches.found[members[0]])
                continue
            partners = theirs[[partner for partner in matches.partner[members] if partner >= 0]]
            candidates = csr_array(vstack([partners, _summed(partners)]))
            best = cosines(_summed(own[members]), candidates).max()
            found[topic.number] += bool(best > FOUND_ABOVE)
    return Stability(found, len(resamples.signatures), resamples.sample)


def _summed(words: csr_array) -> csr_array:
    return csr_array(words.sum(axis=0)[None, :])
