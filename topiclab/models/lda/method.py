"""The default engine, as a method of the registry."""

import numpy as np

from topiclab.core.arrays import Floats
from topiclab.core.progress import Progress, part
from topiclab.models.lda.seeds import Anchors, find_anchors
from topiclab.models.method import Arrays, Fitted, Inputs, Method, Option

SEARCH = Option(
    "search",
    "Search",
    "A quick search takes about half the time, and its topics vary more from seed to seed.",
    "full",
    choices=("full", "quick"),
)


def _anchors(inputs: Inputs) -> Anchors:
    return find_anchors(inputs.seed_topics, inputs.matrix.vocabulary)


def _check(inputs: Inputs) -> None:
    _anchors(inputs)


def _fit(inputs: Inputs, progress: Progress) -> Fitted:
    from topiclab.models.lda.fit import SEARCHES, fit_lda
    from topiclab.models.lda.fold_in import fold_in

    counts, search = inputs.matrix.counts, SEARCHES[inputs.options["search"]]
    found = fit_lda(
        counts, inputs.topics, inputs.seed, search, _anchors(inputs), part(progress, 0, 0.95)
    )
    topic_term = found.topic_term.astype(np.float32)
    names = [topic.name for topic in inputs.seed_topics]
    return Fitted(
        topic_term,
        fold_in(counts, topic_term, found.alpha, part(progress, 0.95, 1)),
        {"topic_term": topic_term, "alpha": found.alpha},
        {
            "mean alpha": round(float(found.alpha.mean()), 4),
            "beta": round(found.beta, 4),
            "sweeps": found.sweeps,
            "converged": "yes" if found.converged else "no",
        },
        (*names, *[""] * (inputs.topics - len(names))),
    )


def infer(arrays: Arrays, inputs: Inputs) -> Floats:
    from topiclab.models.lda.fold_in import fold_in

    return fold_in(inputs.matrix.counts, arrays["topic_term"], arrays["alpha"])


METHOD = Method(
    name="lda",
    title="Mixtures of topics (LDA)",
    description="The best choice for most texts: fast, repeatable, and it tunes itself.",
    sentence=(
        "latent Dirichlet allocation, started from spectral clusters and fitted by an "
        "approximation to collapsed variational inference (CVB0), with both priors learnt from "
        "the data"
    ),
    citation=(
        "Blei, D. M., Ng, A. Y., & Jordan, M. I. (2003). Latent Dirichlet allocation. Journal of "
        "Machine Learning Research, 3, 993–1022.\n"
        "Asuncion, A., Welling, M., Smyth, P., & Teh, Y. W. (2009). On smoothing and inference "
        "for topic models. Proceedings of the 25th Conference on Uncertainty in Artificial "
        "Intelligence, 27–34."
    ),
    fit=_fit,
    infer=infer,
    options=(SEARCH,),
    libraries=("numba",),
    check=_check,
    takes_seed_topics=True,
)
