"""Spherical k-means: groups of vectors that point the same way.

scikit-learn's k-means does not serve. Its centres are not of length 1, so it would not group
passages by the cosines that later give them their shares, and it cannot be cancelled.
"""

import numpy as np
from scipy.sparse import csr_array

from topiclab.core.arrays import Floats, Ints
from topiclab.core.progress import Progress, silent
from topiclab.models.weights import unit_rows

_MOST_STEPS = 50
_SETTLED_GAIN = 1e-4


def cluster(
    points: Floats,
    groups: int,
    random: np.random.Generator,
    starts: int = 10,
    progress: Progress = silent,
) -> Ints:
    """Each point's group, from the tightest of several starts. The points have length 1."""
    best, tightest = np.zeros(len(points), dtype=np.int64), -np.inf
    for start in range(starts):
        middles, tightness = _spread_out(points, groups, random), -np.inf
        for _ in range(_MOST_STEPS):
            progress(start / starts, "Grouping the documents")
            cosines = points @ middles.T
            labels = cosines.argmax(axis=1)
            before, tightness = tightness, cosines[np.arange(len(points)), labels].mean()
            if tightness - before < _SETTLED_GAIN:
                break
            middles = centres(points, labels, groups)
        if tightness > tightest:
            best, tightest = labels, tightness
    return best


def centres(points: Floats, labels: Ints, groups: int) -> Floats:
    """Groups by dimensions, of length 1; zeros for an empty group."""
    ones, columns = np.ones(len(points), dtype=points.dtype), np.arange(len(points))
    return unit_rows(csr_array((ones, (labels, columns)), shape=(groups, len(points))) @ points)


def _spread_out(points: Floats, groups: int, random: np.random.Generator) -> Floats:
    """Greedy k-means++: each start is the best of a few points drawn far from the others."""
    chosen = [int(random.integers(len(points)))]
    distances = np.maximum(1 - points @ points[chosen[0]], 1e-9)
    for _ in range(groups - 1):
        cumulative = np.cumsum(distances, dtype=np.float64)
        draws = random.random(3 + int(np.log(groups))) * cumulative[-1]
        candidates = np.searchsorted(cumulative, draws)
        trials = np.clip(1 - points[candidates] @ points.T, 1e-9, distances)
        winner = trials.sum(axis=1).argmin()
        chosen.append(int(candidates[winner]))
        distances = trials[winner]
    return points[chosen]
