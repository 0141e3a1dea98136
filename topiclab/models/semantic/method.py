"""Cluster the passages' embeddings, and describe each cluster by its distinctive terms."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from scipy.sparse import csr_array

from topiclab.core.arrays import Floats
from topiclab.core.errors import TopicLabError
from topiclab.core.progress import Progress, part, silent
from topiclab.models.clustering import centres, cluster
from topiclab.models.method import Arrays, Fitted, Inputs, Method, Option
from topiclab.models.semantic import files
from topiclab.models.semantic.embeddings import embed
from topiclab.models.semantic.encoder import Encoder, load
from topiclab.models.semantic.space import learn_space, place
from topiclab.models.weights import shares, weighted_counts

ENCODER = "language model"

_MOST_CLUSTERED = 30_000
_BLOCK = 10_000
# A topic that is closer by 0.1 in cosine gets e ** 2 times the share.
_SHARPNESS = 20
_SMOOTHING = 1e-3


def _fit(inputs: Inputs, progress: Progress) -> Fitted:
    encoder = _encoder(inputs)
    random = np.random.default_rng(inputs.seed)
    rows = np.sort(random.permutation(len(inputs.texts))[:_MOST_CLUSTERED])
    placing = 0.95 * len(rows) / len(inputs.texts)
    grouping = 0.85 * placing
    vectors = embed(encoder, [inputs.texts[row] for row in rows], part(progress, 0, grouping))
    weights = weighted_counts(inputs.matrix.take(rows))
    arrays = learn_space(vectors, weights, inputs.seed)
    points = place(arrays, vectors, weights)
    labels = cluster(points, inputs.topics, random, progress=part(progress, grouping, placing))
    arrays |= {"centres": centres(points, labels, inputs.topics), "encoder": np.array(encoder.id)}
    passage_topic = _infer(arrays, inputs, part(progress, placing, 1))
    topic_term = distinctive_terms(inputs.matrix.counts, passage_topic)
    name = files.find(inputs.options["folder"]).name
    return Fitted(topic_term, passage_topic, arrays, {ENCODER: name})


def _infer(arrays: Arrays, inputs: Inputs, progress: Progress = silent) -> Floats:
    encoder = _encoder(inputs)
    if encoder.id != str(arrays["encoder"]):
        raise TopicLabError(
            "These topics were found with another language model than the one on this computer: "
            "use the same model, or find the topics again."
        )
    weights, total = weighted_counts(inputs.matrix), len(inputs.texts)
    blocks = []
    for start in range(0, total, _BLOCK):
        end = min(start + _BLOCK, total)
        step = part(progress, start / total, end / total)
        points = place(arrays, embed(encoder, inputs.texts[start:end], step), weights[start:end])
        blocks.append(shares(np.exp(_SHARPNESS * (points @ arrays["centres"].T))))
    return np.vstack(blocks)


def distinctive_terms(counts: csr_array, passage_topic: Floats) -> Floats:
    """Each topic's term counts, weighted up by how much more it uses them than the corpus does."""
    used = (counts.T @ passage_topic).T + _SMOOTHING
    lift = shares(used) / shares(used.sum(axis=0, keepdims=True))
    return used * np.log1p(lift)


def _encoder(inputs: Inputs) -> Encoder:
    return load(files.find(inputs.options["folder"]))


def _check(inputs: Inputs) -> None:
    files.find(inputs.options["folder"])


def _fetch(options: Mapping[str, Any], progress: Progress) -> None:
    if files.needs_download(options["folder"]):
        files.download(progress)


METHOD = Method(
    name="semantic",
    title="By meaning (semantic)",
    description="For short texts such as titles, tweets and survey answers. Uses a language model.",
    sentence=(
        "spherical k-means on sentence embeddings joined with the corpus's own term statistics, "
        "each cluster described by its distinctive terms"
    ),
    citation=(
        "Reimers, N., & Gurevych, I. (2019). Sentence-BERT: Sentence embeddings using Siamese "
        "BERT-networks. Proceedings of EMNLP-IJCNLP 2019, 3982–3992."
    ),
    fit=_fit,
    infer=_infer,
    options=(
        Option(
            "folder",
            "Folder with a language model",
            "Leave it empty for the standard English model. For another language, or a computer "
            "that is offline, name a folder that holds tokenizer.json and model.onnx.",
            "",
        ),
    ),
    libraries=("onnxruntime", "tokenizers"),
    check=_check,
    fetch=_fetch,
    needs_texts=True,
    slow=True,
)
