"""Properties over generated files: no traceback, and every row accounted for."""

import csv
import io
import json
import random

import docx
import openpyxl
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from topiclab.core.settings.reading import FileSettings, ReadSettings
from topiclab.reading.files import read_files
from topiclab.reading.formats import SUFFIXES

PIECES = [
    "hotel",
    "café",
    "猫",
    "NA",
    "007",
    " ",
    " ",
    ", ",
    ",",
    ";",
    "\t",
    "|",
    '"',
    "\n",
    "#",
    "'",
]
cells = st.lists(st.sampled_from(PIECES), max_size=12).map("".join)
tables = st.lists(st.tuples(cells, cells), min_size=1, max_size=12).map(
    lambda rows: [[f"r{7 * number}", *row] for number, row in enumerate(rows)]
)
corrections = st.builds(
    FileSettings,
    separator=st.sampled_from([None, ",", ""]),
    header_row=st.sampled_from([None, 0, 2]),
    literal_quotes=st.booleans(),
)
HEADER = ["id", "text", "note"]


def as_delimited(rows, separator, quoting=csv.QUOTE_MINIMAL):
    csv.writer(buffer := io.StringIO(), delimiter=separator, quoting=quoting).writerows(rows)
    return buffer.getvalue()


def as_workbook(rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(buffer := io.BytesIO())
    return buffer.getvalue()


def check_accounts(corpus):
    assert sum(report.documents for report in corpus.files) == len(corpus) == len(corpus.origins)
    assert not corpus.table.isna().any(axis=None)
    assert corpus.sources().is_unique
    assert all(report.documents or report.problem for report in corpus.files)


@settings(max_examples=100)
@given(tables, st.sampled_from(",;\t|"), st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]))
def test_any_well_formed_table_comes_back_cell_for_cell(read, rows, separator, quoting):
    corpus = read("\ufeff" + as_delimited([HEADER, *rows], separator, quoting))
    assert corpus.table.to_numpy().tolist() == rows
    assert list(corpus.origins["row"]) == list(range(2, len(rows) + 2))


@settings(max_examples=30)
@given(tables)
def test_any_records_come_back_cell_for_cell(read, rows):
    records = [json.dumps(dict(zip(HEADER, row, strict=True))) for row in rows]
    for name, content in (("a.jsonl", "\n".join(records)), ("a.json", f"[{','.join(records)}]")):
        assert read(content, name).table.to_numpy().tolist() == rows


@settings(max_examples=20)
@given(tables)
def test_any_sheet_keeps_its_rows(read, rows):
    corpus = read(as_workbook([HEADER, *rows]), "a.xlsx")
    assert list(corpus.table["id"]) == [row[0] for row in rows]


@settings(max_examples=200)
@given(st.lists(cells, max_size=8).map("\n".join), st.sampled_from([".csv", ".txt"]), corrections)
def test_any_text_is_read_or_refused_for_a_known_reason(write, text, suffix, chosen):
    paths = write({f"a{suffix}": "\ufeff" + text})
    corpus = read_files(paths, ReadSettings(every_file=chosen), allow_empty=True)
    check_accounts(corpus)
    assert "could not be read" not in corpus.files[0].problem


@settings(max_examples=60)
@given(st.binary(max_size=200), st.sampled_from(sorted(SUFFIXES)))
def test_any_bytes_under_any_name(write, content, suffix):
    corpus = read_files(write({f"a{suffix}": content, "good.md": "Fine."}))
    check_accounts(corpus)
    assert corpus.texts.iat[-1] == "Fine."


@pytest.mark.parametrize("suffix", [".pdf", ".xlsx", ".docx", ".zip", ".parquet"])
def test_damaged_files_leave_the_others_whole(write, pdf, zipped, suffix):
    rows = [HEADER, *([str(n), f"some words {n}", ""] for n in range(20))]
    document = docx.Document()
    document.add_paragraph("Some words.")
    document.save(word := io.BytesIO())
    whole = {
        ".pdf": pdf(["Some words."], ["More words."], pageCompression=0),
        ".xlsx": as_workbook(rows),
        ".docx": word.getvalue(),
        ".zip": zipped({"a.csv": as_delimited(rows, ","), "b.txt": "Some words."}),
        ".parquet": pd.DataFrame(rows[1:], columns=HEADER).to_parquet(),
    }[suffix]
    chance, files = random.Random(0), {}
    for number in range(25):
        damaged = bytearray(whole if number % 5 else whole[: chance.randrange(1, len(whole))])
        for _ in range(3):
            damaged[chance.randrange(len(damaged))] = chance.randrange(256)
        files[f"{number}{suffix}"] = bytes(damaged)
    corpus = read_files(write(files | {"good.md": "Fine."}))
    check_accounts(corpus)
    assert corpus.texts.iat[-1] == "Fine."
