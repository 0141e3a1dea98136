"""The steps put together, for notebooks and the command line."""

import logging
import tempfile
import weakref
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from operator import index
from pathlib import Path
from typing import Any, Literal, TypeAlias

import pandas as pd

from topiclab.analysis.advice import model_notices
from topiclab.analysis.result import apply_to
from topiclab.core.corpus import Corpus
from topiclab.core.edits import ChosenBy, Merge, Note, Rename, SetAside
from topiclab.core.errors import TopicLabError
from topiclab.core.progress import Progress, part, silent
from topiclab.core.result import Result
from topiclab.core.settings.reading import ReadSettings
from topiclab.core.settings.text import TextSettings
from topiclab.models.registry import complete_settings, fetch_files, method_named
from topiclab.projects import actions, editing
from topiclab.projects.archive import read_archive
from topiclab.projects.copies import building
from topiclab.projects.files import remove, saving
from topiclab.projects.new_documents import text_columns
from topiclab.projects.project import Project
from topiclab.projects.readings import keep_corpus
from topiclab.projects.recipe import RECIPE_FORMAT, Recipe, read_recipe, recipe_text
from topiclab.projects.replay import replay
from topiclab.projects.sources import Notify, Place, Source, read_source
from topiclab.projects.state import project_name
from topiclab.projects.tasks.choice import suggestion
from topiclab.projects.tasks.stability import stability
from topiclab.projects.tasks.training import preparation, with_first_guess
from topiclab.reading.columns import choose_columns
from topiclab.reports.tables import documents_table, topics_table, write_documents, write_topics
from topiclab.text.describe import notices

Names: TypeAlias = str | Sequence[str] | None

_warn = logging.getLogger("topiclab").warning


def read(
    source: Source,
    *,
    text: Names = None,
    date: str | None = None,
    group: str | None = None,
    day_first: bool | None = None,
    reading: ReadSettings = ReadSettings(),
    password: str | None = None,
    progress: Progress = silent,
    notify: Notify = _warn,
) -> Corpus:
    """Read documents. Columns that are not named are guessed, as the dashboard guesses them."""
    corpus = read_source(source, reading, password, progress, notify)
    return replace(corpus, columns=choose_columns(corpus, _names(text), date, group, day_first))


def fit(
    source: Source,
    out: Place | None = None,
    *,
    text: Names = None,
    date: str | None = None,
    group: str | None = None,
    day_first: bool | None = None,
    language: str | None = None,
    model: str | None = None,
    topics: int | Literal["auto"] | None = None,
    seed: int | None = None,
    options: dict[str, int | float | str] | None = None,
    recipe: Place | None = None,
    reading: ReadSettings | None = None,
    cleaning: TextSettings | None = None,
    password: str | None = None,
    progress: Progress = silent,
    notify: Notify = _warn,
) -> "Study":
    """Find topics, and leave the project in `out` (or in a temporary folder).

    What is not given comes from the recipe, or else has the dashboard's default.
    """
    plan = read_recipe(Path(recipe)) if recipe else Recipe(RECIPE_FORMAT)
    settings = plan.model
    if model not in (None, settings.method):
        settings = replace(settings, method=str(model), options={})
    if topics is not None:
        settings = replace(settings, topics=None if topics == "auto" else _whole(topics))
    if seed is not None:
        settings = replace(settings, seed=_whole(seed))
    settings = complete_settings(replace(settings, options=settings.options | (options or {})))
    if model is not None:
        fetch_files(settings, part(progress, 0, 0))
    cleaning = cleaning or plan.text
    cleaning = replace(cleaning, language=language or cleaning.language)
    reading = reading or plan.read
    with (
        _folder(out) as (folder, tidy),
        building(folder, plan.edits) as project,
    ):
        corpus = read(
            source,
            text=text or plan.columns.text,
            date=date or plan.columns.date,
            group=group or plan.columns.group,
            day_first=plan.columns.day_first if day_first is None else day_first,
            reading=reading,
            password=password,
            progress=part(progress, 0, 0.1),
            notify=notify,
        )
        project.update(
            name=project_name([file.name for file in corpus.files]),
            read=reading,
            text=cleaning,
            model=settings,
        )
        keep_corpus(project, corpus)
        _find_topics(project, part(progress, 0.1, 0.7), notify)
        for notice in replay(project, plan):
            notify(notice)
        found = _stability(project, part(progress, 0.7, 0.95))
        with saving("documents.csv"):
            write_documents(
                project.result(), project.folder / "documents.csv", part(progress, 0.95, 1)
            )
            write_topics(project.result(), project.folder / "topics.csv", found)
    return tidy(Study(Project(folder)))


def load(path: Place) -> "Study":
    """Open a project folder, or a copy of a `.topiclab` file."""
    path = Path(path)
    if not path.is_file():
        return Study(Project(path))
    with _folder(None) as (folder, tidy):
        return tidy(Study(read_archive(path, path.name, folder / "project")))


class Study:
    """A fitted project. Edits are saved in it at once, and the dashboard shows them."""

    def __init__(self, project: Project) -> None:
        self.project = project

    @property
    def result(self) -> Result:
        """The arrays behind the tables."""
        return self.project.result()

    @property
    def topics(self) -> pd.DataFrame:
        """The table of `topics.csv`."""
        return topics_table(self.result, _stability(self.project, silent))

    @property
    def documents(self) -> pd.DataFrame:
        """The table of `documents.csv`."""
        return documents_table(self.result)

    @property
    def recipe(self) -> str:
        return recipe_text(self.project)

    def place(
        self,
        source: Source,
        *,
        text: Names = None,
        reading: ReadSettings | None = None,
        password: str | None = None,
        progress: Progress = silent,
        notify: Notify = _warn,
    ) -> Result:
        """New documents among these topics. Their text column defaults to the model's own."""
        reading = reading or self.project.fit.read
        corpus = read_source(source, reading, password, part(progress, 0, 0.3), notify)
        corpus = replace(
            corpus,
            columns=choose_columns(corpus, _names(text) or text_columns(self.project, corpus)),
        )
        progress(0.3, "Finding the topics of the new documents")
        return apply_to(self.result, corpus)

    def apply(self, source: Source, *, text: Names = None) -> pd.DataFrame:
        """New documents' rows with their topics, in the form of `documents`."""
        return documents_table(self.place(source, text=text))

    def export(self, path: Place, **options: Any) -> tuple[str, ...]:
        """Write the format that the suffix names. Returns notices, such as of cut cells."""
        from topiclab.projects.exports import export

        # After a split the badges are out of date, and here no screen has renewed them.
        _stability(self.project, silent)
        return export(self.project, Path(path), **options)

    def rename(self, topic: int, name: str) -> None:
        editing.edit(self.project, Rename(_whole(topic), name))

    def annotate(self, topic: int, note: str) -> None:
        editing.edit(self.project, Note(_whole(topic), note))

    def merge(self, *topics: int) -> None:
        editing.edit(self.project, Merge(tuple(map(_whole, topics))))

    def split(self, topic: int) -> None:
        actions.split(self.project, _whole(topic))

    def set_aside(self, topic: int) -> None:
        editing.edit(self.project, SetAside(_whole(topic)))

    def refit(self, *, topics: int | None = None, ignore: Names = None) -> None:
        """Fit again with another number of topics or more ignored words. Names move over."""
        fitted = self.project.fit.settings
        settings = None if topics is None else replace(fitted, topics=_whole(topics))
        actions.refit(self.project, settings, _names(ignore))

    def undo(self) -> None:
        editing.undo(self.project)


def _whole(number: int) -> int:
    """A number taken from a table or an array is NumPy's, which a project cannot store."""
    try:
        return index(number)
    except TypeError:
        raise TopicLabError(f"{number!r} is not a whole number: give one, such as 5.") from None


def _names(names: Names) -> tuple[str, ...]:
    return (names,) if isinstance(names, str) else tuple(names or ())


@contextmanager
def _folder(out: Place | None) -> Iterator[tuple[Path, Callable[[Study], Study]]]:
    """`out`, or a temporary folder; and a call that ties the temporary one's life to a study."""
    if out is not None:
        yield Path(out), lambda study: study
        return
    folder = Path(tempfile.mkdtemp(prefix="topiclab-"))

    def tie(study: Study) -> Study:
        weakref.finalize(study, remove, folder)
        return study

    try:
        yield folder, tie
    except BaseException:
        remove(folder)
        raise


def _find_topics(project: Project, progress: Progress, notify: Notify) -> None:
    settings = project.state.model
    prepared = project.run(preparation(project), part(progress, 0, 0.3))
    for notice in notices(prepared):
        notify(notice)
    # Refuses settings that cannot work before the search spends time on them.
    with_first_guess(prepared, settings)
    chosen_by: ChosenBy = "user"
    progress = part(progress, 0.3, 1)
    if settings.topics is None and not method_named(settings.method).finds_own_topics:
        advice = project.run(suggestion(project), part(progress, 0, 0.7))
        notify(advice.reason)
        project.update(model=replace(settings, topics=advice.topics))
        chosen_by, progress = "suggestion", part(progress, 0.7, 1)
    actions.train(project, progress, chosen_by)
    for notice in model_notices(prepared, project.result().model):
        notify(notice)


def _stability(project: Project, progress: Progress) -> dict[int, float] | None:
    try:
        found = project.run(stability(project), progress)
    except TopicLabError:
        return None
    return {topic.number: found.share(topic.number) for topic in project.result().topics}
