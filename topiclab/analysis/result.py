"""Apply the edit log over a model, and roll it up to the user's documents."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from topiclab.analysis.naming import name_topics
from topiclab.analysis.rollup import leading_columns, roll_up
from topiclab.analysis.terms import term_counts
from topiclab.core.arrays import Floats, Ints
from topiclab.core.corpus import Corpus
from topiclab.core.edits import Edit, curate
from topiclab.core.ids import digest
from topiclab.core.memo import remembered
from topiclab.core.model import TopicModel
from topiclab.core.prepared import Prepared
from topiclab.core.result import EXCLUDED, NO_CLEAR_TOPIC, Result, Topic
from topiclab.models.weights import heaviest

_LISTED_WORDS = 10

Groups = tuple[tuple[int, ...], ...]


@dataclass(frozen=True, eq=False)
class _Placed:
    """Documents among topics. `topics` are those shown, with columns, then those set aside."""

    topics: tuple[Topic, ...]
    passage_topic: Floats
    document_topic: Floats
    main_topic: Ints
    lengths: Ints
    exclusions: Ints


def build_result(
    corpus: Corpus, prepared: Prepared, model: TopicModel, edits: Sequence[Edit] = ()
) -> Result:
    curation = curate(edits)
    members = curation.groups(model.topics)
    shown = tuple(group for number, group in members.items() if number not in curation.aside)
    aside = tuple(group for number, group in members.items() if number in curation.aside)
    weights_id = digest(prepared.id, model.id, shown, aside)
    topic_term, placed = remembered(
        ("weights", weights_id), lambda: _weigh(len(corpus), prepared, model, shown, aside)
    )
    topics = tuple(
        replace(topic, name=marks.name or topic.name, note=marks.note, pinned=marks.pinned)
        for topic in placed.topics
        for marks in [curation.of(topic.number)]
    )
    count = len(shown)
    return Result(
        id=digest(weights_id, curation.marks, corpus.columns),
        weights_id=weights_id,
        corpus=corpus,
        prepared=prepared,
        model=model,
        topics=topics[:count],
        set_aside=topics[count:],
        topic_term=topic_term,
        passage_topic=placed.passage_topic,
        document_topic=placed.document_topic,
        main_topic=placed.main_topic,
        lengths=placed.lengths,
        exclusions=placed.exclusions,
    )


def apply_to(result: Result, corpus: Corpus) -> Result:
    """The same topics, with the shares of other documents, prepared as the training text was."""
    from topiclab.models.registry import infer
    from topiclab.text.new_text import prepare_new

    prepared = prepare_new(corpus, result.prepared)
    texts = model_texts(corpus, prepared, result.model.settings.method)
    topics = (*result.topics, *result.set_aside)
    shown = len(result.topics)
    passage_topic = _add_columns(
        infer(result.model, prepared.matrix, texts), tuple(topic.members for topic in topics)
    )
    placed = _place(len(corpus), prepared, passage_topic, topics, shown, result.signed)
    return replace(
        result,
        id=digest(result.id, prepared.id),
        weights_id=digest(result.weights_id, prepared.id),
        corpus=corpus,
        prepared=prepared,
        topics=tuple(replace(topic, pinned=()) for topic in placed.topics[:shown]),
        set_aside=tuple(replace(topic, pinned=()) for topic in placed.topics[shown:]),
        passage_topic=placed.passage_topic,
        document_topic=placed.document_topic,
        main_topic=placed.main_topic,
        lengths=placed.lengths,
        exclusions=placed.exclusions,
    )


def model_texts(corpus: Corpus, prepared: Prepared, method: str) -> list[str] | None:
    """The text of each row of the matrix, for a method that reads texts; else None."""
    from topiclab.models.registry import method_named
    from topiclab.text.passages import passage_texts

    if not method_named(method).needs_texts:
        return None
    return passage_texts(corpus, prepared.passages, prepared.matrix.passages)


def _weigh(
    documents: int, prepared: Prepared, model: TopicModel, shown: Groups, aside: Groups
) -> tuple[Floats, _Placed]:
    """The shown topics by terms, and the documents among them."""
    groups = shown + aside
    matrix = prepared.matrix
    topic_term = np.stack([_merged_terms(model, prepared, group) for group in groups])
    spellings = prepared.preparation.capitalised
    spelled = [spellings.get(term, term) for term in matrix.vocabulary]
    names = name_topics(topic_term, term_counts(matrix), spelled, model.signed)
    top = heaviest(np.abs(topic_term), _LISTED_WORDS)
    topics = tuple(
        Topic(
            number=group[0],
            name=_given_name(model, group) or name,
            members=group,
            share=np.nan,
            documents=0,
            words=tuple(matrix.vocabulary[term] for term in terms),
        )
        for group, name, terms in zip(groups, names, top, strict=True)
    )
    passage_topic = _add_columns(model.passage_topic, groups)
    placed = _place(documents, prepared, passage_topic, topics, len(shown), model.signed)
    return topic_term[: len(shown)], placed


def _given_name(model: TopicModel, group: tuple[int, ...]) -> str:
    given = dict(enumerate(model.given_names, start=1))
    return next((given[number] for number in group if given.get(number)), "")


def _merged_terms(model: TopicModel, prepared: Prepared, group: tuple[int, ...]) -> Floats:
    """The members' term weights, averaged by the members' numbers of words."""
    rows = np.array(group) - 1
    if len(rows) == 1:
        return model.topic_term[rows[0]]
    words = prepared.matrix.counts.sum(axis=1)[:, None] * model.passage_topic[:, rows]
    sizes = words.sum(axis=0) + np.finfo(np.float32).tiny
    return np.average(model.topic_term[rows], axis=0, weights=sizes).astype(np.float32)


def _add_columns(passage_topic: Floats, groups: Groups) -> Floats:
    firsts = [group[0] - 1 for group in groups]
    if firsts == list(range(passage_topic.shape[1])):
        return passage_topic
    added = passage_topic.take(firsts, axis=1)
    for column, group in enumerate(groups):
        for number in group[1:]:
            added[:, column] += passage_topic[:, number - 1]
    return added


def _place(
    documents: int,
    prepared: Prepared,
    passage_topic: Floats,
    topics: tuple[Topic, ...],
    shown: int,
    signed: bool,
) -> _Placed:
    """Each document's shares and main topic, and each topic's size."""
    rollup = remembered(("rollup", prepared.id), lambda: roll_up(prepared, documents))
    document_topic = rollup.documents(passage_topic)
    modelled = rollup.lengths > 0
    leading = leading_columns(document_topic, signed)
    led_at_all = leading >= 0
    numbers = np.array([topic.number for topic in topics], dtype=np.int32)
    numbers[shown:] = NO_CLEAR_TOPIC
    led = np.bincount(leading[led_at_all], minlength=len(topics))
    words = np.einsum("d,dt->t", rollup.lengths, document_topic, dtype=np.float64)
    shares = np.full(len(topics), np.nan) if signed else words / (words.sum() or 1)
    return _Placed(
        topics=tuple(
            replace(topic, share=float(share), documents=int(count))
            for topic, share, count in zip(topics, shares, led, strict=True)
        ),
        passage_topic=np.ascontiguousarray(passage_topic[:, :shown]),
        document_topic=np.ascontiguousarray(document_topic[:, :shown]),
        main_topic=np.select([led_at_all, modelled], [numbers[leading], NO_CLEAR_TOPIC], EXCLUDED),
        lengths=rollup.lengths,
        exclusions=rollup.exclusions,
    )
