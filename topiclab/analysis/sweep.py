"""Fit several numbers of topics to the same resamples, and score each."""

from collections.abc import Iterable, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from functools import partial
from itertools import combinations

import numpy as np
from scipy.sparse import csr_array

from topiclab.analysis.coherence import coherences, top_term_ids
from topiclab.analysis.matching import match_topics
from topiclab.analysis.measures import COHERENCES
from topiclab.analysis.perplexity import HeldOut, hold_out, perplexity
from topiclab.analysis.resampling import Refit, plan_refits, run_refits, sample_sentence
from topiclab.analysis.scores import mean_score
from topiclab.analysis.signatures import signatures
from topiclab.core.arrays import Floats, Ints
from topiclab.core.errors import TopicLabError
from topiclab.core.model import TopicModel
from topiclab.core.prepared import TermMatrix, Tokens
from topiclab.core.progress import Progress, part, silent
from topiclab.core.settings.model import ModelSettings
from topiclab.models.checks import check_topics
from topiclab.models.registry import method_named
from topiclab.models.weights import shares

_RUNS, _CHEAP_RUNS = 3, 5
_SHARE = 0.85
"""Of the documents that are not held out. With fewer, a small corpus loses its small topics."""
_CHEAP_ENTRIES = 300_000
_MOST_TRIALS, _MOST_SLOW_TRIALS = 40, 12
_MOST_SCORED = 3_000
"""Passages that perplexity is measured on, and that the flow chart follows."""
_ONE_TOPIC_PRIORS = (0.01, 0.1, 0.3, 1.0)
_LABEL_WORDS = 3


@dataclass(frozen=True, eq=False)
class Trial:
    """One number of topics.

    `scores` has a value for each run, or for "stability" and "found" each pair of runs; NaN where
    a score does not apply. `labels` and `main_topic` are the first run's: each topic's top words,
    and the leading topic, from 0, of some passages that are the same in every trial.
    """

    topics: int
    scores: dict[str, Floats]
    labels: tuple[str, ...]
    main_topic: Ints

    def mean(self, score: str) -> float:
        return float(self.scores[score].mean())


@dataclass(frozen=True, eq=False)
class Sweep:
    """`trials` are in order of their number of topics. `sample` says what they were fitted to."""

    method: str
    trials: tuple[Trial, ...]
    sample: str
    one_topic_perplexity: float

    @property
    def counts(self) -> list[int]:
        return [trial.topics for trial in self.trials]

    def curve(self, score: str) -> Floats:
        return np.array([trial.mean(score) for trial in self.trials])


@dataclass(frozen=True, eq=False)
class _Run:
    signatures: csr_array
    top_terms: Ints
    label_terms: Ints
    perplexity: float
    main_topic: Ints


class Sweeper:
    """Every number of topics gets the same resamples, seeds and held-out passages, so that its
    scores do not depend on which other numbers are tried."""

    def __init__(
        self,
        matrix: TermMatrix,
        tokens: Tokens,
        settings: ModelSettings,
        texts: Sequence[str] | None = None,
        executor: Executor | None = None,
    ) -> None:
        held_out = hold_out(matrix, settings.seed)
        training = held_out.training
        scored = _spread(held_out.seen.shape[0])
        self._held_out = HeldOut(
            training[:0], held_out.seen[scored], held_out.unseen[scored], held_out.unigram
        )
        own_texts = None if texts is None else [texts[row] for row in training]
        cheap = matrix.counts.nnz <= _CHEAP_ENTRIES and not method_named(settings.method).slow
        runs = _CHEAP_RUNS if cheap else _RUNS
        self._refits = plan_refits(matrix.take(training), settings, runs, own_texts, _SHARE)
        self._sample = sample_sentence(matrix, self._refits)
        self._passages = np.unique(np.concatenate([one.matrix.passages for one in self._refits]))
        self._tokens, self._vocabulary, self._executor = tokens, matrix.vocabulary, executor
        self._method = settings.method
        self._trials: dict[int, Trial] = {}
        self._one_topic = float(
            np.mean([_one_topic_perplexity(one.matrix, self._held_out) for one in self._refits])
        )

    @property
    def sweep(self) -> Sweep:
        """All that has been tried so far."""
        trials = tuple(self._trials[count] for count in sorted(self._trials))
        return Sweep(self._method, trials, self._sample, self._one_topic)

    def try_counts(self, counts: Iterable[int], progress: Progress = silent) -> Sweep:
        """Numbers that the resamples are too small for are left out."""
        # Largest first, so that the longest fit is not left to run alone at the end.
        new = sorted(set(counts) - set(self._trials), reverse=True)
        refits = [
            replace(refit, settings=replace(refit.settings, topics=count))
            for count in new
            for refit in self._refits
        ]
        keep = partial(_run, self._held_out)
        kept = iter(run_refits(refits, keep, part(progress, 0, 0.97), self._executor))
        for count in new:
            runs = [run for _ in self._refits if (run := next(kept)) is not None]
            if len(runs) == len(self._refits):
                self._trials[count] = self._trial(count, runs)
        return self.sweep

    def _trial(self, count: int, runs: list[_Run]) -> Trial:
        top_terms = np.vstack([run.top_terms for run in runs])
        coherence = coherences(self._tokens, top_terms, self._passages)
        ends = np.cumsum([len(run.top_terms) for run in runs])[:-1]
        scores = {
            name: np.array([mean_score(one) for one in np.split(getattr(coherence, name), ends)])
            for name in COHERENCES
        }
        pairs = [match_topics(a.signatures, b.signatures) for a, b in combinations(runs, 2)]
        scores["stability"] = np.array([pair.cosine.mean() for pair in pairs])
        scores["found"] = np.array([pair.found.mean() for pair in pairs])
        scores["perplexity"] = np.array([run.perplexity for run in runs])
        labels = (
            ", ".join(self._vocabulary[term] for term in terms) for terms in runs[0].label_terms
        )
        return Trial(count, scores, tuple(labels), runs[0].main_topic)


def check_range(matrix: TermMatrix, settings: ModelSettings, counts: range) -> None:
    """Refuse a range that cannot be drawn, or that would take very long."""
    method = method_named(settings.method)
    if method.finds_own_topics:
        raise TopicLabError(
            f"{method.title} finds its own number of topics: choose another method to try a range."
        )
    if not counts or counts[0] < 2:
        raise TopicLabError("Start the range at 2 or more, and end it no lower than it starts.")
    most = _MOST_SLOW_TRIALS if method.slow else _MOST_TRIALS
    if len(counts) > most:
        raise TopicLabError(
            f"That range has {len(counts)} values, and {method.title} tries at most {most}: "
            "raise the step or narrow the range."
        )
    check_topics(matrix, replace(settings, topics=counts[-1]))


def sweep_range(
    matrix: TermMatrix,
    tokens: Tokens,
    settings: ModelSettings,
    counts: range,
    texts: Sequence[str] | None = None,
    progress: Progress = silent,
    executor: Executor | None = None,
) -> Sweep:
    check_range(matrix, settings, counts)
    sweep = Sweeper(matrix, tokens, settings, texts, executor).try_counts(counts, progress)
    if not sweep.trials:
        raise TopicLabError(
            "A resample has too few documents for any of these numbers of topics: "
            "try lower numbers or add documents."
        )
    return sweep


def _run(held_out: HeldOut, refit: Refit, model: TopicModel) -> _Run:
    followed = model.passage_topic[_spread(len(model.passage_topic))]
    words, top_terms = signatures(model), top_term_ids(model.topic_term)
    shared = np.take_along_axis(words.toarray(), top_terms, axis=1) == 0
    distinctive = np.argsort(shared, axis=1, kind="stable")[:, :_LABEL_WORDS]
    return _Run(
        words,
        top_terms,
        np.take_along_axis(top_terms, distinctive, axis=1),
        float("nan") if model.signed else perplexity(model.topic_term, held_out),
        np.abs(followed).argmax(axis=1).astype(np.int16),
    )


def _one_topic_perplexity(matrix: TermMatrix, held_out: HeldOut) -> float:
    """With the best of a few priors, so that better smoothing is not mistaken for themes."""
    frequencies = matrix.counts.sum(axis=0)[None, :]
    return min(perplexity(shares(frequencies + prior), held_out) for prior in _ONE_TOPIC_PRIORS)


def _spread(rows: int) -> Ints:
    return np.linspace(0, rows - 1, min(rows, _MOST_SCORED)).astype(np.int64)
