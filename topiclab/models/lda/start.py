"""A first topic for each document, from clusters in the documents' main axes."""

import numpy as np
from scipy.sparse import csr_array

from topiclab.core.arrays import Floats
from topiclab.core.progress import Progress, part
from topiclab.models.lda.clusters import cluster
from topiclab.models.lda.seeds import Anchors
from topiclab.models.lda.shards import ShardedCounts
from topiclab.models.lda.spectrum import embed

_DOUBT = 0.02


def first_shares(
    data: ShardedCounts,
    topics: int,
    anchors: Anchors,
    axis_rounds: int,
    cluster_effort: float,
    seed: int,
    progress: Progress,
) -> Floats:
    """Documents by topics. The larger the corpus, the more the search for clusters may spend."""
    random = np.random.default_rng(seed)
    points = embed(data, topics, axis_rounds, random, part(progress, 0, 0.7))
    seeded = _seed_words(data, anchors)
    given, budget = seeded.T @ points, cluster_effort * len(data.counts)
    labels = cluster(points, topics, given, budget, random, data.crew, part(progress, 0.7, 1))
    if anchors:
        labels = np.where(seeded.sum(axis=1) > 0, seeded.argmax(axis=1), labels)
    shares = np.full((len(labels), topics), _DOUBT / topics, np.float32)
    shares[np.arange(len(labels)), labels] += 1 - _DOUBT
    return shares


def _seed_words(data: ShardedCounts, anchors: Anchors) -> csr_array:
    """Documents by seed topics: how many of the topic's words the document has."""
    if not anchors:
        return csr_array((len(data.lengths), 0), dtype=np.float32)
    owners = np.zeros((len(data.frequencies), len(anchors)), np.float32)
    for topic, terms in enumerate(anchors):
        owners[terms, topic] = 1
    arrays = data.counts, data.terms[: len(data.counts)], data.offsets
    return csr_array(arrays, (len(data.lengths), len(owners))) @ csr_array(owners)
