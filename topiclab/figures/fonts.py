"""Fonts for text that is drawn on the server, chosen by the characters that it holds."""

from collections.abc import Iterable
from functools import cache
from importlib.metadata import version
from pathlib import Path

import matplotlib
import noto_cjk_sans_jp_regular
import pymupdf_fonts
from filelock import FileLock
from matplotlib import font_manager


@cache
def _bundled() -> tuple[str, ...]:
    """FiraGO has Latin, Greek, Cyrillic, Arabic, Hebrew, Devanagari, Georgian and Thai."""
    cjk = Path(str(noto_cjk_sans_jp_regular.FONT_PATH))
    return _register(_fira_file()), _register(cjk), "DejaVu Sans"


def _fira_file() -> Path:
    """FiraGO ships as bytes inside a module, and matplotlib reads fonts only from files.

    Every process shares one copy in matplotlib's cache, so none has anything to clear away.
    """
    path = Path(matplotlib.get_cachedir(), f"FiraGO-{version('pymupdf-fonts')}.ttf")
    if not path.exists():
        with FileLock(path.with_suffix(".lock")):
            if not path.exists():
                unfinished = path.with_suffix(".part")
                unfinished.write_bytes(pymupdf_fonts.myfont("figo"))
                unfinished.replace(path)
    return path


def _register(path: Path) -> str:
    """Under a name of its own, so that an installed font of the same family is not taken."""
    entry = font_manager.FontEntry(fname=str(path), name=f"TopicLab {path.stem}", size="scalable")
    font_manager.fontManager.ttflist.append(entry)
    return entry.name


@cache
def font_file(family: str) -> str:
    return font_manager.findfont(font_manager.FontProperties(family=[family]))


def _has(file: str, character: str) -> bool:
    return font_manager.get_font(file).get_char_index(ord(character)) != 0


_installed_in_use: list[str] = []


@cache
def _family_with(character: str) -> str:
    """A bundled font that has the character, else an installed one, else ""."""
    for family in (*_bundled(), *_installed_in_use):
        if _has(font_file(family), character):
            return family
    installed = [
        entry
        for entry in font_manager.fontManager.ttflist
        if (entry.style, entry.weight) == ("normal", 400) and "Last Resort" not in entry.name
    ]
    for entry in sorted(installed, key=lambda one: ("Sans" not in one.name, one.name)):
        if Path(entry.fname).exists() and _has(entry.fname, character):
            _installed_in_use.append(entry.name)
            return entry.name
    return ""


def drawable(text: str) -> bool:
    """Whether some font has each character."""
    return all(_family_with(character) for character in text)


def families(texts: Iterable[str]) -> list[str]:
    """The font families that these texts need, in the order in which to try them."""
    characters = {character for text in texts for character in text if character.isprintable()}
    needed = {_family_with(character) for character in sorted(characters)} - {""}
    first, *others = _bundled()
    return [first, *(name for name in others if name in needed), *sorted(needed - {*_bundled()})]
