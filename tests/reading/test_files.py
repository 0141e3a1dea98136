import os
import shutil

import pytest

from topiclab.core.errors import Cancelled, TopicLabError
from topiclab.core.settings.reading import FileSettings, ReadSettings
from topiclab.reading import limits
from topiclab.reading.example import write_example
from topiclab.reading.files import read_files

LETTERS = {"north/a.txt": "Snow fell.", "north/b.txt": "Ice formed.", "south/a.txt": "Sun shone."}


def test_tables_stack_by_column_name(write):
    files = {"a.csv": "Text,stars\nfine stay,5\n", "b.csv": "city,text\nRome,bad bed\n"}
    assert read_files(write(files)).table.to_dict("list") == {
        "Text": ["fine stay", "bad bed"],
        "stars": ["5", ""],
        "city": ["", "Rome"],
        "file": ["a.csv", "b.csv"],
    }


def test_files_that_name_their_text_differently_all_give_it(write):
    files = {"a.csv": "review\nfine stay\n", "b.txt": "A letter.", "c.csv": "id,why\n1,bad bed\n"}
    corpus = read_files(write(files))
    assert list(corpus.texts) == ["fine stay", "A letter.", "bad bed"]
    assert list(corpus.sources()) == ["a.csv, row 2", "b.txt", "c.csv, row 2"]
    assert "different columns" in corpus.notices[0]


def test_a_users_column_named_file_is_kept(write):
    table = read_files(write(dict.fromkeys(["a.csv", "b.csv"], "file,text\nx,some words\n"))).table
    assert (list(table["file"]), list(table["file (2)"])) == (["x", "x"], ["a.csv", "b.csv"])


def test_equal_base_names_stay_apart(write):
    corpus = read_files(write(LETTERS))
    assert list(corpus.sources()) == ["a.txt", "b.txt", "a (2).txt"]


def test_sub_folders_become_a_group(write, tmp_path):
    write(LETTERS | {".git/config": "x", "north/.DS_Store": "x", "north/~$a.docx": "x"})
    for paths in ([tmp_path], [tmp_path / "north", tmp_path / "south"]):
        corpus = read_files(paths)
        assert list(corpus.sources()) == list(LETTERS)
        assert list(corpus.table[corpus.columns.group]) == ["north", "north", "south"]


def test_archives_are_opened_like_folders(read, zipped):
    files = {f"letters/{name}": text for name, text in LETTERS.items()}
    files |= {"__MACOSX/._a.txt": "x", "letters/west.zip": zipped({"../é.txt": "Rain came."})}
    corpus = read(zipped(files), "all.zip")
    assert list(corpus.table["folder"]) == ["north", "north", "south", "west"]
    assert corpus.source(3) == "all.zip/letters/west.zip/é.txt"


@pytest.mark.parametrize(
    "names", [("a.txt", "B.TXT", "gone.txt"), ("a", "b", "gone"), (r"C:\x\a.txt", "y/b.txt", "z")]
)
def test_a_table_of_file_names_is_joined_to_the_files(write, names):
    table = "name,party,text\n{1},left,long notes on b\n{0},right,long notes on a\n{2},left,none\n"
    files = {"a.txt": "One.", "about.csv": table.format(*names), "b.txt": "Two.", "c.txt": "Three."}
    corpus = read_files(write(files))
    assert list(corpus.texts) == ["One.", "Two.", "Three."]
    assert list(corpus.table["party"]) == ["right", "left", ""]
    assert corpus.table["text (2)"][0] == "long notes on a"
    notices = " ".join(corpus.files[1].notices)
    assert "no row for “c.txt”" in notices and "row 4" in notices
    apart = ReadSettings({"about.csv": FileSettings(join_column="")})
    assert len(read_files(write(files), apart)) == 6


def test_row_numbers_that_match_a_file_by_chance_join_nothing(write):
    table = "id,text\n" + "".join(f"{n},some words\n" for n in range(9))
    assert len(read_files(write({"1.txt": "One.", "data.csv": table}))) == 10


def test_unreadable_files_are_named_and_the_rest_load(write, tmp_path):
    bad = {"old.doc": "x", "a.sav": "x", "b.zip": "x", "c.docx": "x", "d.txt": " ", "e.xyz": "x"}
    corpus = read_files([*write(bad | {"good.txt": "Fine."}), tmp_path / "gone.csv"])
    assert list(corpus.texts) == ["Fine."]
    advice = ["as .docx", "as CSV", "unpack it", "as .docx", "no text", "as CSV", "", "no such"]
    for report, words in zip(corpus.files, advice, strict=True):
        assert words in report.problem and bool(words) == bool(report.problem)


def test_when_nothing_can_be_read(write, tmp_path):
    with pytest.raises(TopicLabError, match="No files were found"):
        read_files([tmp_path])
    paths = write({"old.doc": "x", "empty.csv": ""})
    with pytest.raises(TopicLabError, match=r"“old\.doc” .*1 other file.* save it as \.docx"):
        read_files(paths)
    empty = read_files(paths, allow_empty=True)
    assert (len(empty), len(empty.files), empty.columns.text) == (0, 2, ())


def test_the_id_follows_bytes_names_and_settings_but_not_the_place(write, tmp_path):
    content = "id,text\n" + "1,some words\n" * 500
    first, edited, renamed = write(
        {"a/x.csv": content, "b/x.csv": content[:-2] + "z\n", "a/y.csv": content}
    )
    moved = shutil.copy(first, tmp_path)
    ids = [read_files([path]).id for path in (first, edited, renamed)]
    assert len({*ids, read_files([first], ReadSettings(keep_references=True)).id}) == 4
    assert read_files([moved]).id == ids[0]


def test_a_file_past_the_size_limit_is_not_read(write, monkeypatch):
    monkeypatch.setattr(limits, "FILE_BYTES", 10)
    corpus = read_files(write({"big.txt": "Far too many words.", "small.txt": "Fine."}))
    assert "limit of" in corpus.files[0].problem
    assert list(corpus.texts) == ["Fine."]


@pytest.mark.parametrize(("limit", "value"), [("FILES", 2), ("TOTAL_BYTES", 25)])
def test_too_many_files_or_bytes(write, read, zipped, monkeypatch, limit, value):
    monkeypatch.setattr(limits, limit, value)
    with pytest.raises(TopicLabError, match="than the limit"):
        read_files(write(LETTERS))
    with pytest.raises(TopicLabError, match="than the limit"):
        read(zipped(LETTERS), "all.zip")


@pytest.mark.parametrize("name", ["a.zip", "a.docx", "a.xlsx"])
def test_an_archive_that_unpacks_to_far_more_than_its_size(read, zipped, monkeypatch, name):
    monkeypatch.setattr(limits, "FREELY_PACKED_BYTES", 1000)
    with pytest.raises(TopicLabError, match="200 times its size"):
        read(zipped({"a.txt": "a" * 1_000_000}), name)


def test_archives_inside_archives(read, zipped):
    content = zipped({"a.txt": "Deep down."})
    for _ in range(limits.NESTING - 1):
        content = zipped({"in.zip": content})
    assert list(read(content, "a.zip").texts) == ["Deep down."]
    with pytest.raises(TopicLabError, match="3 archives inside each other"):
        read(zipped({"in.zip": content}), "a.zip")


def test_progress_rises_and_can_cancel(write, pdf):
    paths = write(LETTERS | {"a.pdf": pdf(["Some words."]), "b.csv": "text\nmore words\n"})
    fractions = []
    read_files(paths, progress=lambda fraction, message: fractions.append(fraction))
    assert fractions == sorted(fractions) and fractions[0] >= 0 and fractions[-1] <= 1

    def cancel(fraction, message):
        if message == "Reading rows":
            raise Cancelled

    with pytest.raises(Cancelled):
        read_files(paths, progress=cancel)


def test_the_example(tmp_path):
    corpus = read_files([write_example(tmp_path)])
    columns = corpus.columns
    assert (columns.text, columns.date, columns.group) == (("text",), "year", "party")
    assert 3000 < len(corpus) < 8000
    assert set(corpus.table["party"]) == {"Democratic", "Republican"}
    assert not corpus.texts.str.contains("[Laughter]", regex=False).any()


def test_a_folder_that_cannot_be_opened_is_reported(write, tmp_path, monkeypatch):
    write({"a.txt": "Some words.", "shut/b.txt": "Other words."})
    scandir = os.scandir

    def refusing(path):
        if os.path.basename(path) == "shut":
            raise PermissionError(13, "Permission denied", path)
        return scandir(path)

    monkeypatch.setattr(os, "scandir", refusing)
    read, shut = read_files([tmp_path]).files
    assert (read.documents, shut.name) == (1, "shut")
    assert "folder cannot be opened" in shut.problem
