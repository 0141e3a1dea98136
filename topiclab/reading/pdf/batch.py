"""Read many PDFs, or one long one, on all cores."""

import math
from collections.abc import Sequence
from concurrent.futures import Executor

from topiclab.core.errors import TopicLabError
from topiclab.core.fanout import fan_out
from topiclab.core.progress import Progress, part
from topiclab.core.prose import listed
from topiclab.core.settings.reading import ReadSettings
from topiclab.reading.parts import Document
from topiclab.reading.pdf.document import pdf_document
from topiclab.reading.pdf.ocr import ocr_languages, recognise
from topiclab.reading.pdf.page import Page
from topiclab.reading.pdf.pdfium import Pdf, read_pages, single_pages

_PAGES_AT_A_TIME = 24
_PAGES_WORTH_A_POOL = 64
# Each range of pages takes a copy of the file with it.
_COPIED_BYTES = 2**29
_FEWEST_RANGES = 4


def read_pdfs(
    pdfs: Sequence[Pdf], settings: ReadSettings, executor: Executor | None, progress: Progress
) -> list[Document]:
    ranges = [(place, numbers) for place, pdf in enumerate(pdfs) for numbers in _ranges(pdf)]
    worth_it = sum(pdf.pages for pdf in pdfs) > _PAGES_WORTH_A_POOL
    pool = executor if worth_it else None
    read_until = 0.2 if settings.ocr else 0.85
    items = [(pdfs[place], numbers) for place, numbers in ranges]
    found = fan_out(_read_range, items, pool, part(progress, 0, read_until), "Reading PDFs")
    pages: list[list[Page]] = [[] for _ in pdfs]
    for (place, _), some in zip(ranges, found, strict=True):
        pages[place] += some
    if settings.ocr:
        _recognise_unread(pdfs, pages, settings, executor, part(progress, read_until, 0.85))
    tidying = [(own, settings) for own in pages]
    return fan_out(_tidy, tidying, pool, part(progress, 0.85, 1), "Tidying PDFs")


def _ranges(pdf: Pdf) -> list[range]:
    most = max(_FEWEST_RANGES, _COPIED_BYTES // len(pdf.content))
    size = max(_PAGES_AT_A_TIME, math.ceil(pdf.pages / most))
    return [range(start, min(start + size, pdf.pages)) for start in range(0, pdf.pages, size)]


def _recognise_unread(
    pdfs: Sequence[Pdf],
    pages: list[list[Page]],
    settings: ReadSettings,
    executor: Executor | None,
    progress: Progress,
) -> None:
    language, installed = settings.ocr_language, ocr_languages()
    if installed and not set(language.split("+")) <= set(installed):
        raise TopicLabError(
            f"Tesseract does not have the language “{language}”: choose {listed(installed)}."
        )
    places, items = [], []
    for pdf, own in zip(pdfs, pages, strict=True):
        # A page without a height is one that PDFium could not load.
        unread = [n for n, page in enumerate(own) if page.state != "text" and page.height]
        if installed and unread:
            places += [(own, number) for number in unread]
            items += [(content, language) for content in single_pages(pdf, unread)]
    recognised = fan_out(_recognise, items, executor, progress, "Reading scans (OCR)")
    for (own, number), page in zip(places, recognised, strict=True):
        own[number] = page or own[number]


def _read_range(item: tuple[Pdf, range]) -> list[Page]:
    return read_pages(*item)


def _recognise(item: tuple[bytes, str]) -> Page | None:
    return recognise(*item)


def _tidy(item: tuple[list[Page], ReadSettings]) -> Document:
    return pdf_document(*item)
