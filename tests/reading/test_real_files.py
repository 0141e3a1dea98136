import json
import re
from collections import Counter

import pytest

from topiclab.reading.files import read_files


@pytest.mark.parametrize(
    ("name", "rows", "text"),
    [
        ("exports/embase.csv", 10, "Abstract"),
        ("exports/excel.csv", 10, "Abstract"),
        ("exports/endnote.ris", 10, "abstract"),
        ("exports/pubmed.csv", 10, "Title"),
        ("exports/qualtrics_legacy.csv", 1, "Q2"),
        ("exports/qualtrics_sample.csv", 1, "Q2"),
        ("exports/scopus.csv", 10, "Abstract"),
        ("exports/scopus.ris", 10, "abstract"),
        ("exports/wos_tab_delimited_win_utf16.txt", 50, "AB"),
        ("exports/zotero.csv", 10, "Abstract Note"),
        ("office/embase_export.xlsx", 10, "Abstract"),
        ("corpora/airline_tweets.csv", 14_640, "text"),
        ("corpora/newsgroups.csv", 18_846, "text"),
    ],
)
def test_exports(real_data, name, rows, text):
    corpus = read_files([real_data / name])
    assert (len(corpus), corpus.columns.text) == (rows, (text,))


def test_csv_spectrum(real_data):
    paths = sorted((real_data / "csv-spectrum").glob("*.csv"))
    assert paths
    for path in paths:
        expected = path.with_suffix(".json").read_bytes()
        if b"\r" not in path.read_bytes():
            # A checkout may have changed the line ends inside the cells too.
            expected = expected.replace(rb"\r\n", rb"\n")
        expected = json.loads(expected)
        assert read_files([path]).table.to_dict("records") == expected, path.name


@pytest.mark.parametrize("name", ["UDHR_english", "UDHR_russian", "GeoTopo-komprimiert"])
def test_the_words_of_a_pdf_are_in_its_transcript(real_data, name):
    truth = (real_data / "pdf-truth" / f"{name}.txt").read_text(encoding="utf-8")
    found, known = (
        Counter(re.findall(r"[^\W\d_]{4,}", text.lower()))
        for text in (read_files([real_data / "pdf" / f"{name}.pdf"]).texts[0], truth)
    )
    assert (found & known).total() > 0.95 * found.total()


def test_only_locked_scanned_and_garbled_pdfs_are_not_read(real_data):
    reports = read_files([real_data / "pdf"]).files
    assert [report.name for report in reports if report.problem or report.unread_pages] == [
        "UDHR_vietnamese.pdf",
        "libreoffice-writer-password.pdf",
        "scanned-linn.pdf",
    ]
