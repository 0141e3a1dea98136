"""The default engine, as a method of the registry."""

from topiclab.core.arrays import Floats
from topiclab.core.progress import Progress
from topiclab.models.method import Arrays, Fitted, Inputs, Method


def _fit(inputs: Inputs, progress: Progress) -> Fitted:
    from topiclab.models.lda.fit import fit_lda

    topic_term, shares = fit_lda(inputs.matrix.counts, inputs.topics, inputs.seed, progress)
    return Fitted(topic_term, shares, {"topic_term": topic_term})


def _infer(arrays: Arrays, inputs: Inputs) -> Floats:
    from topiclab.models.lda.fit import fold_in

    return fold_in(inputs.matrix.counts, arrays["topic_term"])


METHOD = Method(
    name="lda",
    title="LDA",
    description="The best choice for most texts: fast, and it tunes itself.",
    sentence=(
        "latent Dirichlet allocation, fitted by collapsed variational updates (CVB0) with both "
        "priors learnt from the data"
    ),
    citation=(
        "Blei, D. M., Ng, A. Y., & Jordan, M. I. (2003). Latent Dirichlet allocation. Journal of "
        "Machine Learning Research, 3, 993–1022."
    ),
    fit=_fit,
    infer=_infer,
    libraries=("numba",),
)
