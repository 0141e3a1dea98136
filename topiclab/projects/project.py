"""A project folder: its state, its stored results, and the topics as they stand."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import numpy as np
from filelock import FileLock, Timeout

from topiclab.analysis.result import build_result
from topiclab.core.arrays import Dates
from topiclab.core.corpus import Corpus
from topiclab.core.edits import Fit, current_model, last_fit
from topiclab.core.errors import TopicLabError
from topiclab.core.ids import digest
from topiclab.core.memo import remembered
from topiclab.core.model import TopicModel
from topiclab.core.prepared import Prepared
from topiclab.core.progress import Progress, silent
from topiclab.core.result import Result
from topiclab.core.settings.model import ModelSettings
from topiclab.core.settings.reading import Columns
from topiclab.projects.files import remove, saving
from topiclab.projects.history import describe_edits
from topiclab.projects.state import (
    DATA_FOLDER,
    FORMAT,
    STATE_FILE,
    ProjectState,
    damaged,
    read_state,
    write_json,
)
from topiclab.projects.storage import Unreadable, read_value, write_value
from topiclab.projects.task import Task

Value = TypeVar("Value")


class Project:
    """A view of a project as it was when opened, or as this object last changed it.

    One page run therefore sees one state, whatever a worker or another tab does meanwhile.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()
        self.state = read_state(self.folder)

    @classmethod
    def create(cls, folder: Path, name: str) -> "Project":
        with saving(folder.name):
            (folder / DATA_FOLDER).mkdir(mode=0o700, parents=True, exist_ok=True)
        write_json(ProjectState(FORMAT, name), folder / STATE_FILE)
        return cls(folder)

    @property
    def _data(self) -> Path:
        return self.folder / DATA_FOLDER

    def area(self, name: str) -> Path:
        """One of the project's sub-folders: results, records, uploads, exports or locks.

        It is made if it is missing, so that it can be written to.
        """
        path = self._data / name
        # No parents are made: a late job must not bring a deleted project back.
        with saving(name):
            path.mkdir(exist_ok=True)
        return path

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keep other tabs and processes from changing the state or the records. Re-entrant."""
        with saving(STATE_FILE), FileLock(self.area("locks") / "state", is_singleton=True):
            yield

    def change(self, step: Callable[[ProjectState], ProjectState]) -> None:
        """Apply `step` to the state that is on disk now, so that no other tab's change is lost."""
        with self.locked():
            before = read_state(self.folder)
            after = step(before)
            if after != before:
                write_json(after, self.folder / STATE_FILE)
            self.state = after

    def update(self, **fields: Any) -> None:
        self.change(lambda state: replace(state, **fields))

    def load(self, name: str, kind: type[Value]) -> Value | None:
        """A feature's own small record, or None if it was never saved."""
        path = self._data / "records" / f"{name}.json"
        try:
            return msgspec.json.decode(path.read_bytes(), type=kind)
        except FileNotFoundError:
            return None
        except msgspec.DecodeError as error:
            raise damaged(path.name) from error

    def save(self, name: str, value: object) -> None:
        write_json(value, self.area("records") / f"{name}.json")

    def result_path(self, name: str, key: str) -> Path:
        if not f"{name}{key}".replace("-", "").replace("_", "").isalnum():
            raise damaged(STATE_FILE)
        return self._data / "results" / f"{name}-{key}"

    def _read(self, name: str, key: str, kind: type[Value]) -> Value:
        path = self.result_path(name, key)
        return remembered(_memo_key(path, kind), lambda: read_value(kind, path))

    def kept(self, name: str, key: str, kind: type[Value]) -> Value:
        """A stored result that the state refers to, and that cannot be made again from it.

        `kind` may have only some of the stored fields, and then only those are read.
        """
        try:
            return self._read(name, key, kind)
        except Unreadable as error:
            raise damaged(f"its {name} data") from error

    def stored(self, task: Task[Value]) -> Value | None:
        if not self.result_path(task.name, task.key).exists():
            return None
        try:
            return self._read(task.name, task.key, task.kind)
        except Unreadable:
            return None

    def run(self, task: Task[Value], progress: Progress = silent) -> Value:
        """The task's value: stored already, awaited from another process, or computed here."""
        if (value := self.stored(task)) is not None:
            return value
        path = self.result_path(task.name, task.key)
        with _turn(self.area("locks") / path.name, progress):
            if (value := self.stored(task)) is not None:
                return value
            computed = task.compute(progress)
            remove(path)
            write_value(computed, self.area("results") / path.name)
        return remembered(_memo_key(path, task.kind), lambda: computed)

    @property
    def trained(self) -> bool:
        return last_fit(self.state.edits) is not None

    @property
    def fit(self) -> Fit:
        """The log entry of the current model."""
        if (fit := last_fit(self.state.edits)) is None:
            raise TopicLabError("This project has no topics yet: press Find topics first.")
        return fit

    def _corpus(self, key: str, columns: Columns) -> Corpus:
        corpus = self.kept("corpus", key, Corpus)
        known = replace(
            columns,
            date=columns.date if columns.date in corpus.table else None,
            group=columns.group if columns.group in corpus.table else None,
        )
        # Remembered, so that the joined texts are too.
        return remembered((self.folder, key, known), lambda: replace(corpus, columns=known))

    def corpus(self) -> Corpus:
        """The files as last read, with the drafted columns. The model's may be older."""
        if not self.state.corpus:
            raise TopicLabError("This project has no documents yet: add a file first.")
        return self._corpus(self.state.corpus, self.state.columns)

    def fitted_corpus(self) -> Corpus:
        """The current model's documents, with today's date and group columns."""
        fit = self.fit
        return self._corpus(fit.corpus, replace(self.state.columns, text=fit.text_columns))

    def prepared(self) -> Prepared:
        return self.kept("prepared", self.fit.prepared, Prepared)

    def training_input(self) -> tuple[Prepared, ModelSettings]:
        """What the current model was fitted from or, before the first fit, what it will be."""
        from topiclab.projects.tasks.training import preparation

        if self.trained:
            return self.prepared(), self.fit.settings
        return self.run(preparation(self)), self.state.model

    def result(self) -> Result:
        corpus, prepared = self.fitted_corpus(), self.prepared()
        model = self.kept("model", current_model(self.state.edits), TopicModel)
        return build_result(corpus, prepared, model, self.state.edits)

    def dates(self) -> Dates | None:
        """The date of each of `result().corpus`'s documents; None without a date column."""
        from topiclab.reading.dates import parse_dates

        corpus = self.fitted_corpus() if self.trained else self.corpus()
        name, day_first = corpus.columns.date, corpus.columns.day_first
        if name is None:
            return None
        key = digest(corpus.id, name, day_first)
        return self.run(
            Task("dates", key, np.ndarray, lambda _: parse_dates(corpus.table[name], day_first))
        )

    def history(self) -> list[str]:
        """One plain sentence for each entry of the edit log."""
        return describe_edits(self.state.edits)


def _memo_key(path: Path, kind: type) -> tuple[Path, type]:
    """mypy does not take a generic `type[Value]` for hashable, but does take a plain `type`."""
    return path, kind


@contextmanager
def _turn(path: Path, progress: Progress) -> Iterator[None]:
    lock = FileLock(path)
    with saving(path.name):
        while not lock.is_locked:
            try:
                lock.acquire(timeout=0.2, poll_interval=0.02)
            except Timeout:
                progress(0.0, "Finishing a step that is already under way")
    try:
        yield
    finally:
        lock.release()
