"""Read many PDFs, or one long one, on all cores.

Every call of PDFium goes to the executor, however small, because a damaged file can crash it.
"""

import math
from collections.abc import Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, field

from topiclab.core.errors import TopicLabError
from topiclab.core.progress import Progress, part
from topiclab.core.prose import listed
from topiclab.core.settings.reading import ReadSettings
from topiclab.reading.attempts import attempt_each
from topiclab.reading.parts import Document
from topiclab.reading.pdf.document import pdf_document
from topiclab.reading.pdf.ocr import ocr_languages, recognise
from topiclab.reading.pdf.page import Page
from topiclab.reading.pdf.pdfium import Pdf, read_pages, single_pages, unlock

_PAGES_AT_A_TIME = 24
_PAGES_WORTH_A_POOL = 64
# Each range of pages takes a copy of the file with it.
_COPIED_BYTES = 2**29
_FEWEST_RANGES = 4


@dataclass
class _Open:
    """`place` is the file's among those that were given."""

    place: int
    pdf: Pdf
    pages: list[Page] = field(default_factory=list)


def read_pdfs(
    files: Sequence[tuple[bytes, Sequence[str]]],
    settings: ReadSettings,
    executor: Executor | None,
    progress: Progress,
) -> list[Document | TopicLabError]:
    """Each of `files` is a PDF's content and the passwords to try on it."""
    outcomes: dict[int, Document | TopicLabError] = {}
    opened = []
    keys = attempt_each(unlock, files, executor, part(progress, 0, 0.05), "Opening PDFs")
    for place, ((content, _), key) in enumerate(zip(files, keys, strict=True)):
        if isinstance(key, TopicLabError):
            outcomes[place] = key
        else:
            opened.append(_Open(place, Pdf(content, *key)))

    read_until = 0.2 if settings.ocr else 0.85
    ranges = [(file, numbers) for file in opened for numbers in _ranges(file.pdf)]
    calls = [(file.pdf, numbers) for file, numbers in ranges]
    reading = part(progress, 0.05, read_until)
    found = attempt_each(read_pages, calls, executor, reading, "Reading PDFs")
    for (file, _), pages in zip(ranges, found, strict=True):
        if isinstance(pages, TopicLabError):
            outcomes[file.place] = pages
        else:
            file.pages += pages
    whole = [file for file in opened if file.place not in outcomes]
    if settings.ocr:
        _recognise_unread(whole, settings.ocr_language, executor, part(progress, read_until, 0.85))

    pool = executor if sum(len(file.pages) for file in whole) > _PAGES_WORTH_A_POOL else None
    tidying = [(file.pages, settings) for file in whole]
    documents = attempt_each(pdf_document, tidying, pool, part(progress, 0.85, 1), "Tidying PDFs")
    outcomes.update(zip((file.place for file in whole), documents, strict=True))
    return [outcomes[place] for place in range(len(files))]


def _ranges(pdf: Pdf) -> list[range]:
    most = max(_FEWEST_RANGES, _COPIED_BYTES // len(pdf.content))
    size = max(_PAGES_AT_A_TIME, math.ceil(pdf.pages / most))
    return [range(start, min(start + size, pdf.pages)) for start in range(0, pdf.pages, size)]


def _recognise_unread(
    files: Sequence[_Open], language: str, executor: Executor | None, progress: Progress
) -> None:
    """A page on which OCR fails stays unread, and is named as such."""
    if not (installed := ocr_languages()):
        return
    if not set(language.split("+")) <= set(installed):
        raise TopicLabError(
            f"Tesseract does not have the language “{language}”: choose {listed(installed)}."
        )
    message = "Reading scans (OCR)"
    unread = [(file, numbers) for file in files if (numbers := _unread(file.pages))]
    cutting = [(file.pdf, numbers) for file, numbers in unread]
    cut = attempt_each(single_pages, cutting, executor, part(progress, 0, 0.05), message)
    places, calls = [], []
    for (file, numbers), singles in zip(unread, cut, strict=True):
        if not isinstance(singles, TopicLabError):
            places += [(file, number) for number in numbers]
            calls += [(single, language) for single in singles]
    recognised = attempt_each(recognise, calls, executor, part(progress, 0.05, 1), message)
    for (file, number), page in zip(places, recognised, strict=True):
        if isinstance(page, Page):
            file.pages[number] = page


def _unread(pages: list[Page]) -> list[int]:
    # A page without a height is one that PDFium could not load.
    return [number for number, page in enumerate(pages) if page.state != "text" and page.height]
