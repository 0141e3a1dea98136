"""Which topics come back when the model is fitted again to other samples of the documents."""

from collections.abc import Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from typing import Literal, TypeAlias

import numpy as np
from scipy.sparse import csr_array

from topiclab.analysis.resampling import Refit, plan_refits, run_refits, sample_sentence
from topiclab.analysis.signatures import counterparts, signatures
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
    own = signatures(model)
    found = dict.fromkeys((topic.number for topic in topics), 0)
    for theirs in resamples.signatures:
        for topic, counterpart in zip(topics, counterparts(own, topics, theirs), strict=True):
            found[topic.number] += counterpart.found
    return Stability(found, len(resamples.signatures), resamples.sample)
