"""A whole project as one `.topiclab` file: a ZIP of its state, records and stored results."""

import re
import shutil
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import IO

import numpy as np

from topiclab.core.corpus import Corpus
from topiclab.core.edits import Fit, Split
from topiclab.core.errors import TopicLabError
from topiclab.core.model import TopicModel
from topiclab.core.prepared import Prepared
from topiclab.projects.files import replacing
from topiclab.projects.project import Project
from topiclab.projects.state import DATA_FOLDER, STATE_FILE, damaged

SUFFIX = ".topiclab"
MOST_ENTRIES = 20_000
MOST_UNPACKED_BYTES = 20 * 2**30
_MOST_JSON_BYTES = 256 * 2**20

_NAME = r"[A-Za-z0-9_-]{1,100}"
_ENTRY = re.compile(
    rf"{re.escape(STATE_FILE)}|{DATA_FOLDER}/(records/{_NAME}\.(json|pptx)"
    rf"|results/{_NAME}/{_NAME}\.(json|npz|parquet))"
)
_BULK = ("corpus-", "prepared-", "model-")


def write_archive(project: Project, path: Path) -> None:
    with (
        replacing(path) as temporary,
        zipfile.ZipFile(temporary, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
    ):
        with project.locked():
            project = Project(project.folder)
            archive.write(project.folder / STATE_FILE, STATE_FILE)
        for file in _contents(project):
            name = file.relative_to(project.folder).as_posix()
            if _ENTRY.fullmatch(name):
                archive.write(file, name)


def _contents(project: Project) -> Iterator[Path]:
    needed = {project.result_path(name, key) for name, key, _ in _referenced(project)}
    yield from sorted(project.area("records").iterdir())
    for folder in sorted(project.area("results").glob("[!.]*")):
        if folder in needed or not folder.name.startswith(_BULK):
            yield from sorted(folder.iterdir())


def _referenced(project: Project) -> Iterator[tuple[str, str, type]]:
    if project.state.corpus:
        yield "corpus", project.state.corpus, Corpus
    for entry in (*project.state.edits, *project.state.undone):
        if isinstance(entry, Fit):
            yield "corpus", entry.corpus, Corpus
            yield "prepared", entry.prepared, Prepared
        if isinstance(entry, Fit | Split):
            yield "model", entry.model, TopicModel


def read_archive(source: Path | IO[bytes], name: str, folder: Path) -> Project:
    """Unpack into `folder`, which does not exist yet and appears only if the project is whole."""
    with replacing(folder, name) as temporary:
        (temporary / DATA_FOLDER).mkdir(parents=True)
        try:
            with zipfile.ZipFile(source) as archive:
                for entry in _checked_entries(archive, name, temporary):
                    target = temporary / entry.filename
                    target.parent.mkdir(parents=True, exist_ok=True)
                    with archive.open(entry) as packed, target.open("wb") as unpacked:
                        shutil.copyfileobj(packed, unpacked)
        except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
            raise TopicLabError(
                f"{name} is damaged or is not a TopicLab project: ask for a new copy."
            ) from error
        project = Project(temporary)
        _check_whole(project)
        project.update(pending=None)
    return Project(folder)


def _checked_entries(archive: zipfile.ZipFile, name: str, folder: Path) -> list[zipfile.ZipInfo]:
    entries = [entry for entry in archive.infolist() if not entry.is_dir()]
    size = sum(entry.file_size for entry in entries)
    if (
        len(entries) > MOST_ENTRIES
        or size > min(MOST_UNPACKED_BYTES, shutil.disk_usage(folder).free)
        or any(e.filename.endswith(".json") and e.file_size > _MOST_JSON_BYTES for e in entries)
    ):
        raise TopicLabError(
            f"{name} unpacks to more than TopicLab accepts or this disk holds "
            f"({len(entries):,} files, {size / 2**30:.1f} GB): ask for a smaller project."
        )
    if STATE_FILE not in archive.namelist():
        raise zipfile.BadZipFile
    # The state comes first, so that a newer format is named as such, whatever else it holds.
    (folder / STATE_FILE).write_bytes(archive.read(STATE_FILE))
    Project(folder)
    if not all(_ENTRY.fullmatch(entry.filename) for entry in entries):
        raise TopicLabError(
            f"{name} holds files that are outside a project's folder, so it was not opened: ask "
            "for a new copy."
        )
    return entries


def _check_whole(project: Project) -> None:
    for name, key, kind in _referenced(project):
        project.kept(name, key, kind)
    if not project.trained:
        return
    try:
        result = project.result()
        prepared = result.prepared
        # Compiled kernels index with these and check no bounds.
        limits = (
            (prepared.tokens.term_ids, len(result.vocabulary)),
            (prepared.tokens.offsets, len(prepared.tokens.term_ids) + 1),
            (prepared.matrix.passages, len(prepared.tokens.offsets) - 1),
        )
        whole = all(np.all((ids >= 0) & (ids < limit)) for ids, limit in limits)
        shape = (len(result.passage_topic), result.topic_term.shape[1])
    except (ValueError, IndexError, KeyError) as error:
        raise damaged("its model") from error
    if not whole or prepared.matrix.counts.shape != shape:
        raise damaged("its model")
