"""Every method by name, and the one way to fit a model and to apply it."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from topiclab.core.arrays import Floats
from topiclab.core.errors import TopicLabError
from topiclab.core.ids import digest
from topiclab.core.model import TopicModel
from topiclab.core.prepared import TermMatrix
from topiclab.core.progress import Progress, silent
from topiclab.core.settings.model import ModelSettings
from topiclab.models import hdp, lda_gensim, lda_gibbs, lsa, nmf, plsa
from topiclab.models.checks import check_corpus, check_seeds, check_topics, filled_options
from topiclab.models.lda import method as lda
from topiclab.models.method import Inputs, Method
from topiclab.models.semantic import method as semantic
from topiclab.models.split import follow_splits
from topiclab.models.threads import one_blas_thread
from topiclab.models.weights import shares, topic_sizes

METHODS: dict[str, Method] = {
    module.METHOD.name: module.METHOD
    for module in (lda, lda_gibbs, lda_gensim, nmf, lsa, plsa, hdp, semantic)
}

_ORDER = "topic_order"


def method_named(name: str) -> Method:
    if name not in METHODS:
        raise TopicLabError(f"There is no method “{name}”: choose one of {', '.join(METHODS)}.")
    return METHODS[name]


def complete_settings(settings: ModelSettings) -> ModelSettings:
    """The settings that a fit really uses: every option, and no number that it would ignore."""
    method = method_named(settings.method)
    return replace(
        settings,
        topics=None if method.finds_own_topics else settings.topics,
        options=filled_options(method, settings.options),
    )


def model_id(matrix: TermMatrix, settings: ModelSettings) -> str:
    """What a project stores the model with these settings under."""
    return digest("model", matrix.id, complete_settings(settings))


def check_settings(matrix: TermMatrix, settings: ModelSettings) -> None:
    """Refuse settings that cannot work on these passages. `topics` may still be unchosen."""
    settings = complete_settings(settings)
    method = METHODS[settings.method]
    check_corpus(matrix)
    check_seeds(method, settings)
    check_topics(matrix, settings)
    method.check(_inputs(matrix, settings, None))


def fetch_files(settings: ModelSettings, progress: Progress = silent) -> None:
    """Download what the method lacks. Call it only when the user has asked for this method."""
    method_named(settings.method).fetch(complete_settings(settings).options, progress)


def fit_model(
    matrix: TermMatrix,
    settings: ModelSettings,
    progress: Progress = silent,
    texts: Sequence[str] | None = None,
) -> TopicModel:
    """Fit a model, largest topic first. `texts` follow the rows, for methods that need them."""
    check_settings(matrix, settings)
    settings = complete_settings(settings)
    method = METHODS[settings.method]
    if settings.topics is None and not method.finds_own_topics:
        raise TopicLabError(f"The method {method.name} needs a number of topics: choose one.")
    _require_texts(method, matrix, texts)
    progress(0.0, "Finding topics")
    with one_blas_thread():
        fitted = method.fit(_inputs(matrix, settings, texts), progress)
    if not (np.isfinite(fitted.topic_term).all() and np.isfinite(fitted.passage_topic).all()):
        raise TopicLabError(
            f"The method {method.name} gave no usable numbers on these documents: "
            "lower the number of topics or choose another method."
        )
    passage_topic = _scaled(fitted.passage_topic, method)
    order = np.argsort(-topic_sizes(passage_topic, matrix, method.signed), kind="stable")
    topic_term = _scaled(fitted.topic_term[order], method)
    return TopicModel(
        # Another version or processor may find other topics, and open projects share their caches.
        id=digest(model_id(matrix, settings), topic_term.max(axis=1).tobytes()),
        settings=settings,
        topic_term=topic_term,
        passage_topic=passage_topic.take(order, axis=1),
        signed=method.signed,
        arrays={**fitted.arrays, _ORDER: order},
        facts=fitted.facts,
        given_names=tuple(fitted.given_names[i] if fitted.given_names else "" for i in order),
    )


def infer(model: TopicModel, matrix: TermMatrix, texts: Sequence[str] | None = None) -> Floats:
    """Passages by topics for other passages, counted over the model's vocabulary."""
    method = method_named(model.settings.method)
    if matrix.counts.shape[0] == 0:
        return np.zeros((0, model.topics), dtype=np.float32)
    _require_texts(method, matrix, texts)
    with one_blas_thread():
        weights = method.infer(model.arrays, _inputs(matrix, model.settings, texts))
    ordered = _scaled(weights, method).take(model.arrays[_ORDER], axis=1)
    return follow_splits(model, matrix.counts, ordered)


def _inputs(matrix: TermMatrix, settings: ModelSettings, texts: Sequence[str] | None) -> Inputs:
    return Inputs(
        matrix,
        settings.topics or 0,
        settings.seed,
        settings.options,
        settings.seed_topics,
        () if texts is None else texts,
    )


def _require_texts(method: Method, matrix: TermMatrix, texts: Sequence[str] | None) -> None:
    if method.needs_texts and (texts is None or len(texts) != matrix.counts.shape[0]):
        raise ValueError(f"{method.name} needs one text for each row of the matrix")


def _scaled(weights: Floats, method: Method) -> Floats:
    return weights.astype(np.float32) if method.signed else shares(weights)
