"""What became of each file, and what can be done for those that were not read whole."""

from pathlib import Path

import pandas as pd
import streamlit as st

from topiclab.core.corpus import FileReport
from topiclab.core.prose import counted, quoted
from topiclab.projects.actions import uploads
from topiclab.projects.files import remove
from topiclab.projects.project import Project
from topiclab.reading.names import Names
from topiclab.reading.pdf.ocr import ocr_languages
from topiclab.ui import jobs
from topiclab.ui.data.preview import show_preview
from topiclab.ui.data.rereading import can_reread, read_setting, reread
from topiclab.ui.literal import literal
from topiclab.ui.messages import attempt

_MOST_CARDS = 4


def show_files(project: Project) -> None:
    corpus, rereadable = project.corpus(), can_reread(project)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        st.subheader("Files", anchor=False)
        if rereadable:
            _show_removal(project)
    for notice in corpus.notices:
        st.info(literal(notice), icon=":material/info:")
    _show_statuses(corpus.files)
    pdfs = [report for report in corpus.files if report.kind == "pdf"]
    if pdfs and rereadable:
        _show_password(project, [report.name for report in pdfs if report.locked])
        _show_pdf_switches(project, sum(report.unread_pages for report in pdfs))
    if corpus.files:
        show_preview(project, rereadable)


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


def _show_removal(project: Project) -> None:
    paths, names = uploads(project), Names()
    if len(paths) < 2:
        return
    labelled = {names.free(path.stem, path.suffix): path for path in paths}
    with st.popover("Remove a file", icon=":material/delete:", type="tertiary"):
        name = st.selectbox("File to take out of this project", list(labelled))
        st.button(
            "Remove",
            disabled=bool(jobs.busy(project)),
            on_click=attempt,
            args=(_remove, project, labelled[name]),
        )


def _remove(project: Project, path: Path) -> None:
    remove(path.parent)
    # Files of the same name are numbered anew, so their corrections would go to the wrong one.
    namesakes = (path.name, f"{path.stem} (")
    corrections = project.state.read.files
    reread(project, files={n: corrections[n] for n in corrections if not n.startswith(namesakes)})


def _show_password(project: Project, locked: list[str]) -> None:
    if not locked:
        return

    def unlock() -> None:
        # Keyed by itself, so that it adds to the passwords given before. All are tried.
        password = st.session_state["pdf-password"]
        jobs.read(project, passwords={password: password})

    with (
        st.form("unlock", clear_on_submit=True),
        st.container(horizontal=True, vertical_alignment="bottom"),
    ):
        st.text_input(
            f"Password for {literal(quoted(locked, 3))}",
            type="password",
            key="pdf-password",
            autocomplete="off",
            help="The password is not saved. The text that it unlocks is saved in the project.",
        )
        st.form_submit_button(
            "Unlock", icon=":material/lock_open:", on_click=attempt, args=(unlock,)
        )


def _show_pdf_switches(project: Project, unread_pages: int) -> None:
    settings = project.state.read
    with st.container(horizontal=True, vertical_alignment="center", gap="medium"):
        st.toggle(
            "Keep reference lists",
            settings.keep_references,
            help="Left in, they tend to form topics of authors and journals.",
            **read_setting(project, "keep_references"),
        )
        st.toggle(
            "Keep headers and page numbers",
            settings.keep_running_headers,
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
            settings.ocr,
            disabled=not languages and not settings.ocr,
            help="Recognises the words in a picture of the page, at a few seconds a page."
            if languages
            else "Install the free program Tesseract, then start TopicLab again.",
            **read_setting(project, "ocr"),
        )
        if len(languages) > 1 or (languages and settings.ocr_language not in languages):
            known = settings.ocr_language in languages
            st.selectbox(
                "Language of the scans",
                languages,
                languages.index(settings.ocr_language) if known else None,
                width=180,
                **read_setting(project, "ocr_language"),
            )
