"""Seed topics: from the user's words to the terms that anchor each topic."""

import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from typing import TypeAlias

import numpy as np

from topiclab.core.arrays import Ints
from topiclab.core.errors import TopicLabError
from topiclab.core.settings.model import SeedTopic

Anchors: TypeAlias = Sequence[Ints]
"""For each of the first topics, the terms that belong to it."""


def find_anchors(seed_topics: Sequence[SeedTopic], vocabulary: Sequence[str]) -> Anchors:
    """Match words to terms whatever their case. A word that is no term is passed over."""
    if not seed_topics:
        return ()
    terms = defaultdict(list)
    for term, spelling in enumerate(vocabulary):
        terms[_folded(spelling)].append(term)
    anchors = []
    for topic in seed_topics:
        found = [term for word in topic.words for term in terms.get(_folded(word), ())]
        if not found:
            raise TopicLabError(
                f"None of the words of the seed topic “{topic.name}” is left in the documents "
                "after cleaning: give it words from the Words page, or remove it."
            )
        anchors.append(np.unique(found))
    return anchors


def _folded(word: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", word).casefold().replace("_", " ").split())
