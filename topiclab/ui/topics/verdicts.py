"""How far each topic can be trusted: filled in behind the first results."""

from dataclasses import dataclass

from topiclab.analysis.flags import Flag
from topiclab.analysis.scores import TopicScores
from topiclab.analysis.stability import Stability
from topiclab.projects.project import Project
from topiclab.projects.tasks.scores import topic_scores
from topiclab.projects.tasks.stability import resamples, stability
from topiclab.ui.jobs import awaited

FLAG_BADGES = {"junk": "may be junk", "duplicate": "near duplicate", "tiny": "tiny"}


@dataclass(frozen=True)
class Verdicts:
    stability: Stability | None
    scores: TopicScores | None

    def flags(self, number: int) -> tuple[Flag, ...]:
        return () if self.scores is None else self.scores.flags_of(number)

    def badges(self, number: int) -> list[tuple[str, str]]:
        """Each badge's text, and its level: high, medium, low or plain."""
        flags = [(FLAG_BADGES[flag.kind], "medium") for flag in self.flags(number)]
        if self.stability is None:
            return flags
        level = self.stability.level(number) if self.stability.resamples else "plain"
        return [(self.stability.badge(number), level), *flags]


def gather_verdicts(project: Project) -> Verdicts:
    scores = awaited(project, topic_scores, label="Scoring the topics", behind=True)
    refits = awaited(project, resamples, label="Checking each topic on resamples", behind=True)
    return Verdicts(None if refits is None else project.run(stability(project)), scores)
