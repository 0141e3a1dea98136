"""Latent semantic analysis: a truncated singular value decomposition."""

import numpy as np

from topiclab.core.arrays import Floats
from topiclab.core.progress import Progress
from topiclab.models.method import Arrays, Fitted, Inputs, Method
from topiclab.models.weights import WEIGHTING, weighted_counts

_POWER_ITERATIONS = 7


def _fit(inputs: Inputs, progress: Progress) -> Fitted:
    from sklearn.utils.extmath import randomized_svd

    weights = weighted_counts(inputs.matrix, inputs.options["weighting"]).astype(np.float64)
    _, singular_values, axes = randomized_svd(
        weights, inputs.topics, n_iter=_POWER_ITERATIONS, random_state=inputs.seed
    )
    progress(0.9, "Placing documents")
    # An axis has no direction of its own: point it at the side that holds more of its weight.
    axes *= np.where((axes * np.abs(axes)).sum(axis=1) < 0, -1, 1)[:, None]
    arrays = {"axes": axes.astype(np.float32)}
    captured = np.square(singular_values).sum() / np.square(weights.data).sum()
    return Fitted(
        arrays["axes"],
        _infer(arrays, inputs),
        arrays,
        {"variation captured": round(float(captured), 4)},
    )


def _infer(arrays: Arrays, inputs: Inputs) -> Floats:
    return weighted_counts(inputs.matrix, inputs.options["weighting"]) @ arrays["axes"].T


METHOD = Method(
    name="lsa",
    title="Contrasts between words (LSA)",
    description="Finds the main contrasts in word use. Weights are signed, so there are no shares.",
    sentence="latent semantic analysis, a truncated singular value decomposition (scikit-learn)",
    citation=(
        "Deerwester, S., Dumais, S. T., Furnas, G. W., Landauer, T. K., & Harshman, R. (1990). "
        "Indexing by latent semantic analysis. Journal of the American Society for Information "
        "Science, 41(6), 391–407."
    ),
    fit=_fit,
    infer=_infer,
    options=(WEIGHTING,),
    libraries=("scikit-learn",),
    signed=True,
)
