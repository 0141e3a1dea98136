"""The steps that change a project: fit and adopt a model, split a topic."""

import platform
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from importlib.metadata import version
from typing import Any

import msgspec

from topiclab import __version__
from topiclab.analysis.matching import match_topics
from topiclab.analysis.result import build_result
from topiclab.core.corpus import Corpus
from topiclab.core.edits import ChosenBy, Fit, Marks, Split, Unmerge, curate
from topiclab.core.errors import TopicLabError
from topiclab.core.ids import digest
from topiclab.core.model import TopicModel
from topiclab.core.progress import Progress, part, silent
from topiclab.core.result import Result
from topiclab.core.settings.model import ModelSettings
from topiclab.core.settings.reading import ReadSettings
from topiclab.core.settings.text import TextSettings
from topiclab.models.registry import method_named
from topiclab.projects import readings
from topiclab.projects.editing import drafted_as, edit
from topiclab.projects.files import remove
from topiclab.projects.project import Project
from topiclab.projects.state import Request
from topiclab.projects.task import Task
from topiclab.projects.tasks.training import model_of, preparation_of, with_first_guess

# Lower than the bar for "found in a resample": a topic that split or grew should keep its name.
NAME_FOLLOWS_ABOVE = 0.5


def carry_out(
    project: Project, progress: Progress, request: Request, passwords: Mapping[str, str]
) -> None:
    """Do what the dashboard asked for, and strike it from the project."""
    match request.action:
        case "read":
            readings.read(project, request.read, passwords, progress)
        case "train":
            train(project, progress)
        case "refit":
            refit(project, request.model, request.ignore, request.chosen_by, progress)
        case "split":
            split(project, request.topic, progress)
    project.change(
        lambda state: replace(state, pending=None) if state.pending == request else state
    )


def run_task(
    project: Project, progress: Progress, make: Callable[..., Task[Any]], args: tuple[Any, ...]
) -> None:
    project.run(make(project, *args), progress)


def train(project: Project, progress: Progress = silent, chosen_by: ChosenBy = "user") -> None:
    """Fit the drafted settings to the documents as last read."""
    state = project.state
    fit_and_adopt(
        project, project.corpus(), state.read, state.text, state.model, chosen_by, progress
    )


def refit(
    project: Project,
    settings: ModelSettings | None = None,
    ignore: Sequence[str] = (),
    chosen_by: ChosenBy = "user",
    progress: Progress = silent,
) -> None:
    """Fit the current model's documents again, with other settings or more ignored words."""
    fit = project.fit
    text = replace(fit.text, ignored_words=tuple(dict.fromkeys((*fit.text.ignored_words, *ignore))))
    if settings is None:
        settings, chosen_by = fit.settings, fit.chosen_by
    fit_and_adopt(project, project.fitted_corpus(), fit.read, text, settings, chosen_by, progress)
    project.change(lambda state: drafted_as(state, project.fit))


def fit_and_adopt(
    project: Project,
    corpus: Corpus,
    read_as: ReadSettings,
    text: TextSettings,
    settings: ModelSettings,
    chosen_by: ChosenBy,
    progress: Progress = silent,
) -> None:
    method = method_named(settings.method)
    preparing = preparation_of(corpus, text)
    start = 0.0 if project.stored(preparing) else 0.4
    prepared = project.run(preparing, part(progress, 0, start))
    if settings.topics is None or method.finds_own_topics:
        chosen_by = "method" if method.finds_own_topics else "guess"
    fitting = model_of(project, corpus, prepared, with_first_guess(prepared, settings))
    model = project.run(fitting, part(progress, start, 0.97))
    progress(0.97, "Naming the topics")
    fit = Fit(
        corpus=corpus.id,
        read=read_as,
        text_columns=corpus.columns.text,
        text=text,
        settings=model.settings,
        prepared=preparing.key,
        model=fitting.key,
        chosen_by=chosen_by,
    )
    fresh = build_result(corpus, prepared, model)
    libraries = ("numpy", "scipy", "numba", *method.libraries)
    versions = {"topiclab": __version__, "Python": platform.python_version()}
    versions |= {name: version(name) for name in libraries}
    with project.locked():
        # Opened afresh: names given while the model was being fitted must move too.
        before = Project(project.folder)
        if before.trained and before.result().weights_id == fresh.weights_id:
            project.state = before.state
            return
        entry = _following(before, fresh, fit) if before.trained else fit
        project.update(edits=(*before.state.edits, entry), undone=(), versions=versions)
    discard_unused(project)
    # Stored now, so that the first click on Trends need not parse them.
    with suppress(TopicLabError):
        project.dates()


def _following(project: Project, fresh: Result, fit: Fit) -> Fit:
    """The entry that moves the current topics' names, notes and quotes to their matches."""
    old, marks = project.result(), curate(project.state.edits)
    matches = match_topics(old.topic_term, fresh.topic_term, old.vocabulary, fresh.vocabulary)
    moved = {
        topic.number: int(partner) + 1
        for topic, partner, cosine in zip(old.topics, matches.partner, matches.cosine, strict=True)
        if cosine > NAME_FOLLOWS_ABOVE
    }
    unmatched = tuple(
        topic.name
        for topic in (*old.topics, *old.set_aside)
        if topic.number not in moved and marks.of(topic.number) != Marks()
    )
    same_texts = (project.fit.corpus, project.fit.text_columns) == (fit.corpus, fit.text_columns)
    return msgspec.structs.replace(fit, moved=moved, unmatched=unmatched, same_texts=same_texts)


def split(project: Project, number: int, progress: Progress = silent) -> None:
    """Divide a topic in two. A merged topic comes apart into its members."""
    from topiclab.models.split import split_topic

    result = project.result()
    if len(result.topic(number).members) > 1:
        edit(project, Unmerge(number))
        return
    progress(0.1, f"Splitting topic {number}")
    key = digest("split", result.model.id, number)
    child = project.run(
        Task(
            "model",
            key,
            TopicModel,
            lambda _: split_topic(result.model, result.prepared.matrix, number),
        )
    )
    progress(0.95, f"Splitting topic {number}")
    edit(project, Split(number, child.topics, key))


def discard_unused(project: Project) -> None:
    """Remove readings and cleanings that were tried and left: they are the bulk of a project."""
    state = project.state
    fits = [entry for entry in (*state.edits, *state.undone) if isinstance(entry, Fit)]
    needed = {state.corpus, *(fit.corpus for fit in fits), *(fit.prepared for fit in fits)}
    newest = max(project.result_path("prepared", fit.prepared).stat().st_mtime for fit in fits)
    for name in ("corpus", "prepared"):
        for path in project.area("results").glob(f"{name}-*"):
            # A newer one may be another tab's work in progress.
            if path.name.removeprefix(f"{name}-") not in needed and path.stat().st_mtime < newest:
                remove(path)
