"""Past the real limits, the refusal comes before the content is read."""

import tracemalloc
import zipfile

import pytest

from topiclab.core.errors import TopicLabError
from topiclab.reading.files import read_files

MEMORY_CAP = 64 * 2**20


def oversized(path):
    with path.open("wb") as file:
        file.truncate(3 * 10**9)


def bomb(path):
    name = "word/document.xml" if path.suffix == ".docx" else "a.txt"
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, b"a" * (200 * 2**20))


@pytest.mark.parametrize(
    ("name", "make"), [("a.csv", oversized), ("a.zip", bomb), ("a.docx", bomb), ("a.xlsx", bomb)]
)
def test_a_refusal_takes_little_memory(tmp_path, name, make):
    make(tmp_path / name)
    tracemalloc.start()
    try:
        with pytest.raises(TopicLabError, match=r"GB|unpack"):
            read_files([tmp_path / name])
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
        (tmp_path / name).unlink()
    assert peak < MEMORY_CAP
