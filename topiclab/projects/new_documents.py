"""Documents that are tried against a project's topics without joining the project."""

from collections.abc import Iterable
from typing import IO

import numpy as np
import pandas as pd

from topiclab.core.corpus import Corpus
from topiclab.core.ids import digest
from topiclab.core.settings.reading import Columns, ReadSettings
from topiclab.projects.files import saving, scratch
from topiclab.projects.pools import process_pool
from topiclab.projects.project import Project
from topiclab.projects.uploads import copy_upload


def typed_corpus(text: str) -> Corpus:
    """One document, however many lines it has."""
    text = text.encode(errors="replace").decode()
    origins = pd.DataFrame({"file": ["Your text"], "row": 0, "page_starts": [np.empty(0, int)]})
    return Corpus(
        digest("typed", text), pd.DataFrame({"text": [text]}), origins, Columns(("text",))
    )


def read_uploads(
    project: Project, files: Iterable[tuple[str, IO[bytes]]], settings: ReadSettings
) -> Corpus:
    """Read named files. No copy of them is kept."""
    from topiclab.reading.files import read_files

    with scratch(project.area("exports")) as folder, process_pool() as executor:
        paths = []
        for place, (name, content) in enumerate(files):
            own = folder / str(place)
            with saving(name):
                own.mkdir(parents=True)
                paths.append(copy_upload(name, content, own))
        return read_files(paths, settings, executor=executor)


def text_columns(project: Project, corpus: Corpus) -> tuple[str, ...]:
    """The model's own text columns if the new documents have them, else the guess."""
    fitted = project.fit.text_columns
    return fitted if set(fitted) <= set(corpus.table) else corpus.columns.text


def reading_notices(corpus: Corpus) -> list[str]:
    """What the user should know about how each file, and the whole, was read."""
    about_files = [
        f"{file.name}: {notice}"
        for file in corpus.files
        for notice in (file.problem, *file.notices)
        if notice
    ]
    return [*about_files, *corpus.notices]
