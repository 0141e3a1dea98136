import io
import json

import pandas as pd
import pytest

from topiclab.core.errors import TopicLabError

TEXTS = ["the first text", "the second text"]
RECORDS = [{"n": n, "body": text} for n, text in enumerate(TEXTS)]
FRAME = pd.DataFrame(RECORDS)


@pytest.mark.parametrize(
    "content",
    [
        json.dumps(RECORDS),
        json.dumps(RECORDS, indent=2),
        "[\n" + ",\n".join(map(json.dumps, RECORDS)) + "\n]",
        json.dumps(TEXTS, indent=0),
        json.dumps({"meta": {"tags": [1, 2, 3]}, "result": {"items": RECORDS}}),
        json.dumps({"a": TEXTS[0], "b": TEXTS[1]}),
        json.dumps({"a": RECORDS[0], "b": RECORDS[1]}),
        json.dumps(FRAME.to_dict("list")),
        *(FRAME.to_json(orient=orient) for orient in ("columns", "index", "split", "table")),
        FRAME.to_json(orient="records", lines=True),
    ],
)
def test_records_are_found_however_they_are_wrapped(read, content):
    assert list(read(content, "data.json").texts) == TEXTS


def test_one_record_is_one_document(read):
    record = {"title": "A title", "text": TEXTS[0], "tags": ["a", "b"]}
    assert list(read(json.dumps(record), "data.json").texts) == TEXTS[:1]


def test_values_are_kept_as_written(read):
    content = (
        '{"id": 12345678901234567890, "x": 1.50, "user": {"tags": ["a", "b"]}, "text": null}\n'
        '{"text": "cut \\ud83d"}\n'
    )
    assert read(content, "data.jsonl").table.to_dict("list") == {
        "id": ["12345678901234567890", ""],
        "x": ["1.50", ""],
        "user.tags": ["a; b", ""],
        "text": ["", "cut "],
    }


def test_a_broken_line_keeps_its_place(read):
    corpus = read('{"text": "one here"}\n\n{"text": "bro\n{"text": "two here"}\n', "data.jsonl")
    assert list(corpus.texts) == ["one here", "", "two here"]
    assert list(corpus.origins["row"]) == [1, 3, 4]
    assert "(line 3)" in corpus.files[0].notices[0]


def test_broken_json_names_the_place(read):
    with pytest.raises(TopicLabError, match="line 2, column 11"):
        read('[\n {"text": oops}]', "data.json")


def test_parquet(read):
    frame = FRAME.assign(
        n=[1.0, None], day=pd.to_datetime(["2024-01-02", None]), kind=pd.Categorical(["a", None])
    )
    frame.set_axis([7, 3]).to_parquet(buffer := io.BytesIO())
    assert read(buffer.getvalue(), "data.parquet").table.to_dict("list") == {
        "n": ["1", ""],
        "body": TEXTS,
        "day": ["2024-01-02", ""],
        "kind": ["a", ""],
    }


@pytest.mark.parametrize(
    ("name", "content"),
    [
        (
            "refs.ris",
            "TY  - JOUR\nAU  - Doe, J.\nAU  - Roe, R.\nAB  - the first\ntext\nPY  - 2020\n"
            "ER  - \n\nTY  - JOUR\nN2  - the second text\nY1  - 2021///\n",
        ),
        (
            "savedrecs.txt",
            "FN Web of Science\nVR 1.0\nPT J\nAU Doe, J.\n   Roe, R.\nAB the first\n   text\n"
            "PY 2020\nER\n\nPT J\nAB the second text\nPY 2021\nER\n\nEF",
        ),
        (
            "pubmed.nbib",
            "PMID- 1\nAU  - Doe, J.\nAU  - Roe, R.\nAB  - the first\n      text\nDP  - 2020 Feb\n\n"
            "PMID- 2\nAB  - the second text\nDP  - 2021\n",
        ),
    ],
)
def test_tagged_citations(read, name, content):
    corpus = read(content, name)
    assert list(corpus.texts) == TEXTS
    assert corpus.table["authors"][0] == "Doe, J.; Roe, R."
    assert list(corpus.table[corpus.columns.date].str[:4]) == ["2020", "2021"]


@pytest.mark.parametrize("items", [[*RECORDS, RECORDS[0]], [*TEXTS, TEXTS[0]]])
def test_lists_of_one_shape_are_all_read(read, items):
    corpus = read(json.dumps({"train": items[:2], "test": items[2:]}), "data.json")
    assert list(corpus.texts) == [*TEXTS, TEXTS[0]]
    assert list(corpus.table["key"]) == ["train", "train", "test"]


@pytest.mark.parametrize(
    "content", [{"posts": RECORDS, "users": [{"name": "a"}]}, {"posts": TEXTS, "labels": ["good"]}]
)
def test_lists_that_describe_the_records_are_not_read(read, content):
    assert list(read(json.dumps(content), "data.json").texts) == TEXTS


def test_a_list_of_records_that_is_not_read_is_named(read):
    content = {"forum": {"posts": RECORDS}, "replies": [{"body": "So do I."}], "tags": ["a"]}
    (report,) = read(json.dumps(content), "data.json").files
    assert report.notices == ("Read the records in “forum.posts”, and not those in “replies”.",)


def test_a_list_called_data_is_read_with_those_of_its_shape(read):
    corpus = read(json.dumps({"data": RECORDS, "more": RECORDS[:1]}), "data.json")
    assert list(corpus.texts) == [*TEXTS, TEXTS[0]]
