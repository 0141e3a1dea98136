"""The report as a Word document, in built-in styles so that it can be restyled in one step."""

import io
from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import docx
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.shared import Cm

from topiclab.core.progress import Progress, silent
from topiclab.figures.chart import Bars, Lines, Scatter
from topiclab.figures.formats import formatted
from topiclab.figures.static import image
from topiclab.reports.lettering import embedded, one_line
from topiclab.reports.outline import Closing, Cover, Figure, Outline, Portrait, Summary
from topiclab.reports.paging import chart_pages
from topiclab.reports.word_styles import TEXT_WIDTH, add_number, add_own_text, add_table, set_up

_FIGURE_ROWS, _FIGURE_COLUMNS = 34, 24
_TALLEST_FIGURE = Cm(19)
_DPI = 200


def write_word_report(outline: Outline, path: Path, progress: Progress = silent) -> None:
    report = _Report(outline)
    for position, section in enumerate(outline.sections):
        progress(position / len(outline.sections), "Writing the report")
        match section:
            case Cover():
                report.write(section.title, "Title")
                report.write(section.subtitle, "Subtitle")
            case Summary():
                report.add_summary(section)
            case Figure():
                report.add_figure(section)
            case Portrait():
                report.add_portrait(section)
            case Closing():
                report.write(section.title, "Heading 1")
                report.write("The methods are set out in full below. Keep in mind:")
                report.add_list(section.caveats)
    report.add_overview()
    report.add_methods()
    report.document.save(str(path))


class _Report:
    def __init__(self, outline: Outline) -> None:
        self.outline = outline
        self.document: Any = docx.Document()
        self._counts = {"Figure": 0, "Table": 0}
        self._under_topics = False
        set_up(self.document, outline.title)
        facts = self.document.core_properties
        facts.title, facts.author, facts.comments = one_line(outline.title)[:255], "", ""
        facts.created = facts.modified = datetime.now(UTC)

    def write(self, text: str, style: str = "Normal") -> Any:
        self._under_topics &= style != "Heading 1"
        return self.document.add_paragraph(embedded(text), style)

    def add_list(self, items: Sequence[str], style: str = "List Bullet") -> None:
        for item in items:
            self.write(item, style)

    def add_caption(self, kind: str, text: str) -> Any:
        self._counts[kind] += 1
        caption = self.document.add_paragraph(f"{kind} ", "Caption")
        add_number(caption, f"SEQ {kind} \\* ARABIC", self._counts[kind])
        caption.add_run(f". {embedded(text)}")
        return caption

    def add_summary(self, summary: Summary) -> None:
        self.write(summary.title, "Heading 1")
        self.write("; ".join(f"{fact.value} {fact.label}" for fact in summary.facts) + ".")
        self.add_list(summary.points)

    def add_figure(self, figure: Figure) -> None:
        self.write(figure.title, "Heading 1")
        self.add_list(figure.findings)
        for chart in chart_pages(figure.chart, _FIGURE_ROWS, _FIGURE_COLUMNS):
            size = (7.6, 5.6) if isinstance(chart, Scatter) else None
            size = (7.6, 4.2) if isinstance(chart, Lines) else size
            paragraph = self.document.add_paragraph()
            paragraph.paragraph_format.keep_with_next = True
            png = image(chart, "png", captioned=False, size=size, dpi=_DPI)
            _add_picture(paragraph, png, TEXT_WIDTH, chart.title)
            self.add_caption("Figure", f"{chart.title}. {chart.how_to_read}")

    def add_portrait(self, portrait: Portrait) -> None:
        if not self._under_topics:
            self.write("The topics one by one", "Heading 1")
            self._under_topics = True
        self.write(portrait.title, "Heading 2")
        self.write(portrait.lead).paragraph_format.keep_with_next = True
        if portrait.note:
            self.write(f"Note: {portrait.note}").paragraph_format.keep_with_next = True
        rows = _term_rows(portrait.chart)
        table = add_table(self.document, rows, (4.4, 2.6, 9.0), numeric=(1,), together=True)
        cloud = table.cell(1, 2).merge(table.cell(len(rows) - 1, 2))
        if png := portrait.cloud():
            cloud.paragraphs[0].alignment = WD_ALIGN_PARAGRAPH.CENTER
            _add_picture(cloud.paragraphs[0], png, Cm(8), f"Word cloud of topic {portrait.number}")
        for quote in portrait.quotes:
            paragraph = self.document.add_paragraph(style="Quote")
            add_own_text(paragraph, f"“{quote.text}”", self.outline.language)
            self.write(quote.source, "Source")

    def add_overview(self) -> None:
        self.write("All topics", "Heading 1")
        caption = self.add_caption("Table", "Each topic's size, stability and heaviest words.")
        caption.paragraph_format.keep_with_next = True
        add_table(self.document, self.outline.overview, (4.2, 1.7, 2.3, 2.0, 5.8), numeric=(1, 2))

    def add_methods(self) -> None:
        self.write("Methods", "Heading 1")
        for paragraph in self.outline.methods.paragraphs:
            self.write(paragraph.heading, "Heading 2")
            self.write(paragraph.text)
            self.add_list(paragraph.items)
        self.write("References", "Heading 1")
        self.add_list(self.outline.methods.references, "Bibliography")


def _term_rows(chart: Bars) -> list[tuple[str, ...]]:
    [series] = chart.series
    values = (formatted(value, chart.axis) for value in series.values)
    rows = [(term, value, "") for term, value in zip(chart.categories, values, strict=True)]
    return [("Word", series.name, ""), *rows]


def _add_picture(paragraph: Any, png: bytes, width: int, description: str) -> None:
    picture = paragraph.add_run().add_picture(io.BytesIO(png), width)
    if picture.height > _TALLEST_FIGURE:
        picture.width = int(width * _TALLEST_FIGURE / picture.height)
        picture.height = _TALLEST_FIGURE
    picture._inline.docPr.set("descr", one_line(description))
