"""Non-negative matrix factorisation from an NNDSVD start."""

import numpy as np

from topiclab.core.arrays import Floats
from topiclab.core.progress import Progress
from topiclab.models.method import Arrays, Fitted, Inputs, Method, Option
from topiclab.models.weights import WEIGHTING, shares, weighted_counts

_SETTLED_CHANGE = 1e-3
_STEP_WORK = 100_000_000
_LONGEST_STEP = 10
_PLACING_ITERATIONS = 20


def _fit(inputs: Inputs, progress: Progress) -> Fitted:
    from sklearn.decomposition import non_negative_factorization

    weights = weighted_counts(inputs.matrix, inputs.options["weighting"])
    most = inputs.options["iterations"]
    # scikit-learn has no progress callback, so it runs a few iterations at a time.
    step = min(max(_STEP_WORK // (weights.nnz * inputs.topics), 1), _LONGEST_STEP)
    loadings, factors, done, change = None, None, 0, np.inf
    while done < most and change > _SETTLED_CHANGE * step / _LONGEST_STEP:
        progress(done / most, f"Factorising, iteration {done + 1}")
        before = 0 if factors is None else shares(factors)
        loadings, factors, iterations = non_negative_factorization(
            weights,
            loadings,
            factors,
            inputs.topics,
            init="custom" if done else "nndsvd",
            max_iter=min(step, most - done),
            tol=0,
            random_state=inputs.seed,
        )
        done += iterations
        change = np.abs(shares(factors) - before).sum(axis=1).max()
    # With every factor summing to 1, a passage's loadings are in proportion to its shares.
    arrays = {"topic_term": shares(np.asarray(factors))}
    return Fitted(arrays["topic_term"], _infer(arrays, inputs), arrays, {"iterations run": done})


def _infer(arrays: Arrays, inputs: Inputs) -> Floats:
    """Non-negative least squares by a fixed number of coordinate steps, each row on its own."""
    topic_term = arrays["topic_term"]
    wanted = (weighted_counts(inputs.matrix, inputs.options["weighting"]) @ topic_term.T).T
    overlaps = topic_term @ topic_term.T
    loadings = np.zeros(wanted.shape, dtype=np.float32)
    for _ in range(_PLACING_ITERATIONS):
        for topic, overlap in enumerate(overlaps):
            correction = (wanted[topic] - overlap @ loadings) / overlap[topic]
            loadings[topic] = np.maximum(loadings[topic] + correction, 0)
    return loadings.T


METHOD = Method(
    name="nmf",
    title="Word groups (NMF)",
    description="Quick, with sharp, repeatable topics. A good second opinion.",
    sentence="non-negative matrix factorisation from an NNDSVD start (scikit-learn)",
    citation=(
        "Lee, D. D., & Seung, H. S. (1999). Learning the parts of objects by non-negative matrix "
        "factorization. Nature, 401, 788–791."
    ),
    fit=_fit,
    infer=_infer,
    options=(
        WEIGHTING,
        Option(
            "iterations",
            "Most iterations",
            "It stops sooner once the topics no longer change.",
            200,
            10,
            5000,
        ),
    ),
    libraries=("scikit-learn",),
)
