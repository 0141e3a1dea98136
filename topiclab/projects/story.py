"""The user's changes to the default story: what is in it, in which order, under which titles."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import msgspec

from topiclab.core.ids import digest
from topiclab.projects.files import remove, replacing
from topiclab.projects.project import Project

_RECORD = "story"


@dataclass(frozen=True)
class AddedChart:
    """A chart of the catalogue. It is drawn afresh each time, so it follows later edits."""

    name: str
    params: dict[str, Any]

    @property
    def key(self) -> str:
        return f"chart-{digest(self.name, self.params)}"


@dataclass(frozen=True)
class Story:
    """`order`, `hidden` and `titles` name slides by their keys, and may name some that are gone:
    an undo brings those back. `template` is the name of the user's PowerPoint file."""

    order: tuple[str, ...] = ()
    hidden: tuple[str, ...] = ()
    titles: dict[str, str] = field(default_factory=dict)
    charts: tuple[AddedChart, ...] = ()
    quotes: bool = True
    documents: bool = True
    template: str = ""


def load_story(project: Project) -> Story:
    return project.load(_RECORD, Story) or Story()


def change_story(project: Project, step: Callable[[Story], Story]) -> None:
    """Apply `step` to the story that is on disk now, so that no other tab's change is lost."""
    with project.locked():
        project.save(_RECORD, step(load_story(project)))


def add_chart(project: Project, name: str, params: Mapping[str, Any]) -> None:
    """Adding a chart that is there already only ticks it again."""
    added = AddedChart(name, msgspec.json.decode(msgspec.json.encode(params)))

    def step(story: Story) -> Story:
        charts = story.charts if added in story.charts else (*story.charts, added)
        return ticked(replace(story, charts=charts), added.key, True)

    change_story(project, step)


def ticked(story: Story, key: str, shown: bool) -> Story:
    others = tuple(other for other in story.hidden if other != key)
    return replace(story, hidden=others if shown else (*others, key))


def retitled(story: Story, key: str, title: str) -> Story:
    """An empty title brings back the automatic one."""
    titles = story.titles | {key: title.strip()}
    return replace(story, titles={key: title for key, title in titles.items() if title})


def without_chart(story: Story, key: str) -> Story:
    charts = tuple(added for added in story.charts if added.key != key)
    return retitled(replace(story, charts=charts), key, "")


def arranged(keys: list[str], order: tuple[str, ...]) -> list[str]:
    """`keys` in the user's order. One that it lacks follows the key that it follows by default."""
    placed = [key for key in dict.fromkeys(order) if key in keys]
    for position, key in enumerate(keys):
        if key not in placed:
            placed.insert(placed.index(keys[position - 1]) + 1 if position else 0, key)
    return placed


def template_path(project: Project) -> Path | None:
    path = _kept_template(project)
    return path if load_story(project).template and path.is_file() else None


def keep_template(project: Project, name: str, content: bytes) -> None:
    """Only its design is kept: the slides in it may be confidential, and projects get sent on."""
    from topiclab.reports.deck.design import design_of
    from topiclab.reports.deck.template import own_template

    with replacing(_kept_template(project)) as temporary:
        temporary.write_bytes(content)
        design_of(deck := own_template(temporary))
        deck.save(str(temporary))
    change_story(project, lambda story: replace(story, template=name))


def drop_template(project: Project) -> None:
    change_story(project, lambda story: replace(story, template=""))
    remove(_kept_template(project))


def _kept_template(project: Project) -> Path:
    return project.area("records") / "template.pptx"
