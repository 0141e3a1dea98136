"""Writing that either happens whole or not at all."""

import os
import secrets
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import psutil

from topiclab.core.errors import TopicLabError

UNFINISHED = ".unfinished-"
_RETRY_SECONDS = (0.01, 0.03, 0.1, 0.3, 0.6)


@contextmanager
def scratch(parent: Path, suffix: str = "") -> Iterator[Path]:
    """An unused name in `parent`. What is put there is removed afterwards.

    The name holds the process id, so what a killed process left is removed by the next one.
    """
    for leftover in parent.glob(f"{UNFINISHED}*"):
        owner = leftover.name.split("-")[1]
        if owner.isdigit() and not psutil.pid_exists(int(owner)):
            remove(leftover)
    path = parent / f"{UNFINISHED}{os.getpid()}-{secrets.token_hex(4)}{suffix}"
    try:
        yield path
    finally:
        remove(path)


@contextmanager
def replacing(path: Path, what: str = "") -> Iterator[Path]:
    """A temporary name for a file, or a new folder, that becomes `path` if all goes well."""
    with saving(what or path.name), scratch(path.parent, path.suffix) as temporary:
        yield temporary
        for file in temporary.rglob("*") if temporary.is_dir() else [temporary]:
            if file.is_file():
                with file.open("rb+") as written:
                    os.fsync(written.fileno())
        move(temporary, path)


def move(source: Path, target: Path) -> None:
    """Windows refuses a rename for as long as a reader or a virus scanner has either one open."""
    for pause in _RETRY_SECONDS:
        try:
            source.replace(target)
        except PermissionError:
            time.sleep(pause)
        else:
            return
    source.replace(target)


@contextmanager
def saving(name: str) -> Iterator[None]:
    """Turn a failure to write into a plain message."""
    try:
        yield
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno else str(error)
        raise TopicLabError(
            f"Could not save {name} ({cause}): check that the folder exists, is writable and has "
            "free space, and that no other program has the file open, then try again."
        ) from error


def remove(path: Path) -> None:
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path, ignore_errors=True)
    elif path.is_symlink() or path.exists():
        path.unlink(missing_ok=True)
