"""Questions that test whether people see what the model sees (Chang et al., 2009).

Word intrusion: pick the word that does not belong with a topic's top words. Topic intrusion: pick
the topic that does not belong to a passage.
"""

from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

import numpy as np

from topiclab.core.errors import TopicLabError
from topiclab.core.ids import digest
from topiclab.core.result import Quote, Result, Topic
from topiclab.models.weights import heaviest

Kind: TypeAlias = Literal["word", "topic"]

KINDS: dict[Kind, str] = {"word": "Word intrusion", "topic": "Topic intrusion"}

_WORDS_SHOWN = 5
_INTRUDER_AT_MOST = 0.05
"""An intruder's weight, as a share of that of the weakest choice that does belong."""
_TOPICS_SHOWN = 3
_PRESENT = 0.15
_ABSENT = 0.05
_PASSAGES_TRIED = 5000


@dataclass(frozen=True)
class Question:
    """`choices[intruder]` does not belong. `topic` is under test; `passage` is there to be read."""

    kind: Kind
    topic: Topic
    choices: tuple[str, ...]
    intruder: int
    passage: Quote | None = None
    id: str = ""


def question(result: Result, kind: Kind, person: str, position: int) -> Question:
    """A person's question number `position`, from 0. Each pass visits every topic once."""
    if len(result.topics) < 2:
        raise TopicLabError("These tests need two topics or more: raise the number of topics.")
    ask = _word_question if kind == "word" else _topic_question
    count = len(result.topics)
    order = _random(result, kind, person).permutation(count)
    random = _random(result, kind, person, position)
    for index in np.roll(order, -position):
        if found := ask(result, int(index), random):
            return replace(found, id=digest(result.model.id, kind, person, position))
    raise TopicLabError(
        "These topics overlap too much for anything to be the odd one out: "
        "try another number of topics or another method."
    )


def _random(result: Result, *parts: object) -> np.random.Generator:
    return np.random.default_rng(int(digest(result.weights_id, parts), 16))


def _word_question(result: Result, index: int, random: np.random.Generator) -> Question | None:
    topic, weights = result.topics[index], result.topic_term[index]
    own = heaviest(weights, _WORDS_SHOWN)
    shown = [result.vocabulary[term] for term in own]
    elsewhere = {word for other in result.topics for word in other.words}
    # A phrase that holds one of the shown words would look as if it belonged.
    parts = {part for word in shown for part in word.split()}
    rare = np.flatnonzero(weights <= _INTRUDER_AT_MOST * weights[own[-1]])
    candidates = [
        word
        for word in map(result.vocabulary.__getitem__, rare.tolist())
        if word in elsewhere and parts.isdisjoint(word.split())
    ]
    if not candidates:
        return None
    return _shuffled("word", topic, shown, candidates[random.integers(len(candidates))], random)


def _topic_question(result: Result, index: int, random: np.random.Generator) -> Question | None:
    """Only topics that a passage really has are shown, so a short text gets fewer choices."""
    count = len(result.passage_topic)
    rows = random.choice(count, min(count, _PASSAGES_TRIED), replace=False)
    shares = np.abs(result.passage_topic[rows])
    if result.signed:
        shares = shares / np.maximum(shares.sum(axis=1, keepdims=True), np.finfo(np.float32).tiny)
    leads = (shares.argmax(axis=1) == index) & (shares[:, index] >= _PRESENT)
    usable = np.flatnonzero(leads & (shares.min(axis=1) < _ABSENT))
    if not len(usable):
        return None
    row, weights = rows[usable[0]], shares[usable[0]]
    top = heaviest(weights, _TOPICS_SHOWN)
    shown = [_described(result.topics[other]) for other in top if weights[other] >= _PRESENT]
    intruder = _described(result.topics[random.choice(np.flatnonzero(weights < _ABSENT))])
    passages, passage = result.prepared.passages, result.prepared.matrix.passages[row]
    place = Quote(*(int(part[passage]) for part in (passages.row, passages.start, passages.end)))
    return _shuffled("topic", result.topics[index], shown, intruder, random, place)


def _described(topic: Topic) -> str:
    """Words, not the name: a name that the user wrote would test the user."""
    return ", ".join(topic.words[:8])


def _shuffled(
    kind: Kind,
    topic: Topic,
    shown: list[str],
    intruder: str,
    random: np.random.Generator,
    passage: Quote | None = None,
) -> Question:
    choices = [intruder, *shown]
    order = random.permutation(len(choices)).tolist()
    return Question(kind, topic, tuple(choices[i] for i in order), order.index(0), passage)
