"""Reading documents that are named in code or on the command line."""

import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import TypeAlias

import pandas as pd

from topiclab.core.corpus import Corpus
from topiclab.core.progress import Progress
from topiclab.core.settings.reading import ReadSettings
from topiclab.projects.new_documents import reading_notices
from topiclab.projects.pools import process_pool
from topiclab.reading.files import read_files

Place: TypeAlias = str | PathLike[str]
Source: TypeAlias = Place | Sequence[Place] | pd.DataFrame | pd.Series
"""A file or folder, several of them, or documents that are in memory already."""
Notify: TypeAlias = Callable[[str], None]


def read_source(
    source: Source, settings: ReadSettings, password: str | None, progress: Progress, notify: Notify
) -> Corpus:
    passwords = {"": password} if password else None
    with _paths(source) as paths, process_pool() as executor:
        corpus = read_files(
            paths, settings, passwords=passwords, progress=progress, executor=executor
        )
    for notice in reading_notices(corpus):
        notify(notice)
    return corpus


@contextmanager
def _paths(source: Source) -> Iterator[list[Path]]:
    if isinstance(source, pd.Series):
        source = source.to_frame("text" if source.name is None else source.name)
    if isinstance(source, pd.DataFrame):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "table.parquet")
            source.astype("str").rename(columns=str).to_parquet(path, index=False)
            yield [path]
    else:
        yield [Path(source)] if isinstance(source, str | PathLike) else list(map(Path, source))
