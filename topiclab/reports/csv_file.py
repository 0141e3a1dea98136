"""CSV that a spreadsheet opens with its accents intact and without running any of it."""

import codecs
import io
from collections.abc import Iterable
from pathlib import Path
from typing import BinaryIO

import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv

_FORMULA = r"^\s*[=+\-@]"
_NUMBER = r"^\s*[+-]?(\d[\d.,]*|[.,]\d+)([eE][+-]?\d+)?%?\s*$"


def csv_bytes(table: pd.DataFrame) -> bytes:
    """A table, without its index, as the content of a CSV file."""
    buffer = io.BytesIO()
    _write([table], buffer)
    return buffer.getvalue()


def write_csv(parts: Iterable[pd.DataFrame], path: Path) -> None:
    """Write the parts of one table, which share their columns, one under the other."""
    with path.open("wb") as file:
        _write(parts, file)


def _write(parts: Iterable[pd.DataFrame], file: BinaryIO) -> None:
    file.write(codecs.BOM_UTF8)
    for position, part in enumerate(parts):
        names = _guarded(pa.array([str(name) for name in part.columns], pa.string())).to_pylist()
        columns = [_cells(column) for _, column in part.items()]
        options = pyarrow.csv.WriteOptions(include_header=position == 0)
        pyarrow.csv.write_csv(pa.table(columns, names=names), file, options)


def _cells(column: pd.Series) -> pa.Array:
    if pd.api.types.is_numeric_dtype(column):
        return pa.array(column, from_pandas=True)
    texts = _guarded(pa.array(column.astype("str"), from_pandas=True))
    return pc.if_else(pc.equal(texts, ""), pa.scalar(None, texts.type), texts)


def _guarded(texts: pa.Array) -> pa.Array:
    """A leading apostrophe on whatever a spreadsheet would take for a formula."""
    risky = pc.match_substring_regex(texts, _FORMULA)
    if not pc.any(risky).as_py():
        return texts
    risky = pc.and_not(risky, pc.match_substring_regex(texts, _NUMBER))
    return pc.if_else(risky, pc.binary_replace_slice(texts, 0, 0, "'"), texts)
