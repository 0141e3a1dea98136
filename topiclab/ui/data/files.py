"""What became of each file, and what can be done for those that were not read whole."""

import posixpath

import pandas as pd
import streamlit as st

from topiclab.core.corpus import FileReport
from topiclab.core.prose import counted, quoted
from topiclab.projects.project import Project
from topiclab.projects.uploads import remove_upload, uploads
from topiclab.reading.names import Names
from topiclab.reading.pdf.ocr import ocr_languages
from topiclab.reading.sources import NamedFile
from topiclab.ui import jobs
from topiclab.ui.data.preview import show_preview
from topiclab.ui.data.rereading import read_setting, reread
from topiclab.ui.literal import literal
from topiclab.ui.messages import attempt
from topiclab.ui.passwords import ask_password

_MOST_CARDS = 4


def show_files(project: Project) -> None:
    corpus, kept = project.corpus(), uploads(project)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        st.subheader("Files", anchor=False)
        if len(kept) > 1:
            _show_removal(project, kept)
    for notice in corpus.notices:
        st.info(literal(notice), icon=":material/info:")
    _show_statuses(corpus.files)
    pdfs = [report for report in corpus.files if report.kind == "pdf"]
    if pdfs and kept:
        if locked := [report.name for report in pdfs if report.locked]:
            label = f"Password for {literal(quoted(locked, 3))}"
            ask_password(label, "pdf-password", lambda: jobs.read(project))
        _show_pdf_switches(project, sum(report.unread_pages for report in pdfs))
    if corpus.files:
        show_preview(project, rereadable=bool(kept))


def _show_statuses(reports: tuple[FileReport, ...]) -> None:
    failed = [report for report in reports if report.problem]
    few = len(reports) <= _MOST_CARDS
    with st.container(border=True, gap="xsmall"):
        if not few:
            read = counted(len(reports) - len(failed), "file")
            also = f"; {len(failed):,} could not be read" if failed else ""
            st.markdown(f":green[:material/check_circle:] **{read} read**{also}")
        in_part = [report for report in reports if report.unread_pages and not report.problem]
        for report in reports if few else [*failed, *in_part][:_MOST_CARDS]:
            _show_status(report)
        if few:
            return
        everything = st.expander(
            f"All {len(reports):,} files, and what was left out of each",
            key="all-files",
            type="compact",
            on_change="rerun",
        )
        if everything.open:
            rows = [(r.name, _outcome(r), r.problem or " ".join(r.notices)) for r in reports]
            table = pd.DataFrame(rows, columns=["File", "Result", "Notes"])
            everything.dataframe(table, hide_index=True)


def _show_status(report: FileReport) -> None:
    whole = not (report.problem or report.unread_pages)
    icon = ":green[:material/check_circle:]" if whole else ":orange[:material/error:]"
    st.markdown(
        f"{icon} **{literal(report.name)}** · {literal(report.problem or _outcome(report))}"
    )
    if report.notices:
        st.caption(literal(" ".join(report.notices)))


def _outcome(report: FileReport) -> str:
    if report.problem:
        return "not read"
    return counted(report.documents, "document") if report.documents else "describes other files"


def _show_removal(project: Project, kept: list[NamedFile]) -> None:
    names = Names()
    labelled = {names.free(*posixpath.splitext(upload.name)): upload for upload in kept}
    with st.popover("Remove a file", icon=":material/delete:", type="tertiary"):
        name = st.selectbox("File to take out of this project", list(labelled))
        st.button(
            "Remove",
            disabled=bool(jobs.busy(project)),
            on_click=attempt,
            args=(_remove, project, labelled[name]),
        )


def _remove(project: Project, upload: NamedFile) -> None:
    remove_upload(upload)
    # Files of the same name are numbered anew, so their corrections would go to the wrong one.
    namesakes = (upload.name.casefold(), f"{posixpath.splitext(upload.name)[0]} (".casefold())
    corrections = project.state.read.files.items()
    others = {name: own for name, own in corrections if not name.casefold().startswith(namesakes)}
    reread(project, files=others)


def _show_pdf_switches(project: Project, unread_pages: int) -> None:
    settings = jobs.read_settings(project)
    with st.container(horizontal=True, vertical_alignment="center", gap="medium"):
        st.toggle(
            "Keep reference lists",
            help="Left in, they tend to form topics of authors and journals.",
            **read_setting(project, "keep_references"),
        )
        st.toggle(
            "Keep headers and page numbers",
            help="Lines that repeat at the top or bottom of the pages.",
            **read_setting(project, "keep_running_headers"),
        )
        if not (unread_pages or settings.ocr):
            return
        languages = ocr_languages()
        st.toggle(
            "Read scanned pages (OCR)"
            if settings.ocr
            else f"Read {counted(unread_pages, 'scanned or garbled page')} (OCR)",
            disabled=not languages and not settings.ocr,
            help="Recognises the words in a picture of the page, at a few seconds a page."
            if languages
            else "Install the free program Tesseract, then start TopicLab again.",
            **read_setting(project, "ocr"),
        )
        if len(languages) > 1 or (languages and settings.ocr_language not in languages):
            offered = list(dict.fromkeys([*languages, settings.ocr_language]))
            choice = read_setting(project, "ocr_language", offered)
            st.selectbox("Language of the scans", width=180, **choice)
