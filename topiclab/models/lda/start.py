"""First shares for each document, from clusters in the documents' main axes."""

import numpy as np
from scipy.sparse import csr_array

from topiclab.core.arrays import Floats
from topiclab.core.progress import Progress, part
from topiclab.models.lda.clusters import cluster, memberships
from topiclab.models.lda.dense import eigen, product, quartimax
from topiclab.models.lda.lanes import padded
from topiclab.models.lda.seeds import Anchors
from topiclab.models.lda.shards import ShardedCounts
from topiclab.models.lda.spectrum import embed

# A cluster of only a few points wanders, and takes different seeds to different optima.
_POINTS_PER_CLUSTER, _FEWEST_POINTS, _MOST_POINTS = 400, 8000, 20_000
# Clusters weigh an axis by this power of its eigenvalue.
_POWER = 0.25
_FADE = 0.1
_DOUBT = 0.02


def first_shares(
    data: ShardedCounts,
    topics: int,
    anchors: Anchors,
    axis_accuracy: float,
    cluster_rounds: int,
    seed: int,
    progress: Progress,
) -> Floats:
    """Documents by topics."""
    random = np.random.default_rng(seed)
    points, values = embed(data, topics, axis_accuracy, random, part(progress, 0, 0.6))
    # Every seed clusters the same sample: the seed is there to vary the search, not the data.
    size = np.clip(_POINTS_PER_CLUSTER * topics, _FEWEST_POINTS, _MOST_POINTS)
    chosen = np.random.default_rng(0).permutation(len(points))[:size]
    members = _factors(points[chosen], values[:topics], random, part(progress, 0.6, 0.7))
    points[:, : len(values)] *= _axis_weights(values, topics).astype(np.float32)
    points /= np.sqrt(np.einsum("ij,ij->i", points, points))[:, None] + np.float32(1e-20)
    sample, seeded = padded(points[chosen], points.shape[1]), _seed_words(data, anchors)
    sums, given = product(members, sample), seeded.T @ points
    centres = cluster(
        sample, sums, given, cluster_rounds, random, data.crew, part(progress, 0.7, 1)
    )
    shares = memberships(points, centres, topics)[0][:, :topics]
    if anchors:
        marked = np.flatnonzero(seeded.sum(axis=1))
        shares[marked] = np.eye(topics)[seeded[marked].argmax(axis=1)]
    shares *= 1 - _DOUBT
    shares += _DOUBT / topics
    return shares


def _axis_weights(values: Floats, topics: int) -> Floats:
    """Axes past the last fade out, so that it matters little which of two near ties came first."""
    last = values[topics - 1]
    gone = max(last * (1 - _FADE), values[-1])
    return np.clip((values - gone) / (last - gone + 1e-30), 0, 1) * values ** (_POWER - 0.5)


def _factors(
    points: Floats, values: Floats, random: np.random.Generator, progress: Progress
) -> Floats:
    """Factors by points: each point's share in axes that are turned to point at few documents.

    The turning sets out from a random rotation. Unlike k-means it has few optima even among a
    hundred axes, since no two factors can take the same documents.
    """
    noise = random.standard_normal((len(values), len(values)))
    rotation = eigen(np.einsum("ik,jk->ij", noise, noise))[1] / np.sqrt(values)[:, None]
    factors = product(points, padded(rotation, points.shape[1]))[:, : len(values)].T.copy()
    quartimax(factors, progress)
    cubes = factors * factors * factors
    cubes = np.maximum(cubes * np.sign(cubes.sum(axis=1, keepdims=True)), 0)
    return cubes / (cubes.sum(axis=0) + np.float32(1e-20))


def _seed_words(data: ShardedCounts, anchors: Anchors) -> csr_array:
    """Documents by seed topics: how many of the topic's words the document has."""
    if not anchors:
        return csr_array((len(data.lengths), 0), dtype=np.float32)
    owners = np.zeros((len(data.frequencies), len(anchors)), np.float32)
    for topic, terms in enumerate(anchors):
        owners[terms, topic] = 1
    arrays = data.counts, data.terms[: len(data.counts)], data.offsets
    return csr_array(arrays, (len(data.lengths), len(owners))) @ csr_array(owners)
