import codecs
import csv
import io

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from topiclab.reports.csv_file import csv_bytes, write_csv


def rows(content):
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig"), newline="")))


def test_starts_with_a_byte_order_mark_and_keeps_accents():
    content = csv_bytes(pd.DataFrame({"café": ["naïve 猫"]}))
    assert content.startswith(codecs.BOM_UTF8)
    assert rows(content) == [["café"], ["naïve 猫"]]


@pytest.mark.parametrize("text", ["=1+1", "=) nice", "+a", "-2+3", "@user", "\t=A1", "-5\n=A1"])
def test_formulas_are_guarded_in_cells_and_headers(text):
    assert rows(csv_bytes(pd.DataFrame({text: [text]}))) == [[f"'{text}"], [f"'{text}"]]


@pytest.mark.parametrize("text", ["-5", "-0.25", "+3", "-1e-5", "-1,5", "-12%", "a=b", "007"])
def test_numbers_and_plain_text_are_left_alone(text):
    assert rows(csv_bytes(pd.DataFrame({"cell": [text]})))[1] == [text]


def test_missing_values_are_empty_and_categories_are_guarded():
    table = pd.DataFrame({"x": [-1.5, np.nan], "kind": pd.Categorical(["=a", None])})
    assert rows(csv_bytes(table))[1:] == [["-1.5", "'=a"], ["", ""]]


def test_parts_share_one_header(tmp_path):
    write_csv([pd.DataFrame({"n": [1]}), pd.DataFrame({"n": [2]})], tmp_path / "n.csv")
    assert rows((tmp_path / "n.csv").read_bytes()) == [["n"], ["1"], ["2"]]


@given(st.lists(st.text(), min_size=1, max_size=5))
def test_any_text_comes_back_but_for_the_guard(texts):
    back = rows(csv_bytes(pd.DataFrame({"n": range(len(texts)), "text": texts})))[1:]
    for text, (_, cell) in zip(texts, back, strict=True):
        assert cell in (text, f"'{text}")
        assert not cell.startswith(("=", "@"))
