"""Two classic ways to count clusters, as a second opinion on the number of topics."""

import warnings
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from topiclab.core.arrays import Floats
from topiclab.core.errors import TopicLabError
from topiclab.core.prepared import TermMatrix
from topiclab.core.progress import Progress, silent
from topiclab.models.threads import one_blas_thread
from topiclab.models.weights import unit_rows, weighted_counts

_MOST_PASSAGES = 3_000
_DIMENSIONS = 50


@dataclass(frozen=True, eq=False)
class ClusterScores:
    """For each of `counts`: a Gaussian mixture's AIC, and the mean silhouette of k-means."""

    counts: tuple[int, ...]
    aic: Floats
    silhouette: Floats
    passages: int


def cluster_scores(
    matrix: TermMatrix, counts: Sequence[int], seed: int = 0, progress: Progress = silent
) -> ClusterScores:
    """Cluster a sample of the passages, placed by the SVD of their TF-IDF."""
    from sklearn.cluster import KMeans
    from sklearn.exceptions import ConvergenceWarning
    from sklearn.metrics import pairwise_distances, silhouette_score
    from sklearn.mixture import GaussianMixture
    from sklearn.utils.extmath import randomized_svd
    from threadpoolctl import threadpool_limits

    rows = np.random.default_rng(seed).permutation(matrix.counts.shape[0])[:_MOST_PASSAGES]
    weights = weighted_counts(matrix.take(np.sort(rows)))
    aic, silhouette = [], []
    # One thread, because the order of a sum must not depend on the number of cores.
    with one_blas_thread(), threadpool_limits(1, user_api="openmp"), warnings.catch_warnings():
        warnings.simplefilter("ignore", ConvergenceWarning)
        left, sizes, _ = randomized_svd(
            weights, min(_DIMENSIONS, *weights.shape), random_state=seed
        )
        points = unit_rows(left * sizes).astype(np.float64)
        distinct = len(np.unique(points.round(4), axis=0))
        possible = tuple(count for count in counts if 2 <= count < distinct)
        if not possible:
            raise TopicLabError("There are too few different documents to cluster: add more.")
        distances = pairwise_distances(points)
        for done, count in enumerate(possible):
            progress(done / len(possible), "Clustering the documents")
            means = KMeans(count, n_init=3, random_state=seed).fit(points)
            silhouette.append(silhouette_score(distances, means.labels_, metric="precomputed"))
            mixture = GaussianMixture(
                count,
                covariance_type="diag",
                init_params="k-means++",
                means_init=means.cluster_centers_,
                random_state=seed,
            )
            aic.append(mixture.fit(points).aic(points))
    return ClusterScores(possible, np.array(aic), np.array(silhouette), len(rows))
