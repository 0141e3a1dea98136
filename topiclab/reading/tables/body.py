"""The rows under a header, without those that hold no document."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from topiclab.core.arrays import Mask
from topiclab.core.errors import TopicLabError
from topiclab.core.prose import counted, numbered
from topiclab.core.settings.reading import FileSettings
from topiclab.reading.names import column_names
from topiclab.reading.parts import TEXT_COLUMN, Table
from topiclab.reading.tables.header import Header


def table_under(header: Header, columns: list[pa.ChunkedArray]) -> Table:
    """`columns` hold every row after the header's last."""
    cells = (header.cells + [""] * len(columns))[: len(columns)]
    blanks = [_mask(pc.match_substring_regex(column, r"^[\s\x1a]*$")) for column in columns]
    blank = np.logical_and.reduce(blanks)
    if blank.all():
        raise TopicLabError("It has a header but no rows: export it again with its data.")
    used = [place for place, cell in enumerate(cells) if cell or not blanks[place].all()]
    rows = np.arange(len(blank)) + header.end + 1
    trailing = rows > rows[~blank][-1]
    skipped = blank & ~trailing
    repeated = np.zeros_like(blank)
    if len(used) == 1 and not _is_double_spaced(blank[~trailing]):
        # With one column, an empty row is somebody's empty answer.
        skipped[:] = False
    elif len(used) > 1 and header.row:
        equal = [_mask(pc.equal(columns[place], cells[place])) for place in used]
        repeated = np.logical_and.reduce(equal)
        repeated &= not (repeated | blank).all()

    names = column_names(cells) if header.row or len(used) > 1 else [TEXT_COLUMN] * len(cells)
    table = pa.table({names[place]: columns[place] for place in used})
    kept = ~(trailing | skipped | repeated)
    notices = _header_notices(header)
    if skipped.any():
        notices.append(f"Left out {counted(int(skipped.sum()), 'empty row')}.")
    if repeated.any():
        notices.append(
            f"Left out the header's repeats ({numbered('row', rows[repeated].tolist())})."
        )
    labels = dict(zip(names, (" ".join(label.split()) for label in header.labels), strict=False))
    return Table(
        table if kept.all() else table.filter(kept),
        rows[kept],
        tuple(notices),
        FileSettings(header_row=header.row),
        {name: label for name, label in labels.items() if label not in ("", name)},
    )


def _is_double_spaced(blank: Mask) -> bool:
    return len(blank) > 4 and bool(blank[::2].all() or blank[1::2].all())


def _mask(flags: pa.ChunkedArray) -> Mask:
    return np.asarray(flags.to_numpy(), dtype=bool)


def _header_notices(header: Header) -> list[str]:
    if not header.row:
        return [f"It seems to have no header, so the documents start in row {header.end + 1}."]
    notices = []
    if header.row > 1:
        notices.append(f"The header is in row {header.row}; what is above it was left out.")
    if header.end > header.row:
        extra = numbered("row", range(header.row + 1, header.end + 1))
        notices.append(f"The header goes on in {extra}, so the documents start below that.")
    return notices
