"""Corrections of how one file is read: sheet, header row, separator, encoding and the like."""

from collections.abc import Mapping
from typing import Any

import streamlit as st

from topiclab.core.corpus import FileReport
from topiclab.core.settings.reading import FileSettings
from topiclab.projects.project import Project
from topiclab.ui import jobs
from topiclab.ui.data.rereading import file_setting, reread
from topiclab.ui.messages import attempt

_TEXT_KINDS = {"delimited", "text", "json", "citations", "html", "markdown"}
_SEPARATORS = {",": "Comma", ";": "Semicolon", "\t": "Tab", "|": "Bar", "": "None: one column"}
_SPLITS = {"file": "The whole file", "paragraphs": "A paragraph", "lines": "A line"}
_QUOTES = {False: "Enclose cells", True: "Are ordinary text"}
_HEADER_ROWS = {0: "No header"} | {row: f"Row {row}" for row in range(1, 101)}
_ENCODINGS = {
    "utf-8-sig": "Unicode (UTF-8)",
    "utf-16": "Unicode (UTF-16)",
    "cp1252": "Western (Windows-1252)",
    "mac-roman": "Western (Mac)",
    "cp850": "Western (DOS)",
    "cp1250": "Central European (Windows-1250)",
    "iso8859-2": "Central European (ISO 8859-2)",
    "cp1257": "Baltic (Windows-1257)",
    "cp1251": "Cyrillic (Windows-1251)",
    "koi8-r": "Cyrillic (KOI8-R)",
    "cp1253": "Greek (Windows-1253)",
    "cp1254": "Turkish (Windows-1254)",
    "cp1255": "Hebrew (Windows-1255)",
    "cp1256": "Arabic (Windows-1256)",
    "cp874": "Thai (Windows-874)",
    "cp1258": "Vietnamese (Windows-1258)",
    "gb18030": "Chinese, simplified (GB 18030)",
    "big5": "Chinese, traditional (Big5)",
    "cp932": "Japanese (Shift JIS)",
    "euc_jp": "Japanese (EUC-JP)",
    "cp949": "Korean (EUC-KR)",
}


def show_corrections(project: Project, report: FileReport) -> None:
    corrections = jobs.read_settings(project).files
    given, used = corrections.get(report.name, FileSettings()), report.used
    plain = report.kind == "text"
    delimited = report.kind == "delimited" or used.separator is not None
    fields: list[tuple[str, str, Mapping[Any, str]]] = []
    if len(report.sheets) > 1:
        fields.append(("sheet", "Sheet", {sheet: sheet for sheet in report.sheets}))
    if plain:
        fields.append(("split", "One document is", _SPLITS))
    if delimited or report.kind == "workbook":
        fields.append(("header_row", "Column names are in", _HEADER_ROWS))
    if delimited or (plain and given.split is None):
        fields.append(("separator", "Separator", _SEPARATORS))
    if delimited:
        fields.append(("literal_quotes", "Quotation marks", _QUOTES))
    if report.kind in _TEXT_KINDS:
        fields.append(("encoding", "Encoding", _ENCODINGS))
    if used.join_column or given.join_column is not None:
        fields.append(("join_column", "Its rows", {"": "Are documents"}))
    if not fields:
        return

    panel = st.expander(
        "Does this look wrong? Correct how the file is read",
        expanded=len(report.sheets) > 1,
        key="corrections",
        icon=":material/tune:",
        on_change="rerun",
    )
    if not panel.open:
        return
    panel.caption("What was guessed is in grey. The file is read again when you change something.")
    with panel, st.container(horizontal=True, vertical_alignment="bottom"):
        for field, label, choices in fields:
            _show_choice(project, report, field, label, choices, getattr(given, field))
        if given != FileSettings():
            others = {name: own for name, own in corrections.items() if name != report.name}
            st.button(
                "Guess again",
                icon=":material/undo:",
                type="tertiary",
                on_click=lambda: attempt(reread, project, files=others),
            )


def _show_choice(
    project: Project,
    report: FileReport,
    field: str,
    label: str,
    choices: Mapping[Any, str],
    given: object,
) -> None:
    used = getattr(report.used, field)
    guess = "Describe files" if field == "join_column" else choices.get(used, used)
    options = list(choices) if given is None else list(dict.fromkeys([*choices, given]))
    st.selectbox(
        label,
        format_func=lambda value: choices.get(value, str(value)),
        placeholder="Automatic" if guess is None else str(guess),
        width=235,
        **file_setting(project, report.name, field, options),
    )
