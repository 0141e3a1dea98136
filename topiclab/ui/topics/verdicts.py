"""How far each topic can be trusted: filled in behind the first results."""

from dataclasses import dataclass

from topiclab.analysis.stability import Stability
from topiclab.projects.project import Project
from topiclab.projects.tasks.stability import resamples, stability
from topiclab.ui.jobs import awaited


@dataclass(frozen=True)
class Verdicts:
    stability: Stability | None
    flags: dict[int, tuple[str, ...]]

    def badges(self, number: int) -> list[tuple[str, str]]:
        """Each badge's text, and its level: high, medium, low or plain."""
        flags = [(flag, "medium") for flag in self.flags.get(number, ())]
        if self.stability is None:
            return flags
        level = self.stability.level(number) if self.stability.resamples else "plain"
        return [(self.stability.badge(number), level), *flags]


def gather_verdicts(project: Project) -> Verdicts:
    refits = awaited(project, resamples, label="Checking each topic on resamples", behind=True)
    return Verdicts(None if refits is None else project.run(stability(project)), {})
