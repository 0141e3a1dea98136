"""The hierarchical Dirichlet process, through tomotopy: it finds its own number of topics."""

import numpy as np

from topiclab.core.arrays import Floats
from topiclab.core.progress import Progress
from topiclab.models import dirichlet
from topiclab.models.checks import most_topics
from topiclab.models.method import Fitted, Inputs, Method, Option
from topiclab.models.sampling import sample, sampler_options, smoothed_counts
from topiclab.models.weights import unit_rows

REMAINDER = "share of words in smaller topics"

_MOST_CANDIDATES = 100
_COPY_COSINE = 0.7


def _fit(inputs: Inputs, progress: Progress) -> Fitted:
    import tomotopy

    options, counts = inputs.options, inputs.matrix.counts
    sampler = tomotopy.HDPModel(
        initial_k=min(options["start_topics"], most_topics(inputs.matrix)),
        alpha=options["alpha"],
        eta=options["eta"],
        gamma=options["gamma"],
        seed=inputs.seed,
    )
    sample(sampler, counts, options["sweeps"], progress)
    words = np.array(sampler.get_count_by_topics())
    live = [int(t) for t in np.argsort(-words, kind="stable")[:_MOST_CANDIDATES] if words[t]]
    used = np.maximum(smoothed_counts(sampler, live, counts.shape[1]) - sampler.eta, 0)
    used = _join_copies(used)
    sizes = used.sum(axis=1) / words.sum()
    large = np.count_nonzero(sizes >= options["smallest_share"])
    real = np.argsort(-sizes, kind="stable")[: min(max(large, 1), most_topics(inputs.matrix))]
    return dirichlet.fitted(
        used[real] + sampler.eta,
        sampler.alpha * sizes[real],
        inputs,
        {REMAINDER: round(max(1 - float(sizes[real].sum()), 0.0), 3)},
    )


def _join_copies(used: Floats) -> Floats:
    """Add up topics that use the same terms. `used` is topics by terms, in words.

    A sampler moves a few words at a time, so it almost never joins two copies of one topic.
    """
    while True:
        directions = unit_rows(used)
        cosines = np.triu(directions @ directions.T, 1)
        if cosines.max() <= _COPY_COSINE:
            return used
        kept, copy = np.unravel_index(cosines.argmax(), cosines.shape)
        used[kept] += used[copy]
        used = np.delete(used, copy, axis=0)


METHOD = Method(
    name="hdp",
    title="Finds its own number (HDP)",
    description="Decides how many topics there are. Slow, and their sizes can be very uneven.",
    sentence=(
        "a hierarchical Dirichlet process, fitted by Gibbs sampling (tomotopy), with copies of a "
        "topic joined and the smallest topics left out"
    ),
    citation=(
        "Teh, Y. W., Jordan, M. I., Beal, M. J., & Blei, D. M. (2006). Hierarchical Dirichlet "
        "processes. Journal of the American Statistical Association, 101(476), 1566–1581."
    ),
    fit=_fit,
    infer=dirichlet.infer,
    options=(
        Option(
            "smallest_share",
            "Smallest topic",
            "Topics with less than this share of all words are not reported.",
            0.01,
            0.0,
            0.5,
        ),
        Option(
            "start_topics",
            "Topics to start from",
            "The sampler drops topics more readily than it adds them, so start high.",
            40,
            2,
            _MOST_CANDIDATES,
        ),
        Option(
            "gamma",
            "Readiness to add topics (gamma)",
            "Higher makes a new topic likelier.",
            0.1,
            0.001,
            100.0,
        ),
        *sampler_options(sweeps=300, eta=0.1),
    ),
    libraries=("tomotopy",),
    finds_own_topics=True,
    slow=True,
)
