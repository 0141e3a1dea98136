"""The list of slides beside the slide itself: tick, reorder, retitle and show full screen.

The browser asks for one slide at a time and keeps those that it has, so the arrow keys answer at
once and a story of a hundred slides opens as quickly as one of ten.
"""

from dataclasses import dataclass, replace
from functools import cache, partial
from importlib.resources import files
from typing import Any, Literal

import msgspec
import streamlit as st

from topiclab.core.errors import TopicLabError
from topiclab.core.ids import digest
from topiclab.core.memo import remembered
from topiclab.projects.evidence import gather
from topiclab.projects.project import Project
from topiclab.projects.slides import Slide, section, slides
from topiclab.projects.story import Story, change_story, load_story, retitled, ticked, without_chart
from topiclab.projects.tasks.slides import NotReady, StoredOnly, slide_work
from topiclab.reports.evidence import Evidence
from topiclab.reports.web_slides import slide_styles, web_slides
from topiclab.ui.jobs import awaited
from topiclab.ui.messages import refusals
from topiclab.ui.slots import slot

_KEY = "story-courier"
_SEEN = "_story_change_seen"


@dataclass(frozen=True)
class _Change:
    """The browser repeats a change until it is acknowledged. Later ones have higher numbers."""

    number: int
    action: Literal["tick", "untick", "retitle", "remove", "reorder", "reset"]
    key: str = ""
    title: str = ""
    order: tuple[str, ...] = ()


def save_changes(project: Project) -> None:
    """Keep what the user has done on the board since the last run."""
    for change in msgspec.convert(_sent("changes"), list[_Change]):
        if change.number > st.session_state.get(_SEEN, 0):
            change_story(project, partial(_changed, change))
            st.session_state[_SEEN] = change.number


def show_board(project: Project) -> None:
    st.components.v2.component(
        "story_board",
        html=_source("board.html"),
        css=_source("board.css") + slide_styles(),
        js=_source("board.js"),
    )(key="story-board")
    with slot():
        _run_courier(project)


@st.fragment
@refusals()
def _run_courier(project: Project) -> None:
    """An unseen element carries the board's messages, so that the board itself is in no fragment.

    When a fragment's run follows hard on the page's, Streamlit drops what the page's run drew in
    it, and the browser takes that down. It would end a talk's full screen.
    """
    save_changes(project)
    story, evidence = load_story(project), gather(project)
    listed = slides(StoredOnly(project), evidence, story)
    footer = story.titles.get("cover", project.state.name)
    state = _state(project, evidence, story, footer)
    versions = {
        slide.key: digest(state, slide.key, story.titles.get(slide.key)) for slide in listed
    }
    courier, progress = st.container(key="unseen-courier"), st.container()
    drawn = {}
    with progress:
        for slide in listed:
            if versions[slide.key] in _sent("wanted"):
                version = versions[slide.key]
                drawn[version] = _drawn(project, slide, story, footer, version)
    rows = [
        {
            "key": slide.key,
            "kind": slide.kind,
            "title": story.titles.get(slide.key) or _title(slide, versions[slide.key]),
            "shown": slide.key not in story.hidden,
            "added": slide.added,
            "version": versions[slide.key],
        }
        for slide in listed
    ]
    with courier:
        st.components.v2.component("story_courier", js=_source("courier.js"))(
            key=_KEY,
            data={"slides": rows, "drawn": drawn, "seen": st.session_state.get(_SEEN, 0)},
            on_changes_change=lambda: None,
            on_wanted_change=lambda: None,
        )


def _sent(name: str) -> list[Any]:
    return (st.session_state.get(_KEY) or {}).get(name) or []


@cache
def _source(name: str) -> str:
    return files(__package__).joinpath(name).read_text("utf-8")


def _changed(change: _Change, story: Story) -> Story:
    match change.action:
        case "tick" | "untick":
            return ticked(story, change.key, change.action == "tick")
        case "retitle":
            return retitled(story, change.key, change.title)
        case "remove":
            return without_chart(story, change.key)
        case "reorder":
            return replace(story, order=change.order)
        case "reset":
            return replace(story, order=())


def _state(project: Project, evidence: Evidence, story: Story, footer: str) -> str:
    """A digest of all that can change what a slide shows."""
    return digest(
        str(project.folder),
        evidence.result.id,
        evidence.result.corpus.columns,
        evidence.edits,
        evidence.stability,
        evidence.search is None,
        evidence.scores is None,
        evidence.validation,
        [compared.related_by for compared in evidence.comparisons],
        story.quotes,
        footer,
    )


def _title(slide: Slide, version: str) -> str:
    if not slide.added:
        return slide.title
    try:
        return remembered(("slide title", version), lambda: slide.draw().title)
    except (NotReady, TopicLabError):
        return slide.title


def _drawn(
    project: Project, slide: Slide, story: Story, footer: str, version: str
) -> dict[str, Any]:
    """The slide's pages; or the reason that it has none; or neither, while it is being prepared."""
    try:
        pages = remembered(("slide", version), lambda: web_slides(section(slide, story), footer))
    except NotReady as lack:
        if not awaited(project, slide_work, slide.key, str(lack), label="Preparing a slide"):
            return {}
        # The worker has just finished, or what it stored is gone again: either way, draw it here.
        [slide] = [s for s in slides(project, gather(project), story) if s.key == slide.key]
        return _drawn(project, slide, story, footer, version)
    except TopicLabError as error:
        return {"problem": str(error)}
    return {"pages": pages}
