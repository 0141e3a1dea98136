"""Reading a project's own files, and keeping what was read."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from topiclab.core.corpus import Corpus, FileReport
from topiclab.core.errors import TopicLabError
from topiclab.core.progress import Progress, part, silent
from topiclab.core.prose import quoted
from topiclab.core.settings.reading import Columns, ReadSettings
from topiclab.projects.pools import process_pool
from topiclab.projects.project import Project
from topiclab.projects.state import ProjectState
from topiclab.projects.task import Task
from topiclab.projects.uploads import uploads

PASSWORD_AGAIN = "Passwords are never saved, so enter it again. Until then no document changes."


@dataclass(frozen=True)
class _Earlier:
    """The small fields of the last reading's `Corpus`, which spare loading its table."""

    columns: Columns = field(default_factory=Columns)
    files: tuple[FileReport, ...] = ()


def _earlier(project: Project) -> _Earlier:
    key = project.state.corpus
    return project.kept("corpus", key, _Earlier) if key else _Earlier()


def read(
    project: Project,
    settings: ReadSettings | None = None,
    passwords: Mapping[str, str] | None = None,
    progress: Progress = silent,
) -> None:
    """Read the uploads. New `settings` become the project's only together with their documents."""
    from topiclab.reading.files import read_files

    if not (files := uploads(project)):
        raise TopicLabError(
            "This project does not hold its original files: to read them differently, start a new "
            "project from them."
        )
    settings = settings or project.state.read
    with process_pool() as executor:
        corpus = read_files(
            files,
            settings,
            passwords=passwords,
            progress=part(progress, 0, 0.9),
            executor=executor,
            allow_empty=True,
        )
    _check_still_unlocked(project, corpus)
    progress(0.9, "Saving the documents")
    keep_corpus(project, corpus, settings)


def _check_still_unlocked(project: Project, corpus: Corpus) -> None:
    had_text = {report.name for report in _earlier(project).files if report.documents}
    if lost := [file.name for file in corpus.files if file.locked and file.name in had_text]:
        raise TopicLabError(
            f"Reading the files again needs the password of {quoted(lost, 3)}. {PASSWORD_AGAIN}"
        )


def keep_corpus(project: Project, corpus: Corpus, settings: ReadSettings | None = None) -> None:
    """Store a reading, which was made with `settings` or else with the project's."""
    guessed = _earlier(project).columns
    project.run(Task("corpus", corpus.id, Corpus, lambda _: corpus))

    def step(state: ProjectState) -> ProjectState:
        columns = _columns(corpus, state.columns, guessed)
        return replace(state, corpus=corpus.id, columns=columns, read=settings or state.read)

    project.change(step)


def _columns(corpus: Corpus, chosen: Columns, guessed: Columns) -> Columns:
    """The new guesses, but for the roles that the user gave to columns that still exist."""
    columns, known = corpus.columns, {None, *corpus.table}
    if chosen.text != guessed.text and known.issuperset(chosen.text):
        columns = replace(columns, text=chosen.text)
    if chosen.group != guessed.group and chosen.group in known:
        columns = replace(columns, group=chosen.group)
    answered = chosen.date != guessed.date or chosen.day_first is not None
    if answered and chosen.date in known:
        columns = replace(columns, date=chosen.date, day_first=chosen.day_first)
    return columns
