"""A fitted topic model, whichever method made it."""

from dataclasses import dataclass, field

import numpy as np

from topiclab.core.arrays import Floats
from topiclab.core.settings.model import ModelSettings


@dataclass(frozen=True, eq=False)
class TopicModel:
    """Topic number `n` is row `n - 1` of `topic_term` and column `n - 1` of `passage_topic`.

    `passage_topic` has a row for each row of the term matrix. Unless the weights are `signed`,
    the rows of both arrays sum to 1. `arrays` holds what inference needs; `facts` holds what the
    fit found out about itself (priors, sweeps), for the methods section. `given_names` holds, for
    each topic, the name of its seed topic or "". `parent` is the model that this one was split
    from.
    """

    id: str
    settings: ModelSettings
    topic_term: Floats
    passage_topic: Floats
    signed: bool = False
    arrays: dict[str, np.ndarray] = field(default_factory=dict)
    facts: dict[str, int | float | str] = field(default_factory=dict)
    given_names: tuple[str, ...] = ()
    parent: str = ""

    @property
    def topics(self) -> int:
        return len(self.topic_term)
