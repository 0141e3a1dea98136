import json
import os
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest

from topiclab import api
from topiclab.cli import main

SPORT = "goal match striker keeper league referee stadium penalty"
COOKING = "flour butter oven recipe sugar dough baking saucepan"


def table(path):
    assert path.read_bytes().startswith(b"\xef\xbb\xbf")
    return pd.read_csv(path, dtype=str, keep_default_na=False)


def run(*arguments):
    return main([str(argument) for argument in arguments])


def drawn(words, count):
    rng = np.random.default_rng(0)
    return [" ".join(rng.choice(words.split(), 12)) for _ in range(count)]


@pytest.fixture
def survey(tmp_path):
    texts = [SPORT, "", "and the of it", COOKING, *drawn(SPORT, 12), *drawn(COOKING, 12)]
    ids = [f"{row:03}" for row in range(len(texts))]
    pd.DataFrame({"id": ids, "topic": "mine", "answer": texts}).to_csv(
        tmp_path / "s.csv", index=False
    )
    return tmp_path / "s.csv"


def test_read_prints_a_line_for_each_row(survey, capsys):
    assert run("read", survey) == 0
    lines = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert len(lines) == 28
    assert lines[:2] == [
        {"text": SPORT, "source": "s.csv, row 2"},
        {"text": "", "source": "s.csv, row 3"},
    ]


def test_fit_gives_every_row_back_with_a_topic_or_a_reason(survey, tmp_path, capsys):
    assert run("fit", survey, "--topics", 2, "--out", tmp_path / "out") == 0
    assert capsys.readouterr().out == ""
    documents, topics = (
        table(tmp_path / "out" / f"{name}.csv") for name in ("documents", "topics")
    )
    assert list(topics) == ["topic", "name", "share", "words", "stability"]
    assert list(documents["id"]) == [f"{row:03}" for row in range(28)]
    assert set(documents.iloc[:, 1]) == {"mine"}
    ours = documents.iloc[:, 3]
    assert (
        list(documents["excluded"].ne(""))
        == list(ours.eq(""))
        == [False, True, True] + [False] * 25
    )
    cooking = topics.set_index("topic").loc[ours[3], "words"]
    assert "oven" in cooking.split(", ")[:8]
    assert ours[0] != ours[3]


def test_the_default_number_of_topics_is_the_suggestion(planted_csv, tmp_path):
    assert run("fit", planted_csv, "--out", tmp_path / "out") == 0
    topics = table(tmp_path / "out" / "topics.csv")
    assert list(topics["topic"]) == ["1", "2", "3", "4"]
    assert topics["stability"].astype(float).min() >= 0.8


def test_apply_places_new_documents(survey, tmp_path):
    run("fit", survey, "--topics", 2, "--out", tmp_path / "out")
    study = api.load(tmp_path / "out")
    study.rename(int(study.result.main_topic[3]), "Cooking")
    new = pd.DataFrame(
        {"note": ["a long note " * 9] * 2, "answer": ["butter in the oven", "xylophone"]}
    )
    new.to_csv(tmp_path / "new.csv", index=False)
    assert (
        run("apply", tmp_path / "out", tmp_path / "new.csv", "--out", tmp_path / "placed.csv") == 0
    )
    placed = table(tmp_path / "placed.csv")
    assert list(placed["topic_name"]) == ["Cooking", ""]
    assert placed["excluded"][1] != ""


def test_two_fresh_processes_on_different_cores_write_the_same_files(planted_csv, tmp_path):
    for name, threads in (("one", "1"), ("three", "3")):
        limits = dict.fromkeys(
            ("LOKY_MAX_CPU_COUNT", "OMP_NUM_THREADS", "NUMBA_NUM_THREADS"), threads
        )
        command = ["-m", "topiclab", "fit", planted_csv, "--topics", "5", "--out", tmp_path / name]
        subprocess.run([sys.executable, *command], env=os.environ | limits, check=True)
    for name in ("documents.csv", "topics.csv"):
        assert (tmp_path / "one" / name).read_bytes() == (tmp_path / "three" / name).read_bytes()


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        ("", [], "empty"),
        ("a,b\n1,2\n3,4\n", [], "text"),
        (f"text\n{SPORT}\n", [], "document"),
        ("text\n" + f"{SPORT}\n" * 20, [], "same|identical"),
        (f"text\n{SPORT}\n{COOKING}\n{SPORT} oven\n", ["--topics", 9], "topics"),
        (f"text\n{SPORT}\n", ["--text", "answer"], "answer"),
        (f"text\n{SPORT}\n", ["--model", "magic"], "magic"),
        (f"text\n{SPORT}\n{COOKING}\n{SPORT} oven\n", ["--language", "klingon"], "klingon"),
        (f"text\n{SPORT}\n{COOKING}\n{SPORT} oven\n", ["--topics", 0], "topics"),
    ],
    ids=[
        "empty",
        "no-text",
        "one",
        "identical",
        "too-many",
        "column",
        "method",
        "language",
        "none",
    ],
)
def test_bad_input_gets_one_sentence_and_leaves_nothing(
    tmp_path, capsys, content, options, message
):
    (tmp_path / "bad.csv").write_text(content)
    assert run("fit", tmp_path / "bad.csv", "--out", tmp_path / "out", *options) == 1
    refusal = capsys.readouterr().err.splitlines()[-1]
    assert any(word in refusal for word in message.split("|")), refusal
    assert refusal.endswith(".")
    assert not (tmp_path / "out").exists()


def test_a_broken_file_is_named_and_the_good_ones_load(survey, tmp_path, capsys):
    (tmp_path / "broken.pdf").write_bytes(b"%PDF-1.7 and nothing else")
    assert run("read", survey, tmp_path / "broken.pdf") == 0
    printed = capsys.readouterr()
    assert SPORT in printed.out
    assert "broken.pdf" in printed.err


def test_a_wrong_option_is_one_line_and_status_two(survey, capsys):
    with pytest.raises(SystemExit, match="2"):
        run("fit", survey, "--out", "unused", "--topics", "many")
    assert len(capsys.readouterr().err.splitlines()) == 1


def test_fit_replaces_a_plain_project_but_never_edits_or_the_users_files(survey, tmp_path, capsys):
    out = tmp_path / "out"
    assert run("fit", survey, "--topics", 2, "--out", out) == 0
    assert run("fit", survey, "--topics", 99, "--out", out) == 1
    assert len(api.load(out).topics) == 2
    assert run("fit", survey, "--topics", 3, "--out", out) == 0
    api.load(out).rename(3, "Mine")
    assert run("fit", survey, "--topics", 2, "--out", out) == 1
    assert api.load(out).result.topic(3).name == "Mine"
    (tmp_path / "topics.csv").write_text("my own list")
    assert run("fit", survey, "--topics", 2, "--out", tmp_path) == 1
    assert (tmp_path / "topics.csv").read_text() == "my own list"


def test_a_project_file_is_exported_and_used(fitted, planted_csv, tmp_path):
    assert run("export", fitted.folder, "--out", tmp_path / "p.topiclab") == 0
    assert run("apply", tmp_path / "p.topiclab", planted_csv, "--out", tmp_path / "a.csv") == 0
    again, first = table(tmp_path / "a.csv"), table(fitted.folder / "documents.csv")
    assert (again["topic"] == first["topic"]).mean() > 0.97


@pytest.mark.parametrize("command", ["open", "export"])
def test_a_folder_that_is_no_project_is_refused(tmp_path, capsys, command):
    out = ["--out", tmp_path / "x.csv"] if command == "export" else []
    assert run(command, tmp_path, *out) == 1
    assert "no TopicLab project" in capsys.readouterr().err


def test_a_pattern_is_expanded_unless_a_file_has_that_name(tmp_path, capsys):
    for name in ("b.txt", "a.txt", "[a].txt"):
        (tmp_path / name).write_text(f"{SPORT} {name}", encoding="utf-8")
    assert run("read", tmp_path / "?.txt", tmp_path / "[a].txt") == 0
    texts = [json.loads(line)["text"] for line in capsys.readouterr().out.splitlines()]
    assert [text.split()[-1] for text in texts] == ["a.txt", "b.txt", "[a].txt"]
