"""Recognise the words on a scanned page with Tesseract, where it is installed."""

import os
import shutil
import subprocess
from functools import cache
from itertools import groupby
from statistics import mean

from topiclab.reading.pdf.page import Line, Page

_DPI = 300
_SECONDS_FOR_A_PAGE = 300
_LEAST_CONFIDENCE = 55


@cache
def ocr_languages() -> tuple[str, ...]:
    """Tesseract's codes for the languages that it has; none when it is not installed."""
    if not _program():
        return ()
    listing = _run(["--list-langs"]).splitlines()[1:]
    return tuple(code for code in map(str.strip, listing) if code not in ("", "osd"))


def recognise(content: bytes, language: str) -> Page | None:
    """The words of a PDF of one page; None when there are none that Tesseract is sure of."""
    from topiclab.reading.pdf.pdfium import picture

    image, scale, height = picture(content, _DPI)
    options = ["-l", language, "--dpi", str(round(72 * scale)), "-c", "tessedit_create_tsv=1"]
    # The columns are level, page, block, paragraph, line, word, box (four), confidence and text.
    rows = [row.split("\t") for row in _run(["stdin", "stdout", *options], image).splitlines()[1:]]
    lines = []
    for _, (box, *others) in groupby(rows, _line_number):
        words = [word for word in others if word[-1].strip()]
        if words and mean(float(word[10]) for word in words) >= _LEAST_CONFIDENCE:
            left, top, width, tall = (int(pixels) / scale for pixels in box[6:10])
            text = " ".join(word[-1] for word in words)
            lines.append(Line(text, left, top, left + width, top + tall))
    return Page(lines, height, "recognised") if lines else None


def _line_number(row: list[str]) -> list[str]:
    return row[2:5]


def _program() -> str | None:
    # Its Windows installer does not put it on the path.
    windows_folder = os.path.join(os.environ.get("PROGRAMFILES", os.sep), "Tesseract-OCR")
    return shutil.which("tesseract") or shutil.which("tesseract", path=windows_folder)


def _run(arguments: list[str], image: bytes = b"") -> str:
    try:
        done = subprocess.run(
            [_program() or "tesseract", *arguments],
            input=image,
            capture_output=True,
            timeout=_SECONDS_FOR_A_PAGE,
            check=True,
            # Pages are already spread over the cores.
            env={**os.environ, "OMP_THREAD_LIMIT": "1"},
        )
    except (OSError, subprocess.SubprocessError):
        return ""
    return done.stdout.decode(errors="replace")
