"""Divide one topic in two, whichever method made it, and leave the others as they are.

The topic's own words are the part of each count that the model gives to it. Two topics are fitted
to those words alone, and each passage's share is divided between them.
"""

from dataclasses import replace

import numpy as np
from scipy.sparse import csr_array

from topiclab.core.arrays import Floats
from topiclab.core.errors import TopicLabError
from topiclab.core.ids import digest
from topiclab.core.model import TopicModel
from topiclab.core.prepared import TermMatrix
from topiclab.models.clustering import cluster
from topiclab.models.folding import fold_in, term_chances
from topiclab.models.threads import one_blas_thread
from topiclab.models.weights import shares, topic_sizes, unit_rows, weighted_counts

_SPLIT_TOPICS = "split_topics"
_SPLIT_WEIGHTS = "split_weights"

_FEWEST_PASSAGES = 4
_MOST_PASSAGES = 20_000
_DIMENSIONS = 10
_STEPS = 10
_SMOOTHING = 0.05
_SMALLEST_PART = 0.02
_FAINTEST_COUNT = 1e-3


def split_topic(model: TopicModel, matrix: TermMatrix, number: int) -> TopicModel:
    """A child model: the larger part keeps `number`, and the other is the new last topic."""
    if model.signed:
        raise TopicLabError(
            "Topics with signed weights cannot be split: ask for more topics, or choose another "
            "method."
        )
    if not 1 <= number <= model.topics:
        raise TopicLabError(f"There is no topic {number}: choose one from 1 to {model.topics}.")
    topic = number - 1
    own = _own_counts(matrix.counts, model.passage_topic, model.topic_term, topic)
    # Passages in which the topic is at least half as strong as the strongest say what it is about.
    strong = 2 * model.passage_topic[:, topic] >= model.passage_topic.max(axis=1)
    rows = np.flatnonzero(strong & (np.diff(own.indptr) > 0))
    if len(rows) < _FEWEST_PASSAGES:
        raise TopicLabError(
            f"Topic {number} is in too few documents to split: choose a larger topic."
        )
    random = np.random.default_rng([model.settings.seed, number])
    rows = np.sort(random.permutation(rows)[:_MOST_PASSAGES])
    with one_blas_thread():
        used = _two_parts(replace(matrix, counts=own).take(rows), random)
    # Each term's weight is dealt between the parts, so that merging them gives the topic back.
    parts = shares(model.topic_term[topic] * used / used.sum(axis=0))
    passage_topic = _divided(model.passage_topic, own, parts, topic)
    sizes = topic_sizes(passage_topic[:, [topic, -1]], matrix, signed=False)
    if sizes.min() < _SMALLEST_PART * sizes.sum() or np.allclose(*parts):
        raise TopicLabError(
            f"Topic {number} does not fall into two parts: try more topics for the whole model."
        )
    if sizes[1] > sizes[0]:
        parts = parts[::-1]
        passage_topic[:, [topic, -1]] = passage_topic[:, [-1, topic]]
    return _child(model, topic, parts, passage_topic)


def follow_splits(model: TopicModel, counts: csr_array, passage_topic: Floats) -> Floats:
    """Turn shares of the topics that were fitted into shares of the model's topics."""
    splits = list(
        zip(model.arrays.get(_SPLIT_TOPICS, ()), model.arrays.get(_SPLIT_WEIGHTS, ()), strict=True)
    )
    topic_term = model.topic_term[: passage_topic.shape[1]].copy()
    for topic, (whole, _, _) in reversed(splits):
        if topic < len(topic_term):
            topic_term[topic] = whole
    for topic, weights in splits:
        own = _own_counts(counts, passage_topic, topic_term, topic)
        passage_topic = _divided(passage_topic, own, weights[1:], topic)
        topic_term = _with_parts(topic_term, topic, weights[1:])
    return passage_topic


def _own_counts(
    counts: csr_array, passage_topic: Floats, topic_term: Floats, topic: int
) -> csr_array:
    own = counts.astype(np.float32)
    mine = np.repeat(passage_topic[:, topic], np.diff(own.indptr)) * topic_term[topic, own.indices]
    own.data *= mine / np.maximum(term_chances(own, passage_topic, topic_term), 1e-30)
    own.data[own.data < _FAINTEST_COUNT] = 0
    own.eliminate_zeros()
    return own


def _two_parts(own: TermMatrix, random: np.random.Generator) -> Floats:
    """Two by terms, in words: EM from a clustering of the passages."""
    from sklearn.utils.extmath import randomized_svd

    counts = own.counts
    weights = weighted_counts(own)
    axes = randomized_svd(weights, _DIMENSIONS, random_state=int(random.integers(2**31)))[2]
    points = weights @ axes.T
    labels = cluster(unit_rows(points - points.mean(axis=0)), 2, random)
    used = (counts.T @ np.eye(2)[labels]).T + _SMOOTHING
    for _ in range(_STEPS):
        parts = shares(used)
        mix = fold_in(counts, parts)
        ratios = counts.copy()
        ratios.data /= term_chances(counts, mix, parts)
        used = parts * (ratios.T @ mix).T + _SMOOTHING
    return used


def _divided(passage_topic: Floats, own: csr_array, parts: Floats, topic: int) -> Floats:
    divided = np.column_stack([passage_topic, passage_topic[:, topic]])
    divided[:, [topic, -1]] *= fold_in(own, parts)
    return divided


def _with_parts(topic_term: Floats, topic: int, parts: Floats) -> Floats:
    longer = np.vstack([topic_term, parts[1]])
    longer[topic] = parts[0]
    return longer


def _child(model: TopicModel, topic: int, parts: Floats, passage_topic: Floats) -> TopicModel:
    """Each split is stored as the topic's position, and its weights before and after."""
    weights = np.vstack([model.topic_term[topic], parts])
    splits = {
        _SPLIT_TOPICS: np.array([*model.arrays.get(_SPLIT_TOPICS, ()), topic]),
        _SPLIT_WEIGHTS: np.array([*model.arrays.get(_SPLIT_WEIGHTS, ()), weights]),
    }
    return replace(
        model,
        id=digest("split", model.id, topic + 1),
        topic_term=_with_parts(model.topic_term, topic, parts),
        passage_topic=passage_topic,
        arrays=model.arrays | splits,
        given_names=(*model.given_names, ""),
        parent=model.id,
    )
