import numpy as np
import openpyxl
import pandas as pd
import pytest
from openpyxl.utils.escape import unescape

from topiclab.projects.comparisons import comparison
from topiclab.projects.exports import export
from topiclab.reports import sheet_limits, workbook
from topiclab.reports.sheet_limits import csv_notices, workbook_notices
from topiclab.reports.workbook import write_workbook


@pytest.fixture
def written(with_columns, tmp_path):
    def write(**columns):
        write_workbook(with_columns(columns), [], tmp_path / "book.xlsx")
        return openpyxl.load_workbook(tmp_path / "book.xlsx")

    return write


def test_sheets_hold_the_projects_numbers(fitted, result, tmp_path):
    assert export(fitted, tmp_path / "book.xlsx") == ()
    sheets = pd.read_excel(
        tmp_path / "book.xlsx", sheet_name=None, engine="openpyxl", dtype={"id": str}
    )
    names = ["Documents", "Topics", "Terms", "Groups", "Group differences", "Time", "Time changes"]
    assert list(sheets) == [*names, "About"]
    assert sheets["About"]["sheet"].tolist() == names
    documents, topics, terms, groups = (sheets[name] for name in names[:4])
    assert documents["id"].tolist() == result.corpus.table["id"].tolist()
    assert topics["name"].tolist() == [topic.name for topic in result.topics]
    assert tuple(terms.loc[terms["topic"] == 2, "term"][:10]) == result.topic(2).words
    words = documents.filter(regex=r"topic_\d").mul(documents["terms_counted"], axis=0).sum()
    np.testing.assert_allclose(words / words.sum(), topics["share"], atol=1e-6)
    np.testing.assert_allclose(groups["share"], comparison(fitted).shares.value.T.ravel())


def test_text_stays_text_and_numbers_become_numbers(written):
    texts = ["=) nice", "+1 to that", "-not", "@café", "{=A1}", "http://example.org", "1e5"]
    sheet = written(said=[*texts, "-5", "0.25"], code=["12", "570306133677760513"])["Documents"]
    cells = sheet["E"][1:10]
    assert [cell.value for cell in cells] == [*texts, -5, 0.25]
    assert [cell.data_type for cell in cells] == ["s"] * 7 + ["n"] * 2
    assert not any(cell.hyperlink for cell in cells)
    assert [sheet[cell].value for cell in ("F2", "F3", "A9")] == ["12", "570306133677760513", "007"]


@pytest.mark.parametrize("cells", [["1.1", "1.10", "2"], ["1.000", "2,5", "3,75"]])
def test_a_column_stays_text_where_a_number_would_mean_something_else(written, cells):
    assert [cell.value for cell in written(own=cells)["Documents"]["E"][1:4]] == cells


def test_control_characters_survive_in_excels_own_escape(written):
    assert (
        unescape(written(said=["form\x0cfeed\x01"])["Documents"]["E2"].value) == "form\x0cfeed\x01"
    )


def test_an_overlong_cell_is_cut_and_the_cut_is_disclosed(written, with_columns):
    said = ["a" * 32_767, "b" * 40_000, "😀" * 20_000]
    book = written(said=said)
    assert [len(cell.value) for cell in book["Documents"]["E"][1:4]] == [32_767, 32_767, 16_383]
    corpus = with_columns({"said": said}).corpus
    [notice] = workbook_notices(corpus)
    assert "cut" in notice and "rows 3–4" in notice
    assert book["About"]["B"][-1].value == notice
    assert "rows 3–4" in csv_notices(corpus)[0]


def test_rows_past_the_limit_go_on_in_further_sheets(written, result, monkeypatch):
    for module in (workbook, sheet_limits):
        monkeypatch.setattr(module, "SHEET_ROWS", 151)
    book = written()
    assert book.sheetnames == ["Documents", "Documents 2", "About"]
    ids = [cell.value for name in book.sheetnames[:2] for cell in book[name]["A"][1:]]
    assert ids == result.corpus.table["id"].tolist()
    assert "further sheet" in book["About"]["B"][-1].value
