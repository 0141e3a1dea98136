"""Files to Corpus."""

import hashlib
from collections.abc import Mapping, Sequence
from concurrent.futures import Executor
from pathlib import Path

import numpy as np
import pandas as pd

from topiclab.core.corpus import Corpus, FileReport
from topiclab.core.ids import digest
from topiclab.core.progress import Progress, silent
from topiclab.core.settings.reading import Columns, ReadSettings
from topiclab.reading.guesses import guess_date, guess_group, guess_text


def read_files(
    paths: Sequence[Path],
    settings: ReadSettings = ReadSettings(),  # noqa: B008
    *,
    passwords: Mapping[str, str] | None = None,
    progress: Progress = silent,
    executor: Executor | None = None,
) -> Corpus:
    """Read UTF-8 CSV files into one corpus, with its columns guessed."""
    tables = [pd.read_csv(path, dtype="str", keep_default_na=False) for path in paths]
    table = pd.concat(tables, ignore_index=True).fillna("")
    sizes = [len(part) for part in tables]
    origins = pd.DataFrame(
        {
            "file": np.repeat([path.name for path in paths], sizes),
            "row": np.concatenate([np.arange(size) + 2 for size in sizes]),
            "page_starts": [np.empty(0, np.int64)] * len(table),
        }
    )
    text = tuple(filter(None, [guess_text(table)]))
    date = guess_date(table, text)
    columns = Columns(text, date, guess_group(table, [*text, date or ""]))
    contents = [(path.name, hashlib.sha256(path.read_bytes()).hexdigest()) for path in paths]
    reports = tuple(FileReport(p.name, size) for p, size in zip(paths, sizes, strict=True))
    return Corpus(digest(contents, settings), table, origins, columns, reports)
