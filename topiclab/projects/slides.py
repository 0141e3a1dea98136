"""A project's slides: the default story with the user's changes, and its outline."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from topiclab.analysis.comparison import Comparison
from topiclab.core.edits import Fit
from topiclab.core.errors import TopicLabError
from topiclab.core.progress import Progress, silent
from topiclab.figures.chart import Bars, Chart
from topiclab.projects.catalogue import chart_maker
from topiclab.projects.evidence import if_it_applies
from topiclab.projects.project import Project
from topiclab.projects.story import AddedChart, Story, arranged
from topiclab.projects.tasks.maps import document_positions
from topiclab.reports import narration
from topiclab.reports.evidence import Evidence
from topiclab.reports.methods import methods
from topiclab.reports.outline import Closing, Figure, Outline, Section
from topiclab.reports.paging import SLIDE_ROWS
from topiclab.reports.portraits import overview, portrait

_MAP = "document_map"
_MAP_DOTS = 2500


@dataclass(frozen=True)
class Slide:
    """A slide that is cheap to list. `draw` makes its content, which may take a while.

    `title` is the automatic one; an added chart's is known only once it is drawn.
    `tsne` marks the map of documents, which is slow to draw and which the methods then describe.
    """

    key: str
    kind: str
    title: str
    draw: Callable[[], Section]
    added: bool = False
    tsne: bool = False


def slides(project: Project, evidence: Evidence, story: Story) -> list[Slide]:
    """Every slide, ticked or not, in the user's order."""
    default = {slide.key: slide for slide in _default_slides(project, evidence, story)}
    return [default[key] for key in arranged(list(default), story.order)]


def section(slide: Slide, story: Story) -> Section:
    drawn = slide.draw()
    return replace(drawn, title=story.titles.get(slide.key, drawn.title))


def outline(
    project: Project,
    evidence: Evidence,
    story: Story,
    progress: Progress = silent,
    topic_map: bool = False,
) -> tuple[Outline, tuple[str, ...]]:
    """The ticked slides, and a notice for each that could not be drawn."""
    ticked = [slide for slide in slides(project, evidence, story) if slide.key not in story.hidden]
    sections, notices, mapped = [], [], False
    for position, slide in enumerate(ticked):
        progress(position / len(ticked), "Drawing the map" if slide.tsne else "Gathering")
        try:
            sections.append(section(slide, story))
            mapped |= slide.tsne
        except TopicLabError as error:
            notices.append(f"The slide “{slide.title}” was left out. {error}")
    told = methods(evidence, mapped, topic_map)
    return Outline(
        title=story.titles.get("cover", project.state.name),
        sections=tuple(
            replace(s, notes=tuple(told.plain_text().splitlines())) if isinstance(s, Closing) else s
            for s in sections
        ),
        overview=overview(evidence),
        methods=told,
        language=evidence.result.prepared.preparation.language,
    ), tuple(notices)


def _default_slides(project: Project, evidence: Evidence, story: Story) -> Iterator[Slide]:
    def chart(name: str, **params: object) -> Chart:
        return chart_maker(name)(project, **params)

    def figure(key: str, kind: str, title: str, name: str, **params: object) -> Slide:
        def draw() -> Figure:
            return narration.figure(title, chart(name, **params))

        return Slide(key, kind, title, draw, tsne=name == _MAP)

    def compared(key: str, kind: str, found: Comparison, name: str) -> Slide:
        title = narration.comparison_title(evidence, found)
        return Slide(key, kind, title, lambda: narration.comparison(evidence, found, chart(name)))

    name, summary = project.state.name, narration.summary(evidence)
    yield Slide("cover", "Title", name, partial(narration.cover, evidence, name))
    yield Slide("summary", "Summary", summary.title, lambda: summary)
    yield figure("sizes", "Topics by size", narration.sizes_title(evidence), "topic_sizes")
    for topic in evidence.result.topics:
        yield Slide(
            _topic_key(project, topic.number),
            f"Topic {topic.number}",
            narration.topic_title(evidence, topic),
            partial(portrait, evidence, topic, story.quotes),
        )
    if if_it_applies(lambda: document_positions(project)):
        title = narration.map_title(evidence)
        yield figure("map", "Map", title, _MAP, texts=False, most=_MAP_DOTS)
    if groups := evidence.groups:
        view = "group_differences" if len(groups.contrasts) == 1 else "group_heat_map"
        yield compared("groups", "Groups", groups, view)
    if evidence.timeline:
        yield compared("time", "Time", evidence.timeline, "topics_over_time")
    for added in story.charts:
        title = added.name.replace("_", " ").capitalize()
        draw = partial(_added, project, added)
        yield Slide(added.key, "Added chart", title, draw, added=True, tsne=added.name == _MAP)
    title = narration.choice_title(evidence)
    yield Slide("choice", "Number of topics", title, partial(_choice, project, evidence))
    closing = narration.closing(evidence)
    yield Slide("method", "Method", closing.title, lambda: closing)


def _topic_key(project: Project, number: int) -> str:
    """Traced back through refits, so that a slide's title follows its topic as the name does."""
    fits = [edit for edit in project.state.edits if isinstance(edit, Fit)]
    while number in (earlier := {new: old for old, new in fits[-1].moved.items()}):
        number, fits = earlier[number], fits[:-1]
    return f"topic-{len(fits)}-{fits[-1].model}-{number}"


def _added(project: Project, added: AddedChart) -> Figure:
    try:
        chart = chart_maker(added.name)(project, **added.params)
    except (TypeError, ValueError, LookupError) as error:
        raise TopicLabError("This chart no longer fits the project: add it again.") from error
    if isinstance(chart, Bars) and not len(chart.categories):
        raise TopicLabError("This chart has nothing to show with the present terms: remove it.")
    return narration.figure(chart.title, chart)


def _choice(project: Project, evidence: Evidence) -> Section:
    """A search's curve is shown only if the search was made already."""
    names = ["score_against_k"] * bool(evidence.search)
    if evidence.stability and len(evidence.result.topics) <= SLIDE_ROWS:
        names.append("topic_stability")
    charts = (if_it_applies(partial(chart_maker(name), project)) for name in names)
    return narration.choice(evidence, next(filter(None, charts), None))
