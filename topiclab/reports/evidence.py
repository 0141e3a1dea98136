"""Everything that is known about a result and may be reported."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from topiclab.analysis.choice import Suggestion
from topiclab.analysis.comparison import Comparison
from topiclab.analysis.scores import TopicScores
from topiclab.analysis.stability import Stability
from topiclab.analysis.timeline import Timeline
from topiclab.analysis.validation import Score
from topiclab.core.edits import ChosenBy
from topiclab.core.result import EXCLUDED, Result

_DOUBTS = {"junk": "possibly incoherent", "duplicate": "much like another", "tiny": "very small"}


@dataclass(frozen=True, eq=False)
class Evidence:
    """What was not measured is None or empty, and is reported as such.

    `fitted_topics` is the number of topics before any split. `edits` tells what the user did
    after the first fit, and `versions` are those of the software that made the model. `search` is
    a search for the number of topics that tried some, whether or not its advice was taken.
    """

    result: Result
    fitted_topics: int
    chosen_by: ChosenBy
    edits: Sequence[str] = ()
    versions: Mapping[str, str] = field(default_factory=dict)
    stability: Stability | None = None
    scores: TopicScores | None = None
    search: Suggestion | None = None
    validation: Sequence[Score] = ()
    groups: Comparison | None = None
    timeline: Timeline | None = None

    @cached_property
    def modelled(self) -> int:
        """How many documents have topics."""
        return int(np.count_nonzero(self.result.main_topic != EXCLUDED))

    @property
    def comparisons(self) -> list[Comparison]:
        return [compared for compared in (self.groups, self.timeline) if compared]

    def doubts(self, number: int) -> list[str]:
        """What the automatic checks flag a topic as."""
        return [_DOUBTS[flag.kind] for flag in self.scores.flags_of(number)] if self.scores else []

    def stability_shares(self) -> dict[int, float]:
        found = self.stability
        return {number: found.share(number) for number in found.found} if found else {}
