"""CSV, TSV and their kin."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

import pyarrow as pa
import pyarrow.compute as pc
from pyarrow import csv

from topiclab.core.errors import TopicLabError
from topiclab.core.progress import Progress
from topiclab.core.prose import numbered
from topiclab.core.settings.reading import FileSettings
from topiclab.reading import limits
from topiclab.reading.decoding import Encoded
from topiclab.reading.parts import EMPTY_FILE, Row, Table, grid
from topiclab.reading.tables.body import table_under
from topiclab.reading.tables.dialect import first_rows, guess_dialect, has_spaced_cells
from topiclab.reading.tables.header import Header, find_header
from topiclab.reading.tables.splitting import Dialect, Fitter, Splitter

_HEAD_CHARACTERS = 500_000
_BLOCK_BYTES = 16 * 2**20
_NAMES_A_NUMBER = re.compile(r"(?i).*id|#|n[or]?\.?|.*num(?:ber)?|index|row|rank|case")


def head_lines(file: Encoded) -> list[str]:
    return file.stream().readlines(_HEAD_CHARACTERS)


def read_delimited(file: Encoded, settings: FileSettings, progress: Progress) -> Table:
    if len(settings.separator or "") > 1 or settings.separator in ('"', "\n", "\r"):
        raise TopicLabError("The separator must be one character, such as a comma or a tab.")
    lines = head_lines(file)
    if not any(line.strip(' \t\r\n,;|"') for line in lines):
        raise TopicLabError(EMPTY_FILE)
    dialect = guess_dialect(lines, 0.5, settings.separator)
    dialect = replace(dialect, literal_quotes=bool(settings.literal_quotes))
    head = first_rows(lines, dialect)
    header = find_header(head, settings.header_row)
    fitter = _fitter(header, head[header.end :], dialect)
    limits.check_columns(fitter.width)
    if fitter.width == len(header.cells) + 1 and _has_row_names(header, head[header.end :]):
        header = replace(header, cells=["", *header.cells])

    splitter = Splitter(dialect)
    large = len(file.content) > 2 * _HEAD_CHARACTERS
    if large and (columns := _regular_columns(file, dialect, head, progress)):
        columns = [column[header.end :] for column in columns]
    else:
        rows = islice(splitter.rows(_lines(file, progress)), header.end, None)
        columns = grid(fitter.rows(rows, header.end + 1), fitter.width)
    table = table_under(header, columns)
    used = replace(
        table.used,
        encoding=file.encoding,
        separator=dialect.separator,
        literal_quotes=dialect.literal_quotes,
    )
    notices = (*file.notices, *table.notices, *_mended(splitter, fitter))
    return replace(table, notices=notices, used=used, lines=splitter.lines)


def _fitter(header: Header, body: list[Row], dialect: Dialect) -> Fitter:
    body = [row for row in body if any(row)]
    usual = Counter(map(len, body)).most_common(1)[0][0] if body else 0
    width = len(header.cells) if header.row else usual
    alike = [row for row in body if len(row) == usual]
    in_prose = any(map(has_spaced_cells, alike))
    if usual > width and len(alike) > max(2, 0.9 * len(body)) and not in_prose:
        width = usual
    width = max(width, 1)
    even = [row for row in body if len(row) == width] or body
    sizes = [sum(len(row[place]) for row in even if len(row) > place) for place in range(width)]
    return Fitter(width, dialect.delimiter, sizes.index(max(sizes)))


def _has_row_names(header: Header, body: list[Row]) -> bool:
    """R numbers the rows, and writes no header cell for those numbers."""
    counted = all(row[:1] == [str(number)] and row[-1] for number, row in enumerate(body[:9], 1))
    return counted and any(header.cells) and not _NAMES_A_NUMBER.fullmatch(header.cells[0])


def _lines(file: Encoded, progress: Progress) -> Iterator[str]:
    stream = file.stream()
    while lines := stream.readlines(_HEAD_CHARACTERS):
        progress(stream.buffer.tell() / len(file.content), "Reading rows")
        yield from lines


def _regular_columns(
    file: Encoded, dialect: Dialect, head: list[Row], progress: Progress
) -> list[pa.ChunkedArray]:
    """A file with nothing to mend, read by Arrow at many times the speed; else no columns."""
    width = len(head[0])
    splitter = Splitter(dialect)
    regular = all(len(row) in (0, width) for row in islice(splitter.rows(file.stream()), len(head)))
    if not regular or not width or dialect.spaced or splitter.strays or splitter.doubtful:
        return []
    names = [str(place) for place in range(width)]
    encoding = file.encoding.removesuffix("-sig")
    batches, size = [], 0
    try:
        for batch in csv.open_csv(
            pa.BufferReader(file.content),
            csv.ReadOptions(column_names=names, encoding=encoding, block_size=_BLOCK_BYTES),
            csv.ParseOptions(
                delimiter=dialect.delimiter,
                quote_char=not dialect.literal_quotes and '"',
                newlines_in_values=True,
                ignore_empty_lines=False,
            ),
            csv.ConvertOptions(column_types=dict.fromkeys(names, pa.large_string())),
        ):
            batches.append(batch)
            size += batch.nbytes
            progress(min(size / len(file.content), 1), "Reading rows")
    except ValueError:
        return []
    columns: list[pa.ChunkedArray] = pa.Table.from_batches(batches).columns
    # Line breaks in cells show a writer that quotes properly, if they come early. If they only
    # come late, they may be a stray quotation mark's doing.
    if splitter.lines == len(head) and any(
        pc.any(pc.match_substring_regex(column, r"[\r\n]")).as_py() for column in columns
    ):
        return []
    return columns


def _mended(splitter: Splitter, fitter: Fitter) -> Iterator[str]:
    if splitter.strays:
        yield f"Stray quotation marks were kept as text ({numbered('row', splitter.strays)})."
    if splitter.doubtful:
        yield (
            f"Quotation marks join lines that look like rows ({numbered('row', splitter.doubtful)})"
            ": if they are rows, treat quotation marks as ordinary text."
        )
    if fitter.short:
        yield f"Missing cells were left empty ({numbered('row', fitter.short)})."
    if fitter.long:
        yield f"Surplus cells were joined to the longest column ({numbered('row', fitter.long)})."
