from dataclasses import dataclass

import numpy as np
import pandas as pd
import pytest
from scipy.sparse import csr_array

from topiclab.core.arrays import Floats
from topiclab.projects.storage import Unreadable, read_value, write_value


@dataclass(frozen=True)
class Inner:
    score: float
    weights: Floats | None


@dataclass(frozen=True)
class Outer:
    by_topic: dict[int, Inner]
    counts: csr_array
    table: pd.DataFrame
    words: tuple[str, ...]


@pytest.fixture
def stored(tmp_path):
    table = pd.DataFrame({"id": ["007", "NA"], "text": ["café 猫", "words " * 500]})
    inner = {1: Inner(np.float32(0.5), np.arange(3.0)), 2: Inner(float("nan"), None)}
    value = Outer(inner, csr_array(np.eye(2, dtype=np.int32)), table, ("a", "b c"))
    write_value(value, tmp_path / "value")
    return value, tmp_path / "value"


def test_a_value_comes_back_as_it_was(stored):
    value, folder = stored
    back = read_value(Outer, folder)
    assert (back.words, back.by_topic[1].score, back.by_topic[2].weights) == (
        value.words,
        0.5,
        None,
    )
    assert np.isnan(back.by_topic[2].score)
    np.testing.assert_array_equal(back.by_topic[1].weights, [0, 1, 2])
    np.testing.assert_array_equal(back.counts.toarray(), np.eye(2))
    pd.testing.assert_frame_equal(back.table, value.table)
    assert {path.suffix for path in folder.iterdir()} == {".json", ".npz", ".parquet"}


@pytest.mark.parametrize("pattern", ["*.json", "*.npz", "*.parquet"])
def test_a_cut_file_is_noticed(stored, pattern):
    (path,) = stored[1].glob(pattern)
    path.write_bytes(path.read_bytes()[:-20])
    with pytest.raises(Unreadable):
        read_value(Outer, stored[1])


def test_a_changed_letter_in_a_table_is_noticed(stored):
    (path,) = stored[1].glob("*.parquet")
    path.write_bytes(path.read_bytes().replace(b"caf", b"cof", 1))
    with pytest.raises(Unreadable):
        read_value(Outer, stored[1])


def test_a_pickled_array_is_not_loaded(stored):
    with np.load(stored[1] / "arrays.npz") as arrays:
        pickled = {name: np.array([{}], dtype=object) for name in arrays}
    np.savez(stored[1] / "arrays.npz", **pickled)
    with pytest.raises(Unreadable):
        read_value(Outer, stored[1])
