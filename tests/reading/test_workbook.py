import io
import re
import zipfile
from datetime import date, datetime

import openpyxl
import pytest

from topiclab.core.errors import TopicLabError

ANSWERS = [["id", "text"], *([n, f"answer number {n} of this survey"] for n in range(10))]


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(buffer := io.BytesIO())
    return buffer.getvalue()


def test_cells_read_as_they_show(read):
    row = ["007", 7, 0.1 + 0.2, True, date(2024, 2, 1), datetime(2024, 2, 1, 9, 30), "a_x000D_\nb"]
    corpus = read(workbook(only=[list("abcdefg"), row]), "book.xlsx")
    shown = ["007", "7", "0.3", "TRUE", "2024-02-01", "2024-02-01 09:30:00", "a\r\nb"]
    assert corpus.table.iloc[0].tolist() == shown


def test_rows_are_numbered_as_in_the_sheet(read):
    rows = [[], [], [None, "Survey"], [], *([None, *row] for row in ANSWERS)]
    corpus = read(workbook(only=rows), "book.xlsx")
    assert list(corpus.table.columns) == ["id", "text"]
    assert corpus.source(0) == "book.xlsx, row 6"


def test_the_sheet_with_the_most_text_is_read_unless_another_is_chosen(read):
    content = workbook(Empty=[], Notes=[["note"], ["Made in May"]], Answers=ANSWERS)
    report = read(content, "book.xlsx").files[0]
    assert (report.used.sheet, report.documents) == ("Answers", 10)
    assert report.sheets == ("Empty", "Notes", "Answers")
    assert list(read(content, "book.xlsx", sheet="Notes").texts) == ["Made in May"]
    with pytest.raises(TopicLabError, match="no sheet “Other”: choose “Empty”"):
        read(content, "book.xlsx", sheet="Other")


@pytest.mark.parametrize("declared", [b"A1", b"A1:Z5000"])
def test_a_sheet_that_declares_a_wrong_size(read, zipped, declared):
    archive = zipfile.ZipFile(io.BytesIO(workbook(only=ANSWERS)))
    size = b'<dimension ref="%s"' % declared
    parts = {
        n: re.sub(b'<dimension ref="[^"]*"', size, archive.read(n)) for n in archive.namelist()
    }
    assert len(read(zipped(parts), "book.xlsx")) == 10


def test_a_stray_cell_in_the_far_corner_is_refused_at_once(read):
    book = openpyxl.Workbook()
    book.active["A1"] = book.active["XFD1048576"] = "text"
    book.save(buffer := io.BytesIO())
    with pytest.raises(TopicLabError, match="delete any stray cells"):
        read(buffer.getvalue(), "book.xlsx")


def test_opendocument(read, zipped):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    rows = "".join(
        f"<table:table-row>{''.join(map(cell.format, row))}</table:table-row>" for row in ANSWERS
    )
    content = (
        '<office:document-content><office:body><office:spreadsheet><table:table table:name="One">'
        f"{rows}</table:table></office:spreadsheet></office:body></office:document-content>"
    )
    parts = {
        "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
        "META-INF/manifest.xml": "<manifest:manifest/>",
        "content.xml": content,
    }
    assert list(read(zipped(parts), "book.ods").texts) == [text for _, text in ANSWERS[1:]]


def test_a_workbook_that_is_named_csv(read):
    assert len(read(workbook(only=ANSWERS), "book.csv")) == 10


@pytest.mark.parametrize(
    ("content", "advice"),
    [
        (b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "without the password"),
        (workbook(only=ANSWERS)[:900], "damaged"),
        (workbook(only=[]), "empty"),
    ],
    ids=["locked", "cut short", "empty"],
)
def test_unreadable_workbooks(read, content, advice):
    with pytest.raises(TopicLabError, match=advice):
        read(content, "book.xlsx")
