"""Writes a project as slides, a report, a spreadsheet or a project file, by the file's suffix."""

from dataclasses import replace
from pathlib import Path

from topiclab.core.errors import TopicLabError
from topiclab.core.progress import Progress, part, silent
from topiclab.projects.archive import write_archive
from topiclab.projects.evidence import gather, if_it_applies
from topiclab.projects.files import move, replacing, scratch
from topiclab.projects.project import Project
from topiclab.projects.slides import outline
from topiclab.projects.story import Story, load_story, template_path
from topiclab.projects.tasks.maps import topic_map
from topiclab.projects.tasks.scores import topic_scores
from topiclab.reports.outline import Portrait
from topiclab.reports.portraits import excerpts
from topiclab.reports.sheet_limits import csv_notices, workbook_notices
from topiclab.reports.tables import write_documents

SUFFIXES = (".pptx", ".html", ".docx", ".xlsx", ".csv", ".topiclab")
_PRESENTATIONS = SUFFIXES[:3]


def export(
    project: Project,
    path: Path,
    progress: Progress = silent,
    template: Path | None = None,
    texts: bool = True,
) -> tuple[str, ...]:
    """Write the file whole or not at all, and give notices of anything cut or left out.

    `template` is a .pptx or .potx in place of the project's own. Without `texts`, slides and
    reports hold no quotes and no documents, whatever the Present screen says.
    """
    suffix = path.suffix.lower()
    if suffix not in SUFFIXES:
        raise TopicLabError(f"Cannot write {path.name}: end its name in {', '.join(SUFFIXES)}.")
    if template and suffix != ".pptx":
        raise TopicLabError("A template is for slides: end the file's name in .pptx.")
    if not texts and suffix not in _PRESENTATIONS:
        raise TopicLabError(
            f"A {suffix} file always holds your texts: to leave them out, export "
            f"{', '.join(_PRESENTATIONS)}."
        )
    if suffix == ".topiclab":
        write_archive(project, path)
        return ()
    story = load_story(project)
    story = story if texts else replace(story, quotes=False, documents=False)
    with replacing(path) as temporary:
        # Fails now, and not after the work, if the folder is missing.
        temporary.touch()
        if suffix in _PRESENTATIONS:
            project.run(topic_scores(project))
        match suffix:
            case ".csv":
                write_documents(project.result(), temporary, progress)
                return csv_notices(project.result().corpus)
            case ".xlsx":
                return _workbook(project, temporary, progress)
            case ".html":
                return _web_report(project, story, temporary, progress)
            case ".docx":
                return _word_report(project, story, temporary, progress)
            case _:
                return _deck(
                    project, story, temporary, Path(template) if template else None, progress
                )


def export_for_download(project: Project, progress: Progress, name: str) -> None:
    """The background job behind a download. It leaves the file at `download_path`."""
    export(project, download_path(project, name), progress)


def download_path(project: Project, name: str) -> Path:
    """Inside the project, so that deleting the project removes it too."""
    return project.area("exports") / name


def _workbook(project: Project, path: Path, progress: Progress) -> tuple[str, ...]:
    from topiclab.reports.sheets import summary_sheets
    from topiclab.reports.workbook import write_workbook

    evidence = gather(project)
    with scratch(path.parent) as folder:
        folder.mkdir()
        write_workbook(evidence.result, summary_sheets(evidence), folder / path.name, progress)
        move(folder / path.name, path)
    return workbook_notices(evidence.result.corpus)


def _deck(
    project: Project, story: Story, path: Path, template: Path | None, progress: Progress
) -> tuple[str, ...]:
    from topiclab.reports.deck.slides import write_deck

    told, notices = outline(project, gather(project), story, part(progress, 0, 0.5))
    write_deck(told, path, template or template_path(project), part(progress, 0.5, 1))
    return notices


def _word_report(project: Project, story: Story, path: Path, progress: Progress) -> tuple[str, ...]:
    from topiclab.reports.word_report import write_word_report

    told, notices = outline(project, gather(project), story, part(progress, 0, 0.5))
    write_word_report(told, path, part(progress, 0.5, 1))
    return notices


def _web_report(project: Project, story: Story, path: Path, progress: Progress) -> tuple[str, ...]:
    from topiclab.figures.ldavis import ldavis_html
    from topiclab.reports.web_report import web_report

    evidence = gather(project)
    result = evidence.result
    page = if_it_applies(lambda: ldavis_html(result, project.run(topic_map(project)))) or ""
    told, notices = outline(project, evidence, story, part(progress, 0, 0.7), topic_map=bool(page))
    progress(0.7, "Writing the report")
    numbers = [s.number for s in told.sections if isinstance(s, Portrait) and story.documents]
    documents = [excerpt for number in numbers for excerpt in excerpts(result, number)]
    path.write_bytes(web_report(told, documents, page).encode())
    return notices
