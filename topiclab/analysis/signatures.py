"""Whether another model has a topic too: the one rule for badges, findings and methods."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array, vstack

from topiclab.analysis.matching import FOUND_ABOVE, cosines, match_topics, top_words
from topiclab.core.model import TopicModel
from topiclab.core.result import Topic

_LIFT = 2
_LEADING_WORDS = 3
_WORDS_KEPT = 60
"""More than are compared, so that the top words of a merged topic can be worked out."""


@dataclass(frozen=True)
class Counterpart:
    """The places of the other model's topics that stand for one of ours, and how alike they are."""

    places: tuple[int, ...]
    cosine: float

    @property
    def found(self) -> bool:
        return self.cosine > FOUND_ABOVE


def signatures(model: TopicModel) -> csr_array:
    """Topics by terms: the top words that set each topic apart from the others.

    Two kinds of empty topic would otherwise come back in every resample, even of shuffled text.
    One mirrors the corpus's commonest words, so a word counts only by what it has beyond twice its
    weight in the other topics. One is a single frequent word, so none outweighs the third.
    """
    if model.signed or model.topics == 1:
        return top_words(model.topic_term, _WORDS_KEPT)
    sizes = model.passage_topic.mean(axis=0, dtype=np.float64)[:, None]
    own = sizes * model.topic_term
    others = (own.sum(axis=0) - own) / np.maximum(1 - sizes, 1e-9)
    # Scaled by size, the signature of a merged topic is the sum of its members'.
    words = top_words(np.maximum(own - _LIFT * sizes * others, 0), _WORDS_KEPT)
    for weights in np.split(words.data, words.indptr[1:-1]):
        if len(weights) > _LEADING_WORDS:
            weights.clip(max=np.sort(weights)[-_LEADING_WORDS], out=weights)
    return words


def counterparts(own: csr_array, topics: Sequence[Topic], theirs: csr_array) -> list[Counterpart]:
    """For each of `topics`, given the signatures of their model and of the other one.

    Topics pair one to one. A merged one is set against its members' partners, alone and together.
    """
    matches = match_topics(own, theirs)

    def counterpart(members: list[int]) -> Counterpart:
        partners = [int(partner) for partner in matches.partner[members] if partner >= 0]
        if len(members) == 1 or not partners:
            return Counterpart(tuple(partners), float(matches.cosine[members[0]]))
        candidates = [partners, *([partner] for partner in partners)]
        alike = cosines(_summed(own, [members]), _summed(theirs, candidates))[0]
        best = partners if matches.found[members].all() else candidates[alike.argmax()]
        return Counterpart(tuple(best), float(alike.max()))

    return [counterpart(_places(topic)) for topic in topics]


def closest(own: csr_array, topic: Topic, theirs: csr_array) -> int:
    """The place of their topic that is most like ours, even if it is another's partner."""
    return int(cosines(_summed(own, [_places(topic)]), theirs).argmax())


def _places(topic: Topic) -> list[int]:
    return [member - 1 for member in topic.members]


def _summed(words: csr_array, groups: Sequence[list[int]]) -> csr_array:
    return csr_array(vstack([csr_array(words[group].sum(axis=0)[None, :]) for group in groups]))
