"""Several methods on the same texts: their scores, their times and the topics they agree on."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.sparse import csr_array

from topiclab.analysis.matching import top_words
from topiclab.analysis.perplexity import Perplexity, held_out_perplexity
from topiclab.analysis.scores import TopicScores, score_topics
from topiclab.analysis.signatures import counterparts, signatures
from topiclab.core.arrays import Floats
from topiclab.core.errors import TopicLabError
from topiclab.core.model import TopicModel
from topiclab.core.prepared import Prepared, TermMatrix
from topiclab.core.result import Result
from topiclab.core.settings.model import ModelSettings
from topiclab.models.registry import complete_settings, fit_model
from topiclab.models.semantic.embeddings import Embeddings, keep
from topiclab.models.weights import topic_sizes


@dataclass(frozen=True, eq=False)
class Entry:
    """One method to try. It may be sent to another process, so it holds all that the fit needs."""

    matrix: TermMatrix
    settings: ModelSettings
    texts: Sequence[str] | None = None
    embeddings: Embeddings | None = None


@dataclass(frozen=True, eq=False)
class Run:
    model: TopicModel
    seconds: float
    perplexity: Perplexity


@dataclass(frozen=True, eq=False)
class Trial:
    """How one method did. `top_words` is topics by terms, with only the top terms' weights."""

    settings: ModelSettings
    seconds: float
    perplexity: Perplexity
    scores: TopicScores
    top_words: csr_array


@dataclass(frozen=True, eq=False)
class Trials:
    """`refusals` holds the reason for each method that could not be fitted."""

    trials: tuple[Trial, ...]
    refusals: dict[str, str]


def rival_settings(settings: ModelSettings, topics: int, method: str) -> ModelSettings:
    """The same number of topics and random seed. Only the model's own method keeps its options."""
    if method != settings.method:
        settings = ModelSettings(method, seed=settings.seed)
    return complete_settings(replace(settings, topics=topics))


def run_entry(entry: Entry) -> Run | str:
    """The fit, or the reason why there is none."""
    if entry.embeddings is not None:
        keep(entry.embeddings)
    try:
        # This fit comes first, so that the timed one does not include loading a library.
        perplexity = held_out_perplexity(entry.matrix, entry.settings, entry.texts)
        if perplexity.reason:
            _warm_up(entry)
        started = time.perf_counter()
        model = fit_model(entry.matrix, entry.settings, texts=entry.texts)
    except TopicLabError as error:
        return str(error)
    return Run(model, time.perf_counter() - started, perplexity)


def _warm_up(entry: Entry) -> None:
    rows = np.arange(min(entry.matrix.counts.shape[0], 2))
    texts = None if entry.texts is None else entry.texts[: len(rows)]
    fit_model(
        entry.matrix.take(rows), replace(entry.settings, topics=1, seed_topics=()), texts=texts
    )


def judge(prepared: Prepared, run: Run) -> Trial:
    model = run.model
    sizes = topic_sizes(model.passage_topic, prepared.matrix, model.signed)
    shares = np.full(model.topics, np.nan) if model.signed else sizes / sizes.sum()
    scores = score_topics(prepared, range(1, model.topics + 1), model.topic_term, shares)
    return Trial(model.settings, run.seconds, run.perplexity, scores, top_words(model.topic_term))


def agreement(result: Result, others: Sequence[csr_array]) -> Floats:
    """Topics by other models, given as their `signatures`: the cosine with its counterpart."""
    own = signatures(result.model)
    found = (counterparts(own, result.topics, theirs) for theirs in others)
    return np.transpose([[counterpart.cosine for counterpart in one] for one in found])
