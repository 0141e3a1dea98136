"""Probabilistic latent semantic analysis by EM, on the default engine's start and sweep."""

from dataclasses import replace

from topiclab.core.progress import Progress, part
from topiclab.models.lda.method import infer
from topiclab.models.method import Fitted, Inputs, Method, Option
from topiclab.models.weights import shares

# pLSA has no priors. These only keep the arithmetic clear of zeros.
_TRACE = 1e-6
_TOLERANCE = 2e-4
_ROUGH = 2


def _fit(inputs: Inputs, progress: Progress) -> Fitted:
    from topiclab.models.lda.crew import hired
    from topiclab.models.lda.fit import SEARCHES, started
    from topiclab.models.lda.fold_in import fold_in
    from topiclab.models.lda.shards import sharded

    counts, most = inputs.matrix.counts, inputs.options["iterations"]
    with hired() as crew:
        data = sharded(counts, crew)
        # From LDA's own start, a comparison would find the two agreeing on chance patterns. Rough
        # axes from another seed share only the strong ones.
        search, seed = replace(SEARCHES["quick"], axis_accuracy=_ROUGH), inputs.seed ^ 1
        state = started(data, inputs.topics, seed, search, (), part(progress, 0, 0.3))
        state.left_out = 0
        # EM never revives a zero, so one step is taken under the start's smoothing.
        state.sweep()
        state.alpha[:] = state.beta = _TRACE
        state.renew()
        for steps in range(1, most + 1):
            progress(0.3 + 0.65 * steps / most, "Refining topics")
            state.sweep()
            if (moved := state.renew()) < _TOLERANCE:
                break
    topic_term = shares(state.weights())
    return Fitted(
        topic_term,
        fold_in(counts, topic_term, state.alpha, part(progress, 0.95, 1)),
        {"topic_term": topic_term, "alpha": state.alpha},
        {"iterations run": steps, "converged": "yes" if moved < _TOLERANCE else "no"},
    )


METHOD = Method(
    name="plsa",
    title="Mixtures without priors (pLSA)",
    description="The forerunner of LDA. It follows the documents more closely, noise included.",
    sentence="probabilistic latent semantic analysis, fitted by EM from spectral clusters",
    citation=(
        "Hofmann, T. (1999). Probabilistic latent semantic analysis. Proceedings of the 15th "
        "Conference on Uncertainty in Artificial Intelligence, 289–296."
    ),
    fit=_fit,
    infer=infer,
    options=(
        Option("iterations", "Most iterations", "EM stops sooner if it converges.", 300, 1, 10_000),
    ),
    libraries=("numba",),
)
