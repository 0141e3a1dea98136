"""The files behind the paths that a user gives: folders are walked, and archives opened."""

import io
import os
import unicodedata
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass, replace
from functools import partial
from lzma import LZMAError
from pathlib import Path, PurePosixPath
from typing import IO
from zipfile import BadZipFile, ZipFile, ZipInfo

from topiclab.core.errors import TopicLabError
from topiclab.reading import limits
from topiclab.reading.formats import kind_by_name
from topiclab.reading.names import Names

_CLUTTER = {"__macosx", "thumbs.db", "desktop.ini"}
_ENCRYPTED, _UTF8_NAME = 0x1, 0x800
_ZIP_ERRORS = (BadZipFile, EOFError, NotImplementedError, OSError, ValueError)
_CLOSED_FOLDER = "The folder cannot be opened: check its permissions, or add a copy."
_DAMAGED_ZIP = "The archive is damaged or packed in an unusual way: unpack it and add its files."


@dataclass(frozen=True)
class NamedFile:
    """A file that is known by another name than the one that it has on disk."""

    path: Path
    name: str


@dataclass(frozen=True)
class Source:
    """One file. `name` never says where on the machine it lies. With a `problem` it is not read."""

    name: str
    size: int = 0
    kind: str = ""
    problem: str = ""
    content: Callable[[], bytes] = bytes


def find_sources(paths: Sequence[Path | NamedFile], archives: ExitStack) -> list[Source]:
    """Each file in order, under a name of its own. `archives` closes the ZIP files."""
    sources: list[Source] = []
    names, size = Names(), 0
    for path, name in _walk(paths):
        for source in _on_disk(path, name, archives):
            stem, suffix = os.path.splitext(_printable(source.name))
            sources.append(replace(source, name=names.free(stem, suffix)))
            size += source.size
            limits.check_total(len(sources), size)
    return sources


def _walk(paths: Sequence[Path | NamedFile]) -> Iterator[tuple[Path, str]]:
    """Each file with its name, and each folder that cannot be listed."""
    for given in paths:
        if isinstance(given, NamedFile):
            yield given.path, given.name
            continue
        path = Path(given)
        if not path.is_dir():
            yield path, path.name
            continue
        top = PurePosixPath(path.resolve().name if len(paths) > 1 else "")
        closed: list[OSError] = []
        for folder, folders, files in os.walk(path, onerror=closed.append):
            folders[:] = sorted(name for name in folders if not _is_clutter(name))
            inside = top / Path(folder).relative_to(path).as_posix()
            for name in sorted(files):
                if not _is_clutter(name):
                    yield Path(folder, name), str(inside / name)
        for error in closed:
            shut = Path(error.filename)
            yield shut, str(top / shut.relative_to(path).as_posix()) if shut != path else path.name


def _on_disk(path: Path, name: str, archives: ExitStack) -> Iterator[Source]:
    if os.path.isdir(path):
        return iter([Source(name, problem=_CLOSED_FOLDER)])
    if not os.path.isfile(path):
        return iter([Source(name, problem="There is no such file: check its name and folder.")])
    return _unpacked(name, path.stat().st_size, partial(_open, path), archives, depth=1)


def _open(path: Path) -> IO[bytes]:
    try:
        return path.open("rb")
    except OSError as error:
        raise TopicLabError(
            f"It cannot be opened ({error.strerror}): close it in other programs, or add a copy."
        ) from error


def _unpacked(
    name: str, size: int, opened: Callable[[], IO[bytes]], archives: ExitStack, depth: int
) -> Iterator[Source]:
    """The file itself, or those inside it if it is an archive."""
    try:
        kind = kind_by_name(name)
        limits.check_file(size)
        if kind != "archive":
            yield Source(name, size, kind, content=partial(_content, opened))
            return
        limits.check_nesting(depth)
        archive = _archive(archives.enter_context(opened()), size)
    except TopicLabError as error:
        yield Source(name, problem=str(error))
        return
    members = {member: _member_path(member) for member in archive.infolist() if not member.is_dir()}
    wanted = [member for member in members if not any(map(_is_clutter, members[member]))]
    if not wanted:
        yield Source(name, problem="The archive holds no files: pack it again.")
    for member in sorted(wanted, key=members.__getitem__):
        inner = "/".join([name, *members[member]])
        opener = partial(_open_member, archive, member)
        yield from _unpacked(inner, member.file_size, opener, archives, depth + 1)


def _content(opened: Callable[[], IO[bytes]]) -> bytes:
    with opened() as file:
        return file.read()


def _archive(file: IO[bytes], size: int) -> ZipFile:
    try:
        archive = ZipFile(file)
    except _ZIP_ERRORS as error:
        raise TopicLabError(_DAMAGED_ZIP) from error
    limits.check_archive(archive, size)
    if any(member.flag_bits & _ENCRYPTED for member in archive.infolist()):
        raise TopicLabError("The archive has a password: unpack it and add its files.")
    return archive


def _open_member(archive: ZipFile, member: ZipInfo) -> IO[bytes]:
    try:
        with archive.open(member) as file:
            # Asking for the declared size bounds what a member that lies about it can unpack to.
            return io.BytesIO(file.read(member.file_size))
    except (*_ZIP_ERRORS, zlib.error, LZMAError) as error:
        raise TopicLabError(_DAMAGED_ZIP) from error


def _member_path(member: ZipInfo) -> list[str]:
    name = member.filename
    if not member.flag_bits & _UTF8_NAME:
        # macOS writes UTF-8 names without saying so.
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return [part for part in name.replace("\\", "/").split("/") if part not in ("", ".", "..")]


def _is_clutter(name: str) -> bool:
    return name.startswith((".", "~$")) or name.lower() in _CLUTTER


def _printable(name: str) -> str:
    return unicodedata.normalize("NFC", name.encode(errors="replace").decode())
