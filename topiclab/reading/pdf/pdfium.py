"""Everything that calls PDFium, which only one thread of a process may use at a time."""

import ctypes
import io
import math
import re
import threading
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from topiclab.core.errors import TopicLabError
from topiclab.reading.pdf.legibility import is_garbled
from topiclab.reading.pdf.order import reading_order
from topiclab.reading.pdf.page import Line, Page
from topiclab.reading.pdf.words import HYPHEN_MARKS, Box, lines_of

_LOCK = threading.Lock()
_LINE = re.compile(f"[^\r\n{HYPHEN_MARKS}]+[{HYPHEN_MARKS}]?|[{HYPHEN_MARKS}]")
_WORD = re.compile(r"[^ ]+")
_FEW_CHARACTERS = 100
_MOST_PIXELS = 4500


class Locked(TopicLabError):
    """None of the passwords opens the file."""


@dataclass(frozen=True)
class Pdf:
    content: bytes = field(repr=False)
    password: str | None = field(repr=False)
    pages: int


def unlock(content: bytes, passwords: Iterable[str]) -> tuple[str | None, int]:
    """The password that opens the file, if it needs one, and its number of pages."""
    tried = [None, *filter(None, passwords)]
    for password in tried:
        try:
            with _opened(content, password) as document:
                return password, len(document)
        except pdfium.PdfiumError as error:
            if error.err_code != raw.FPDF_ERR_PASSWORD:
                raise TopicLabError(
                    "It is damaged or no PDF: download it again, or open it and print it to PDF."
                ) from error
    raise Locked(
        "The password does not open it: try another."
        if len(tried) > 1
        else "It is locked: give its password, or save a copy without one."
    )


def read_pages(pdf: Pdf, numbers: range) -> list[Page]:
    pages = []
    with _opened(pdf.content, pdf.password) as document:
        for number in numbers:
            try:
                with closing(document[number]) as page:
                    pages.append(_read_page(page))
            except (pdfium.PdfiumError, ValueError, OverflowError):
                # The last two come from the measures of a damaged page, which may be infinite.
                pages.append(Page([], 0, "garbled"))
    return pages


def single_pages(pdf: Pdf, numbers: Iterable[int]) -> list[bytes]:
    """Each page as a PDF of its own, which is small enough to send to another process."""
    files = []
    with _opened(pdf.content, pdf.password) as document:
        for number in numbers:
            with closing(pdfium.PdfDocument.new()) as single:
                single.import_pages(document, [number])
                single.save(file := io.BytesIO())
            files.append(file.getvalue())
    return files


def picture(content: bytes, dpi: int) -> tuple[bytes, float, float]:
    """The first page as a greyscale PGM image, its pixels to a point, and its height in points."""
    with _opened(content, None) as document, closing(document[0]) as page:
        scale = min(dpi / 72, _MOST_PIXELS / max(page.get_size()))
        with closing(page.render(scale=scale, grayscale=True)) as bitmap:
            bitmap.to_pil().save(file := io.BytesIO(), "PPM")
        return file.getvalue(), scale, page.get_height()


@contextmanager
def _opened(content: bytes, password: str | None) -> Iterator[pdfium.PdfDocument]:
    # Closing under the lock keeps the garbage collector from calling PDFium in another thread.
    with _LOCK, closing(pdfium.PdfDocument(content, password=password)) as document:
        yield document


def _read_page(page: pdfium.PdfPage) -> Page:
    with closing(page.get_textpage()) as layer:
        lines, height = _lines(layer.raw, page.get_bbox())
    text = "\n".join(line.text for line in lines)
    if len(text) < _FEW_CHARACTERS and _is_picture(page, bool(text.strip())):
        return Page([], height, "scan")
    if is_garbled(text):
        return Page([], height, "garbled")
    return Page(reading_order(lines), height)


def _is_picture(page: pdfium.PdfPage, has_text: bool) -> bool:
    """Whether a page shows a scan, or words that were drawn as outlines."""
    area, shapes = 0.0, 0
    for shown in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE, raw.FPDF_PAGEOBJ_PATH]):
        if shown.type == raw.FPDF_PAGEOBJ_PATH:
            shapes += 1
        else:
            left, bottom, right, top = shown.get_bounds()
            area += (right - left) * (top - bottom)
    return area > 0.7 * math.prod(page.get_size()) if has_text else area > 0 or shapes > 20


def _lines(layer: object, frame: Box) -> tuple[list[Line], float]:
    """The lines in the order drawn and the page's height, turned so that most text is upright."""
    count = raw.FPDFText_CountChars(layer)
    units = (ctypes.c_ushort * (2 * max(count, 0) + 2))()
    size = raw.FPDFText_GetText(layer, 0, count, units) - 1 if count > 0 else 0
    # One character for each UTF-16 unit, since that is how PDFium counts.
    text = "".join(map(chr, units[:size]))

    def index(position: int) -> int:
        if size == count:
            return position
        return int(raw.FPDFText_GetCharIndexFromTextIndex(layer, position))

    runs = [
        (words, round(raw.FPDFText_GetCharAngle(layer, index(words[0][0])) / (math.pi / 2)) % 4)
        for words in _words_by_line(text, lambda at: raw.FPDFText_IsHyphen(layer, index(at)) == 1)
    ]
    turns = Counter[int]()
    for words, turn in runs:
        turns[turn] += words[-1][1] - words[0][0]
    usual = max(turns, key=turns.__getitem__, default=0)
    rect, (x0, y0, x1, y1) = raw.FS_RECTF(), frame

    def box(position: int) -> Box:
        raw.FPDFText_GetLooseCharBox(layer, index(position), rect)
        if usual == 0:
            return rect.left - x0, y1 - rect.top, rect.right - x0, y1 - rect.bottom
        if usual == 1:
            return y1 - rect.top, x1 - rect.right, y1 - rect.bottom, x1 - rect.left
        if usual == 2:
            return x1 - rect.right, rect.bottom - y0, x1 - rect.left, rect.top - y0
        return rect.bottom - y0, rect.left - x0, rect.top - y0, rect.right - x0

    lines = [line for words, turn in runs for line in lines_of(text, words, box, turn != usual)]
    return lines, x1 - x0 if usual % 2 else y1 - y0


def _words_by_line(text: str, is_hyphen: Callable[[int], bool]) -> Iterator[list[tuple[int, int]]]:
    """PDFium writes one mark both for a hyphen that ends a line and for an unknown character."""
    start = None
    for piece in _LINE.finditer(text):
        start, end = piece.start() if start is None else start, piece.end()
        marked = text[end - 1] in HYPHEN_MARKS
        if marked and text[end : end + 1] not in "\r\n" and not is_hyphen(end - 1):
            continue
        if words := [word.span() for word in _WORD.finditer(text, start, end)]:
            yield words
        start = None
