"""The download buttons. A file is built in the worker, and only when its button is clicked."""

import re
import secrets
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import streamlit as st

from topiclab.core.errors import TopicLabError
from topiclab.core.ids import digest
from topiclab.core.memo import remembered
from topiclab.projects.comparisons import related_by
from topiclab.projects.evidence import gather
from topiclab.projects.exports import download_path, export_for_download
from topiclab.projects.files import remove
from topiclab.projects.jobs import JOBS
from topiclab.projects.project import Project
from topiclab.projects.recipe import recipe_text
from topiclab.reports.csv_file import csv_bytes
from topiclab.reports.sheet_limits import workbook_notices
from topiclab.reports.tables import topics_table
from topiclab.ui.jobs import follow
from topiclab.ui.literal import literal
from topiclab.ui.messages import show_refusal

# A workbook of more cells takes too long to wait for without progress and a way to cancel.
_QUICK_CELLS = 2_000_000


@dataclass(frozen=True)
class _Format:
    label: str
    suffix: str
    icon: str
    help: str


_FORMATS = (
    _Format("PowerPoint", ".pptx", "slideshow", "The ticked slides, with editable charts."),
    _Format("HTML report", ".html", "language", "One interactive file that works offline."),
    _Format("Word report", ".docx", "description", "With figures, tables and the methods section."),
    _Format("Excel", ".xlsx", "table", "All your rows with their topics, and summary sheets."),
    _Format("CSV", ".csv", "csv", "All your rows with their topics."),
)
_PROJECT = _Format(
    "Project file", ".topiclab", "folder_zip", "Opens elsewhere; holds all your texts."
)


def show_downloads(project: Project) -> None:
    result = project.result()
    corpus = result.corpus
    large = len(corpus) * (corpus.table.shape[1] + len(result.topics)) > _QUICK_CELLS
    with st.container(horizontal=True, vertical_alignment="center"):
        for each in _FORMATS:
            if large and each.suffix == ".xlsx":
                _offer_large(project, each)
            else:
                _offer(project, each, partial(_built, project, each.suffix))
        with st.popover("More", icon=":material/download:"):
            _show_more(project)
    for slot in (*_FORMATS, _PROJECT):
        job = JOBS.find(project.folder, ("export", slot.suffix))
        if job and job.state == "failed":
            show_refusal(job.message)
        elif job and job.active and large and slot.suffix == ".xlsx":
            follow(job, "Writing the Excel file", "export")
    for notice in remembered(("workbook notices", corpus.id), lambda: workbook_notices(corpus)):
        st.caption(f"Excel: {literal(notice)}")


def _show_more(project: Project) -> None:
    def topics() -> bytes:
        return csv_bytes(topics_table(project.result(), gather(project).stability_shares()))

    listing = _Format(
        "List of topics", "-topics.csv", "list", "Names, shares, words and stability."
    )
    recipe = _Format("Recipe", "-recipe.json", "receipt", "All settings and edits, to repeat them.")
    _offer(project, _PROJECT, partial(_built, project, _PROJECT.suffix))
    _offer(project, recipe, lambda: recipe_text(project).encode())
    _offer(project, listing, topics)


def _offer(project: Project, each: _Format, content: Callable[[], bytes]) -> None:
    stem = "-".join(re.findall(r"\w+", project.state.name))[:60] or "topics"
    st.download_button(
        each.label,
        content,
        file_name=stem + each.suffix,
        key=f"download{each.suffix}",
        help=each.help,
        on_click="ignore",
        type="primary" if each is _FORMATS[0] else "secondary",
        icon=f":material/{each.icon}:",
    )


def _built(project: Project, suffix: str) -> bytes:
    """Runs outside the page, when the button is clicked."""
    name = secrets.token_hex(8) + suffix
    # A second click must not cancel the first one's job.
    if earlier := JOBS.find(project.folder, ("export", suffix)):
        earlier.ended.wait()
    job = JOBS.submit(project.folder, ("export", suffix), name, export_for_download, name)
    job.ended.wait()
    if job.state != "done":
        raise TopicLabError(job.message or "The download was stopped: try again.")
    path = download_path(project, name)
    try:
        return path.read_bytes()
    finally:
        remove(path)


def _offer_large(project: Project, each: _Format) -> None:
    """Two steps: one button starts the job, and another takes the file once it is there."""
    result = project.result()
    key = digest(result.id, result.corpus.columns, related_by(project), gather(project).stability)
    path = download_path(project, key + each.suffix)
    if path.exists():
        _offer(project, each, path.read_bytes)
    elif st.button(f"Prepare {each.label}", help=each.help, icon=f":material/{each.icon}:"):
        for outdated in path.parent.glob(f"[!.]*{each.suffix}"):
            remove(outdated)
        JOBS.submit(project.folder, ("export", each.suffix), key, export_for_download, path.name)
