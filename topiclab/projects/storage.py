"""A frozen dataclass as a folder of JSON, NPZ and Parquet.

In `fields.json` an array, a sparse matrix or a table is replaced by the name it is stored under.
Nothing is pickled, so opening a colleague's project runs none of their code.
"""

import json
import zipfile
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
from scipy.sparse import csr_array

from topiclab.projects.files import replacing

Value = TypeVar("Value")

_SPARSE_PARTS = ("data", "indices", "indptr", "shape")


class Unreadable(Exception):
    """A stored value is missing, damaged or of another shape than its type."""


def write_value(value: object, folder: Path) -> None:
    arrays: dict[str, Any] = {}
    tables: dict[str, pd.DataFrame] = {}

    def set_apart(part: Any) -> Any:
        name = f"part{len(arrays) + len(tables)}"
        if isinstance(part, np.generic):
            return part.item()
        if isinstance(part, np.ndarray):
            arrays[name] = part
        elif isinstance(part, csr_array):
            arrays.update({f"{name}_{field}": getattr(part, field) for field in _SPARSE_PARTS})
        elif isinstance(part, pd.DataFrame):
            tables[name] = part
        else:
            raise TypeError(f"A {type(part).__name__} cannot be stored")
        return name

    fields = msgspec.to_builtins(value, enc_hook=set_apart)
    with replacing(folder, "the project") as temporary:
        temporary.mkdir()
        # Unlike msgspec's, the standard library's JSON keeps NaN.
        (temporary / "fields.json").write_text(json.dumps(fields), encoding="utf-8")
        np.savez(temporary / "arrays.npz", allow_pickle=False, **arrays)
        for name, table in tables.items():
            path = temporary / f"{name}.parquet"
            pq.write_table(pa.Table.from_pandas(table), path, write_page_checksum=True)


def read_value(kind: type[Value], folder: Path) -> Value:
    def fetch(wanted: Any, name: str) -> Any:
        if not name.isalnum():
            raise ValueError(name)
        if wanted is pd.DataFrame:
            with pq.ParquetFile(folder / f"{name}.parquet", page_checksum_verification=True) as f:
                return f.read().to_pandas()
        if wanted is csr_array:
            *parts, shape = (arrays[f"{name}_{field}"] for field in _SPARSE_PARTS)
            matrix = csr_array(tuple(parts), shape=tuple(shape))
            # Compiled kernels trust these indices.
            matrix.check_format(full_check=True)
            return matrix
        return arrays[name]

    try:
        fields = json.loads((folder / "fields.json").read_bytes())
        with (folder / "arrays.npz").open("rb") as file, np.load(file) as arrays:
            return msgspec.convert(fields, kind, dec_hook=fetch, str_keys=True)
    except (
        OSError,
        EOFError,
        ValueError,
        KeyError,
        RecursionError,
        zipfile.BadZipFile,
        msgspec.ValidationError,
        pa.ArrowException,
    ) as error:
        raise Unreadable(f"{folder.name}: {error}") from error
