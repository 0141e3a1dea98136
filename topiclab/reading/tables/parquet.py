"""Parquet files."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from topiclab.core.errors import TopicLabError
from topiclab.core.progress import Progress
from topiclab.reading import limits
from topiclab.reading.names import column_names
from topiclab.reading.parts import EMPTY_FILE, Table, text_array
from topiclab.reading.tables.cells import cell_text

_PANDAS_INDEX = "__index_level_"


def read_parquet(content: bytes, progress: Progress) -> Table:
    batches, rows, size = [], 0, 0
    try:
        file = pq.ParquetFile(pa.BufferReader(content))
        for batch in file.iter_batches(10_000):
            progress(rows / file.metadata.num_rows, "Reading rows")
            batches.append(_as_text(pa.Table.from_batches([batch])))
            rows, size = rows + len(batch), size + batches[-1].nbytes
            limits.check_total(1, size)
    except (pa.ArrowException, OSError) as error:
        raise TopicLabError("It is damaged or no Parquet file: export it again.") from error
    if not size:
        raise TopicLabError(EMPTY_FILE)
    return Table(pa.concat_tables(batches), np.arange(rows) + 1)


def _as_text(table: pa.Table) -> pa.Table:
    while any(pa.types.is_struct(kind) for kind in table.schema.types):
        table = table.flatten()
    names = column_names(table.column_names)
    return pa.table(
        {
            name: _text_column(column)
            for name, column in zip(names, table.columns, strict=True)
            if not name.startswith(_PANDAS_INDEX)
        }
    )


def _text_column(column: pa.ChunkedArray) -> pa.ChunkedArray | pa.Array:
    kind = column.type
    if pa.types.is_string(kind) or pa.types.is_large_string(kind) or pa.types.is_integer(kind):
        return pc.fill_null(column.cast(pa.large_string()), "")
    return text_array([cell_text(value) for value in column.to_pylist()])
