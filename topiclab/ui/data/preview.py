"""One file as it was read, so that a wrong guess shows at a glance."""

import numpy as np
import streamlit as st

from topiclab.core.arrays import Ints
from topiclab.core.corpus import Corpus, FileReport
from topiclab.core.prose import counted
from topiclab.projects.project import Project
from topiclab.ui.data.corrections import show_corrections

_ROWS = 50
_COLUMNS = 60
_CELL_CHARACTERS = 400
_PAGE_CHARACTERS = 6000
_MOST_CHOICES = 2000
_HEIGHT = 248


def show_preview(project: Project, rereadable: bool) -> None:
    corpus = project.corpus()
    # Tables come first, since they have the most to correct.
    files = sorted(corpus.files, key=lambda report: (bool(report.problem), report.documents == 1))
    reports = {report.name: report for report in files[:_MOST_CHOICES]}
    name = next(iter(reports))
    controls = st.container(horizontal=True, vertical_alignment="bottom")
    if len(reports) > 1:
        name = controls.selectbox("Preview", list(reports), key="previewed-file")
    report = reports[name]
    if report.documents:
        rows = np.flatnonzero((corpus.origins["file"] == name).to_numpy())
        if corpus.origins["row"].iat[rows[0]]:
            _show_rows(corpus, report, rows)
        else:
            _show_document(corpus, int(rows[0]), controls)
    if rereadable:
        show_corrections(project, report)


def _show_rows(corpus: Corpus, report: FileReport, rows: Ints) -> None:
    first = slice(rows[0], rows[0] + min(_ROWS, len(rows)))
    table, roles = corpus.table.iloc[first], corpus.columns
    leading = [name for name in (*roles.text, roles.date, roles.group) if name is not None]
    names = list(dict.fromkeys([*leading, *table.columns]))
    if len(corpus.files) > 1:
        names = [name for name in names if (table[name] != "").any()]
    shown = table[names[:_COLUMNS]].apply(lambda cells: cells.str.slice(0, _CELL_CHARACTERS))
    shown.index = corpus.origins["row"].iloc[first].rename(None)
    st.dataframe(
        shown,
        height=_HEIGHT if len(shown) > 6 else "content",
        column_config={name: st.column_config.TextColumn(width="large") for name in roles.text},
    )
    extent = f"The first {len(shown)} of " if len(rows) > len(shown) else "All "
    lines = f", from {report.lines:,} lines" if report.lines > len(rows) + 1 else ""
    hidden = f" {len(names) - _COLUMNS} more columns are not shown." * (len(names) > _COLUMNS)
    st.caption(f"{extent}{counted(len(rows), 'row')}{lines}, numbered as in the file.{hidden}")


def _show_document(corpus: Corpus, row: int, controls: st.delta_generator.DeltaGenerator) -> None:
    text = corpus.texts.iat[row] if corpus.columns.text else ""
    starts = [int(start) for start in corpus.origins["page_starts"].iat[row]] or [0]
    page = 1
    if len(starts) > 1:
        label, key = f"Page (of {len(starts):,})", f"previewed-page-{corpus.id}-{row}"
        page = controls.number_input(label, 1, len(starts), key=key, width=150)
    shown = text[starts[page - 1] : [*starts, len(text)][page]].strip()
    with st.container(border=True, height=_HEIGHT):
        if shown:
            st.text(shown[:_PAGE_CHARACTERS] + " …" * (len(shown) > _PAGE_CHARACTERS))
        else:
            st.caption("No text was taken from this page.")
