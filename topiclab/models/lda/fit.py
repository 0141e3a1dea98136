"""Fit LDA: a spectral start, an annealed mixture, then sweeps until the topics stop moving."""

from dataclasses import dataclass

from scipy.sparse import csr_array

from topiclab.core.arrays import Floats
from topiclab.core.progress import Progress, part, silent
from topiclab.models.lda.crew import hired
from topiclab.models.lda.mixture import anneal
from topiclab.models.lda.priors import learnt_alpha, learnt_beta, most_beta
from topiclab.models.lda.seeds import Anchors
from topiclab.models.lda.shards import ShardedCounts, sharded
from topiclab.models.lda.start import first_shares
from topiclab.models.lda.state import State


@dataclass(frozen=True)
class Search:
    """The effort at each stage. Sweeps stop once less than `tolerance` of the words move in one."""

    axis_accuracy: float
    cluster_rounds: int
    mixture_steps: int
    most_sweeps: int
    tolerance: float


SEARCHES = {
    "full": Search(12, 4, 40, 200, 1e-3),
    "quick": Search(5, 1, 10, 60, 3e-3),
}

_FIRST_ALPHA = 0.1
_FIRST_BETA = 0.5
# The update ignores the counts' variance, so it spreads a document over more topics than the
# posterior does. At full strength that raises the learnt α, which spreads the document further.
_ALPHA_IN_SWEEPS = 0.5
_MOMENTUM = 0.8
_PRIORS_EVERY = 5
# Small topics can swing back and forth. While the sweeps fail to settle, momentum falls, and below
# zero it damps them.
_FIRST_REVIEW, _REVIEW_EVERY, _SETTLING, _BRAKE = 30, 10, 0.9, 0.4
_USUAL_SWEEPS = 30
_FEW_TOPICS = 20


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
    effort = search.axis_accuracy, search.cluster_rounds
    shares = first_shares(data, topics, anchors, *effort, seed, part(progress, 0, 0.7))
    progress(0.7, "Grouping documents")
    beta = min(_FIRST_BETA, most_beta(data.frequencies.sum(), len(data.frequencies), topics))
    state = State(data, shares, _FIRST_ALPHA, beta, anchors)
    anneal(state, search.mixture_steps, part(progress, 0.7, 1))
    return state


def _converged(state: State, search: Search, progress: Progress) -> Topics:
    alpha, momentum = state.alpha, _MOMENTUM
    # Among many topics some words keep drifting between near neighbours, to no gain in fit.
    tolerance = search.tolerance * max(1, state.topics / _FEW_TOPICS) ** 0.75
    moves: list[float] = []
    for sweeps in range(1, search.most_sweeps + 1):
        progress(sweeps / (sweeps + _USUAL_SWEEPS), "Refining topics")
        state.sweep(momentum)
        if sweeps % _PRIORS_EVERY == 1:
            alpha = learnt_alpha(state.documents, state.data.lengths, alpha)
            state.alpha = _ALPHA_IN_SWEEPS * alpha
            state.beta = learnt_beta(state.terms, state.sizes, state.beta)
        moves.append(state.renew(momentum))
        settled = moves[-1] < tolerance
        review = sweeps >= _FIRST_REVIEW and sweeps % _REVIEW_EVERY == 0
        if review and moves[-1] > _SETTLING * moves[-1 - _REVIEW_EVERY]:
            momentum = max(momentum - _BRAKE, -_BRAKE)
        if settled and sweeps > 2 * _PRIORS_EVERY:
            break
    return Topics(state.weights(), alpha, state.beta, sweeps, settled)
