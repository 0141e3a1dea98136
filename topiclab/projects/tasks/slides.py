"""The slow work behind a slide, which the Present screen leaves to the worker."""

from dataclasses import dataclass
from typing import TypeVar

from topiclab.core.progress import Progress, silent
from topiclab.projects.evidence import gather
from topiclab.projects.project import Project
from topiclab.projects.slides import slides
from topiclab.projects.story import load_story
from topiclab.projects.task import Task

Value = TypeVar("Value")


class NotReady(Exception):
    """A slide needs the result of a task, whose `key` is the argument."""


class StoredOnly(Project):
    """The same view of a project, which raises `NotReady` where it would compute a task."""

    def __init__(self, project: Project) -> None:
        self.folder, self.state = project.folder, project.state

    def run(self, task: Task[Value], progress: Progress = silent) -> Value:
        if (value := self.stored(task)) is None:
            raise NotReady(task.key)
        return value


class _Reporting(Project):
    """Charts pass no progress callback to their tasks, which could then not be cancelled."""

    def __init__(self, project: Project, progress: Progress) -> None:
        self.folder, self.state, self._progress = project.folder, project.state, progress

    def run(self, task: Task[Value], progress: Progress = silent) -> Value:
        return super().run(task, self._progress if progress is silent else progress)


@dataclass(frozen=True)
class Done:
    slide: str


def slide_work(project: Project, key: str, missing: str) -> Task[Done]:
    """Draws a slide once, which stores what it needs. `missing` is the key of the first lack."""

    def compute(progress: Progress) -> Done:
        for slide in slides(_Reporting(project, progress), gather(project), load_story(project)):
            if slide.key == key:
                slide.draw()
        return Done(key)

    return Task("slide", missing, Done, compute)
