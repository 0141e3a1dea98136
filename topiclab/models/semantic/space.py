"""The space in which passages are clustered: what they mean, and the terms they use.

An encoder trained elsewhere knows little of a corpus's own jargon, so two views of the corpus
join it at half weight. Each term stands for the mean meaning of the passages that use it, and the
terms' own main axes (LSA) are added as further dimensions.
"""

import numpy as np
from scipy.sparse import csr_array

from topiclab.core.arrays import Floats
from topiclab.models.method import Arrays
from topiclab.models.weights import unit_rows

_MEANING_DIMENSIONS = 100
_TERM_DIMENSIONS = 50
_CORPUS_WEIGHT = 0.5
_PASSAGES_A_TERM_AXIS = 10


def learn_space(vectors: Floats, weights: csr_array, seed: int) -> dict[str, np.ndarray]:
    """What `place` needs, from passages' embeddings and their TF-IDF."""
    from sklearn.utils.extmath import randomized_svd

    mean = vectors.mean(axis=0)
    centred = vectors - mean
    axes = np.linalg.eigh(centred.T @ centred)[1][:, -_MEANING_DIMENSIONS:]
    term_meaning = (weights.T @ unit_rows(centred @ axes)) / (weights.sum(axis=0)[:, None] + 1)
    dimensions = min(_TERM_DIMENSIONS, len(vectors) // _PASSAGES_A_TERM_AXIS + 1)
    term_axes = randomized_svd(weights, dimensions, random_state=seed)[2].T
    space = {"mean": mean, "axes": axes, "term_meaning": term_meaning, "term_axes": term_axes}
    return {name: np.ascontiguousarray(array, np.float32) for name, array in space.items()}


def place(space: Arrays, vectors: Floats, weights: csr_array) -> Floats:
    """Passages by dimensions, each of length 1."""
    own = unit_rows((vectors - space["mean"]) @ space["axes"])
    meaning = unit_rows(own + _CORPUS_WEIGHT * unit_rows(weights @ space["term_meaning"]))
    return unit_rows(np.hstack([meaning, _CORPUS_WEIGHT * unit_rows(weights @ space["term_axes"])]))
