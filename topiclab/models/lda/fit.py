"""Fit LDA: a spectral start, an annealed mixture, then sweeps until the topics stop moving."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from topiclab.core.arrays import Floats
from topiclab.core.progress import Progress, part, silent
from topiclab.models.lda.crew import hired
from topiclab.models.lda.mixture import anneal
from topiclab.models.lda.priors import learnt_alpha, learnt_beta
from topiclab.models.lda.seeds import Anchors
from topiclab.models.lda.shards import ShardedCounts, sharded
from topiclab.models.lda.start import first_shares
from topiclab.models.lda.state import State


@dataclass(frozen=True)
class Search:
    """The effort at each stage. Sweeps stop once less than `tolerance` of the words move in one."""

    axis_rounds: int
    cluster_rounds: int
    mixture_steps: int
    most_sweeps: int
    tolerance: float


SEARCHES = {
    "full": Search(6, 16, 20, 200, 1e-3),
    "quick": Search(4, 6, 10, 60, 3e-3),
}

_FIRST_ALPHA = 0.1
_FIRST_BETA = 0.5
_MOMENTUM = 0.8
_PRIORS_EVERY = 5
_USUAL_SWEEPS = 30


@dataclass(frozen=True, eq=False)
class Topics:
    """`weights` is topics by terms: expected counts plus `beta`."""

    weights: Floats
    alpha: Floats
    beta: float
    sweeps: int
    converged: bool

    @property
    def topic_term(self) -> Floats:
        return self.weights / self.weights.sum(axis=1, keepdims=True)


def fit_lda(
    counts: csr_array,
    topics: int,
    seed: int,
    search: Search = SEARCHES["full"],
    anchors: Anchors = (),
    progress: Progress = silent,
    threads: int | None = None,
) -> Topics:
    """Counts may be fractions. The result is the same for any number of `threads`."""
    with hired(threads) as crew:
        state = started(
            sharded(counts, crew), topics, seed, search, anchors, part(progress, 0, 0.35)
        )
        return _converged(state, search, part(progress, 0.35, 1))


def started(
    data: ShardedCounts,
    topics: int,
    seed: int,
    search: Search,
    anchors: Anchors,
    progress: Progress,
) -> State:
    """The state from which the sweeps set out."""
    rounds = search.axis_rounds, search.cluster_rounds
    shares = first_shares(data, topics, anchors, rounds, seed, part(progress, 0, 0.7))
    state = State(data, shares, _FIRST_ALPHA, _FIRST_BETA, anchors)
    anneal(state, search.mixture_steps, part(progress, 0.7, 1))
    return state


def _converged(state: State, search: Search, progress: Progress) -> Topics:
    for sweeps in range(1, search.most_sweeps + 1):
        progress(sweeps / (sweeps + _USUAL_SWEEPS), "Refining topics")
        state.sweep(_MOMENTUM)
        if sweeps % _PRIORS_EVERY == 1:
            state.alpha = learnt_alpha(state.documents, state.data.lengths, state.alpha)
            state.beta = learnt_beta(state.terms, state.sizes, state.beta)
        settled = state.renew(_MOMENTUM) < search.tolerance
        if settled and sweeps > 2 * _PRIORS_EVERY:
            break
    return Topics(state.weights(), state.alpha, state.beta, sweeps, settled)
