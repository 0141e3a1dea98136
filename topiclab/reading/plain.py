"""A plain text file: a table in disguise, one text on each line, or one document."""

import re
from dataclasses import replace
from statistics import median

import numpy as np
import pyarrow as pa

from topiclab.core.progress import Progress
from topiclab.core.prose import counted
from topiclab.core.settings.reading import FileSettings, Split
from topiclab.reading.decoding import Encoded
from topiclab.reading.guesses import names_text
from topiclab.reading.parts import TEXT_COLUMN, Document, Table, text_array
from topiclab.reading.pasted import is_pasted
from topiclab.reading.tables.citations import holds_citations, read_citations
from topiclab.reading.tables.delimited import head_lines, read_delimited
from topiclab.reading.tables.dialect import first_rows, guess_dialect
from topiclab.reading.tables.header import find_header, is_plain_header

_PARAGRAPH = re.compile(r"(?:^[^\S\n]*\S.*\n?)+", re.MULTILINE)
_SENTENCE_ENDS = tuple(".!?;:,\"'”’)。！？؟।")
_MANY_LINES = 200
_FEW_FILES = 10


def read_plain(
    file: Encoded, name: str, settings: FileSettings, texts: int, progress: Progress
) -> Table | Document:
    """`texts` counts the files that may each be one document, this one among them."""
    texts = 1 if is_pasted(name) else texts
    lines = head_lines(file)
    if settings.split is None:
        if holds_citations("".join(lines[:40]).replace("\r", "")):
            return read_citations(file)
        if settings.separator is not None or _is_table(lines, texts):
            return read_delimited(file, settings, progress)
    split = settings.split or _guess_split(lines, is_pasted(name), texts)
    used = FileSettings(encoding=file.encoding, split=split)
    text = file.text()
    if split == "file" or not text.strip():
        return Document(text.strip(), notices=file.notices, used=used)
    table = _paragraphs(text) if split == "paragraphs" else _lines(text)
    notice = f"Read as {counted(len(table.rows), 'document')}, one for each {split[:-1]}."
    return replace(table, notices=(*file.notices, notice), used=used)


def _is_table(lines: list[str], texts: int) -> bool:
    start, alone = [line for line in lines[:20] if line.strip()], texts == 1
    if len(start) < 2:
        return False
    cells = re.split(r'[\t,;|"]+', start[0].strip(), maxsplit=200)
    if texts > _FEW_FILES and (len(cells) < 2 or not any(map(_names_column, cells))):
        return False
    dialect = guess_dialect(lines, 0.9)
    if not dialect.separator:
        return False
    rows = first_rows(lines, dialect)
    header = find_header(rows)
    if header.row and is_plain_header(header.cells):
        return alone or len(header.cells) > 2 or any(map(names_text, header.cells))
    # Among documents, "speaker, tab, words" is a transcript rather than a table.
    return (alone and dialect.separator in "\t|") or len(header.cells) > 5


def _guess_split(lines: list[str], pasted: bool, texts: int) -> Split:
    if texts > _FEW_FILES:
        return "file"
    body = "".join(lines).strip().splitlines()
    filled = [line.strip() for line in body if line.strip()]
    if len(filled) < 2:
        return "file"
    if len(filled) < 0.8 * len(body):
        return "paragraphs" if pasted else "file"
    if _is_wrapped(filled):
        return "paragraphs" if pasted and len(filled) < len(body) else "file"
    if pasted:
        return "lines"
    usual = median(map(len, filled))
    if texts > 1:
        return "lines" if len(filled) >= _MANY_LINES and usual < 300 else "file"
    titled = len(filled[0]) < usual / 2 and not filled[0].endswith(_SENTENCE_ENDS)
    essay = len(filled) < _MANY_LINES and usual > 100 and titled and not _names_column(filled[0])
    return "file" if essay else "lines"


def _is_wrapped(lines: list[str]) -> bool:
    """Whether lines were broken at a margin, in the middle of sentences."""
    margin = np.quantile([len(line) for line in lines], 0.9)
    broken = sum(len(line) > 0.85 * margin and not line.endswith(_SENTENCE_ENDS) for line in lines)
    sentences = sum(bool(re.search(r"[.!?] +[^\Wa-z]|。.|[.!?。]$", line)) for line in lines)
    return bool(30 <= margin <= 130 and broken > 0.4 * len(lines) and sentences > 0.15 * len(lines))


def _names_column(line: str) -> bool:
    return len(line.split()) == 1 and names_text(line.strip(), whole=True)


def _lines(text: str) -> Table:
    lines = text.rstrip().split("\n")
    rows = np.flatnonzero([bool(line.strip()) for line in lines])
    name = TEXT_COLUMN
    if len(rows) > 1 and _names_column(lines[rows[0]]):
        name, rows = lines[rows[0]].strip(), rows[1:]
    return Table(pa.table({name: text_array([lines[row] for row in rows])}), rows + 1)


def _paragraphs(text: str) -> Table:
    """Each is numbered by the line on which it starts."""
    paragraphs, rows = [], []
    line, position = 1, 0
    for found in _PARAGRAPH.finditer(text):
        line += text.count("\n", position, found.start())
        position = found.start()
        paragraphs.append(found[0].strip())
        rows.append(line)
    return Table(pa.table({TEXT_COLUMN: text_array(paragraphs)}), np.array(rows))
