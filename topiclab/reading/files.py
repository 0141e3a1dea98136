"""Files to Corpus."""

from collections.abc import Mapping, Sequence
from concurrent.futures import Executor
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

import pyarrow as pa

from topiclab.core.corpus import Corpus, FileReport
from topiclab.core.errors import TopicLabError
from topiclab.core.ids import digest
from topiclab.core.progress import Progress, part, silent
from topiclab.core.prose import counted
from topiclab.core.settings.reading import ReadSettings
from topiclab.reading.metadata import FileNames, join
from topiclab.reading.outcomes import Outcome, Reader
from topiclab.reading.parts import Document, Table
from topiclab.reading.pdf.pdfium import Locked
from topiclab.reading.roles import guess_roles
from topiclab.reading.sources import NamedFile, find_sources
from topiclab.reading.stacking import stack

_DEFAULTS = ReadSettings()
_NO_TEXT = "It holds no text: check that it is the right file."


def read_files(
    paths: Sequence[Path | NamedFile],
    settings: ReadSettings = _DEFAULTS,
    *,
    passwords: Mapping[str, str] | None = None,
    progress: Progress = silent,
    executor: Executor | None = None,
    allow_empty: bool = False,
) -> Corpus:
    """Read files, folders and archives into one corpus, and guess the roles of its columns.

    A file that cannot be read is reported in `Corpus.files`, and the rest load. When none can
    be, that is a refusal, or with `allow_empty` a corpus without rows. `passwords` are by file
    name, and each is also tried on the other locked PDFs.
    """
    with ExitStack() as archives:
        reader = Reader(find_sources(paths, archives), settings, passwords or {}, executor)
        outcomes = reader.outcomes(part(progress, 0, 0.9))
    progress(0.9, "Looking at the columns")
    metadata = _join_metadata(outcomes, settings)
    reports = tuple(map(_report, outcomes))
    parts = {
        outcome.name: outcome.value
        for outcome, report in zip(outcomes, reports, strict=True)
        if report.documents and not isinstance(outcome.value, TopicLabError)
    }
    if not parts and not allow_empty:
        raise TopicLabError(_why_nothing(reports))
    stacked = stack(parts, metadata)
    columns, notices = guess_roles(stacked)
    # The reports tell apart what the bytes and settings do not, such as a PDF left locked.
    id = digest([outcome.checksum for outcome in outcomes], settings, reports)
    return Corpus(
        id, stacked.table, stacked.origins, columns, reports, notices, stacked.descriptions
    )


def _join_metadata(outcomes: list[Outcome], settings: ReadSettings) -> list[pa.Table]:
    """The columns of the tables that describe documents. Those tables are marked as joined."""
    tables = [(o, o.value) for o in outcomes if isinstance(o.value, Table)]
    if not tables:
        return []
    files = FileNames([o.name for o in outcomes if isinstance(o.value, Document) and o.value.text])
    metadata = []
    for outcome, table in tables:
        if joined := join(table, files, settings.for_file(outcome.name).join_column):
            metadata.append(joined.cells)
            outcome.value = joined.table
    return metadata


def _report(outcome: Outcome) -> FileReport:
    value, report = outcome.value, FileReport(outcome.name, kind=outcome.kind)
    if isinstance(value, TopicLabError):
        return replace(report, problem=str(value), locked=isinstance(value, Locked))
    report = replace(report, notices=value.notices, used=value.used)
    if isinstance(value, Table):
        documents = 0 if value.used.join_column else len(value.rows)
        return replace(report, documents=documents, sheets=value.sheets, lines=value.lines)
    report = replace(report, unread_pages=value.unread_pages)
    if value.text:
        return replace(report, documents=1)
    return replace(report, problem=value.notices[0] if value.unread_pages else _NO_TEXT, notices=())


def _why_nothing(reports: Sequence[FileReport]) -> str:
    if not reports:
        return "No files were found: add a spreadsheet, PDFs or text files."
    first, *others = reports
    also = f" (nor could {counted(len(others), 'other file')})" if others else ""
    reason = first.problem[0].lower() + first.problem[1:]
    return f"“{first.name}” could not be read{also}; {reason}"
