"""The download buttons. A file is built in the worker, and only when its button is clicked."""

import re
import secrets
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from threading import Event

import streamlit as st

from topiclab.core.errors import TopicLabError
from topiclab.core.ids import digest
from topiclab.core.memo import remembered
from topiclab.projects.comparisons import related_by
from topiclab.projects.evidence import gather
from topiclab.projects.exports import SUFFIXES, download_path, export_for_download
from topiclab.projects.files import remove
from topiclab.projects.jobs import JOBS, Job
from topiclab.projects.project import Project
from topiclab.projects.recipe import recipe_text
from topiclab.reports.csv_file import csv_bytes
from topiclab.reports.sheet_limits import workbook_notices
from topiclab.reports.tables import topics_table
from topiclab.ui.jobs import follow
from topiclab.ui.literal import literal
from topiclab.ui.messages import attempt, show_refusal
from topiclab.ui.present.board import save_changes
from topiclab.ui.slots import slot

# A workbook of more cells takes too long to wait for without progress and a way to cancel.
_QUICK_CELLS = 2_000_000
# Streamlit drops a finished download after two runs, so watching must leave time to fetch it.
_WATCH_SECONDS = 3
_LONGEST_RUN_SECONDS = 10


@dataclass(frozen=True)
class _Format:
    label: str
    suffix: str
    icon: str
    help: str


_EXCEL = _Format("Excel", ".xlsx", "table", "All your rows with their topics, and summary sheets.")
_FORMATS = (
    _Format("PowerPoint", ".pptx", "slideshow", "The ticked slides, with editable charts."),
    _Format("HTML report", ".html", "language", "One interactive file that works offline."),
    _Format("Word report", ".docx", "description", "With figures, tables and the methods section."),
    _EXCEL,
    _Format("CSV", ".csv", "csv", "All your rows with their topics."),
)
_PROJECT = _Format("Project file", ".topiclab", "folder_zip", "With models, edits and all texts.")
_RECIPE = _Format("Recipe", "-recipe.json", "receipt", "All settings and edits, to repeat them.")
_TOPICS = _Format("List of topics", "-topics.csv", "list", "Names, shares, words and stability.")


@slot()
def show_downloads(project: Project) -> None:
    result = project.result()
    corpus = result.corpus
    large = len(corpus) * (corpus.table.shape[1] + len(result.topics)) > _QUICK_CELLS

    def offer_export(each: _Format) -> bool:
        if large and each is _EXCEL:
            return _offer_large(project)
        # A click starts a page run and the download at once. The run brings the last retitling
        # or untick with it, so the download waits until that has been saved.
        saved = st.session_state.setdefault(f"_saved-for{each.suffix}", Event())
        build = partial(_built, project.folder, each.suffix, saved)
        return _offer(project, each, build, partial(attempt, _save, project, saved))

    with st.container(horizontal=True, vertical_alignment="center"):
        clicked = [offer_export(each) for each in _FORMATS]
        with st.popover("More", icon=":material/download:"):
            clicked.append(offer_export(_PROJECT))
            _offer(project, _RECIPE, lambda: recipe_text(project).encode())
            _offer(project, _TOPICS, partial(_topics_csv, project))
    with slot():
        if large and (job := _job(project.folder, _EXCEL.suffix)) and job.active:
            follow(job, "Writing the Excel file", "export")
    with slot():
        watch = _WATCH_SECONDS if any(clicked) else None
        st.fragment(_show_failures, run_every=watch)(project.folder)
    for notice in remembered(("workbook notices", corpus.id), lambda: workbook_notices(corpus)):
        st.caption(f"Excel: {literal(notice)}")


def _offer(
    project: Project,
    each: _Format,
    content: Callable[[], bytes],
    on_click: Callable[[], None] | None = None,
) -> bool:
    stem = "-".join(re.findall(r"\w+", project.state.name))[:60] or "topics"
    return st.download_button(
        each.label,
        content,
        file_name=stem + each.suffix,
        key=f"download{each.suffix}",
        help=each.help,
        on_click=on_click or "ignore",
        type="primary" if each is _FORMATS[0] else "secondary",
        icon=f":material/{each.icon}:",
    )


def _offer_large(project: Project) -> bool:
    """Two steps: one button starts the job, and another takes the file once it is there."""
    result, suffix = project.result(), _EXCEL.suffix
    key = digest(result.id, result.corpus.columns, related_by(project), gather(project).stability)
    path = download_path(project, key + suffix)
    if path.exists():
        _offer(project, _EXCEL, path.read_bytes)
    elif st.button("Prepare Excel", help=_EXCEL.help, icon=f":material/{_EXCEL.icon}:"):
        for outdated in path.parent.glob(f"[!.]*{suffix}"):
            remove(outdated)
        JOBS.submit(project.folder, ("export", suffix), key, export_for_download, path.name)
    return False


def _topics_csv(project: Project) -> bytes:
    return csv_bytes(topics_table(project.result(), gather(project).stability_shares()))


def _save(project: Project, saved: Event) -> None:
    save_changes(project)
    saved.set()


def _built(folder: Path, suffix: str, saved: Event) -> bytes:
    """Runs outside the page, when the button is clicked."""
    saved.wait(_LONGEST_RUN_SECONDS)
    # A second click must not cancel the first one's job.
    if earlier := _job(folder, suffix):
        earlier.ended.wait()
    name = secrets.token_hex(8) + suffix
    job = JOBS.submit(folder, ("export", suffix), name, export_for_download, name)
    job.ended.wait()
    saved.clear()
    if job.state != "done":
        raise TopicLabError(job.message or "The download was stopped: try again.")
    path = download_path(Project(folder), name)
    try:
        return path.read_bytes()
    finally:
        remove(path)


def _job(folder: Path, suffix: str) -> Job | None:
    return JOBS.find(folder, ("export", suffix))


def _show_failures(folder: Path) -> None:
    """The button itself says only that its download failed, and not why."""
    for suffix in SUFFIXES:
        if (job := _job(folder, suffix)) and job.state == "failed":
            show_refusal(job.message)
