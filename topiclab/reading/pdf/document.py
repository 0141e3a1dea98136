"""A PDF's pages as one document, with a notice of all that was left out."""

from dataclasses import replace

from topiclab.core.prose import counted, numbered, quoted
from topiclab.core.settings.reading import ReadSettings
from topiclab.reading.parts import Document
from topiclab.reading.pdf.furniture import without_furniture
from topiclab.reading.pdf.legibility import RIGHT_TO_LEFT, mended
from topiclab.reading.pdf.ocr import ocr_languages
from topiclab.reading.pdf.page import Page
from topiclab.reading.pdf.paragraphs import running_text
from topiclab.reading.pdf.references import without_references

_FAULTS = {"scan": "A scan or picture without text", "garbled": "Garbled text"}


def pdf_document(pages: list[Page], settings: ReadSettings) -> Document:
    notices = []
    for state, fault in _FAULTS.items():
        if numbers := _numbers(pages, state):
            notices.append(
                f"{fault} was left out ({numbered('page', numbers)}): {_cure(settings)}."
            )
    if numbers := _numbers(pages, "recognised"):
        notices.append(f"OCR read {numbered('page', numbers)}, so expect some misspelt words.")
    pages, lost = _with_plain_letters(pages)
    if not settings.keep_running_headers:
        pages, removed = without_furniture(pages)
        if removed:
            examples = quoted([text[:80] + "…" * (len(text) > 80) for text in removed], 3)
            notices.append(f"Removed running headers and footers: {examples}.")
    if not settings.keep_references:
        pages, numbers = without_references(pages)
        if numbers:
            notices.append(f"Left out the reference list ({numbered('page', numbers)}).")
    text, starts = running_text(pages)
    if lost:
        notices.append(f"Its fonts hide {counted(lost, 'character')}, so some words are misspelt.")
    if RIGHT_TO_LEFT.search(text):
        notices.append(
            "PDFs often store right-to-left script backwards: check it in the preview, "
            "and use the Word or text file if it is wrong."
        )
    unread = sum(page.state in _FAULTS for page in pages)
    return Document(text, starts, tuple(notices), unread_pages=unread)


def _numbers(pages: list[Page], state: str) -> list[int]:
    return [number for number, page in enumerate(pages, 1) if page.state == state]


def _cure(settings: ReadSettings) -> str:
    if not ocr_languages():
        return "install Tesseract and turn on OCR to read it"
    if settings.ocr:
        return "OCR found no words, so check its language or use a clearer copy"
    return "turn on OCR to read it"


def _with_plain_letters(pages: list[Page]) -> tuple[list[Page], int]:
    plain, lost = [], 0
    for page in pages:
        lines = []
        for line in page.lines:
            text, unknown = mended(line.text)
            lost += unknown
            if text:
                lines.append(line._replace(text=text))
        plain.append(replace(page, lines=lines))
    return plain, lost
