"""One figure of merit for each number of topics, from its stability, fit and coherence.

Stability alone favours two or three topics, and fit and coherence alone favour very many. Their
product peaks where more topics stop adding and start to differ between resamples.
"""

import numpy as np

from topiclab.analysis.sweep import Sweep
from topiclab.core.arrays import Floats

NEAR = 0.92
"""A number with this share of another's merit does about as well."""

_TIED = 0.96
_POWERS = {"stability": 1.0, "fit": 0.25, "coherence": 0.25}
_FLOOR = 0.05


def factors(sweep: Sweep) -> dict[str, Floats]:
    """Each as a share of its best value. Fit is the gain in log-likelihood over a single topic."""
    return {
        "stability": _of_best(sweep.curve("stability")),
        "fit": _of_best(np.log(sweep.one_topic_perplexity / sweep.curve("perplexity"))),
        "coherence": _of_best(sweep.curve("c_v")),
    }


def weighted_factors(sweep: Sweep) -> dict[str, Floats]:
    return {name: values ** _POWERS[name] for name, values in factors(sweep).items()}


def merits(sweep: Sweep) -> Floats:
    return np.prod(list(weighted_factors(sweep).values()), axis=0)


def best_position(sweep: Sweep, usual: int) -> int:
    """The trial with most merit, or a larger neighbour that ties with it and fits better.

    More topics are more to read from, so up to the `usual` number any tie goes to the larger.
    Beyond it, a peak of its own has to do better than tie.
    """
    merit, fit = merits(sweep), factors(sweep)["fit"]
    best = int(merit.argmax())
    for other in range(best + 1, len(merit)):
        if merit[other] < _TIED * merit.max():
            break
        if fit[other] > fit[best]:
            best = other
    tied = merit >= _TIED * merit.max()
    within = int(np.flatnonzero(tied & (np.array(sweep.counts) <= usual)).max(initial=-1))
    return best if within < 0 or (within < best and tied[within:best].all()) else within


def _of_best(values: Floats) -> Floats:
    """A missing or negative value gets the floor, so that it neither wins nor vetoes."""
    known = np.where(np.isfinite(values), values, 0)
    return np.maximum(known / known.max(), _FLOOR) if known.max() > 0 else np.ones(len(known))
