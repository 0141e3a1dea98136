"""A simulated corpus's true topics, beside those that a model found."""

from dataclasses import dataclass

import numpy as np

from topiclab.analysis.matching import FOUND_ABOVE, TOP_WORDS, match_topics
from topiclab.core.result import Result, Topic
from topiclab.models.simulate import Planted
from topiclab.models.weights import heaviest


@dataclass(frozen=True)
class TrueTopic:
    """`words` has the weights of the top words, heaviest first. `share` counts words."""

    words: dict[str, float]
    share: float


@dataclass(frozen=True)
class Truth:
    """Largest topic first."""

    topics: tuple[TrueTopic, ...]


@dataclass(frozen=True)
class Recovered:
    """`partner` is None when the model has too few topics to go round."""

    name: str
    truth: TrueTopic
    partner: Topic | None
    cosine: float

    @property
    def found(self) -> bool:
        return self.cosine > FOUND_ABOVE


def truth_of(planted: Planted) -> Truth:
    lengths = np.diff(planted.tokens.offsets)
    shares = np.average(planted.document_topic, axis=0, weights=lengths)
    top = heaviest(planted.topic_term, TOP_WORDS)
    return Truth(
        tuple(
            TrueTopic(
                {
                    planted.words[term]: float(planted.topic_term[topic, term])
                    for term in top[topic]
                },
                float(shares[topic]),
            )
            for topic in np.argsort(-shares, kind="stable")
        )
    )


def recover(truth: Truth, result: Result) -> list[Recovered]:
    words = sorted({word for topic in truth.topics for word in topic.words})
    weights = np.array([[topic.words.get(word, 0.0) for word in words] for topic in truth.topics])
    matches = match_topics(weights, result.topic_term, words, result.vocabulary)
    pairs = zip(truth.topics, matches.partner, matches.cosine, strict=True)
    return [
        Recovered(f"True {number}", topic, result.topics[to] if to >= 0 else None, float(cosine))
        for number, (topic, to, cosine) in enumerate(pairs, start=1)
    ]
