"""Each section of the outline as a slide."""

import copy
import io
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from PIL import Image
from pptx.dml.fill import FillFormat
from pptx.enum.shapes import MSO_SHAPE, PP_PLACEHOLDER
from pptx.slide import Slide

from topiclab.core.progress import Progress, silent
from topiclab.figures.chart import Bars, Chart, HeatMap, Intervals, Lines, Scatter
from topiclab.reports.deck.bars import draw_bars, draw_intervals
from topiclab.reports.deck.canvas import Canvas, paint
from topiclab.reports.deck.design import FIRST_SLOT, FOOTERS, Design, design_of, placed
from topiclab.reports.deck.heat_table import draw_heat_table
from topiclab.reports.deck.layouts import Box, Layout, card_box
from topiclab.reports.deck.lines import draw_lines
from topiclab.reports.deck.scatter import draw_scatter
from topiclab.reports.deck.template import house_template, own_template
from topiclab.reports.deck.text import Line, fill_heading, fill_slots
from topiclab.reports.lettering import cut_to, embedded, one_line
from topiclab.reports.outline import Closing, Cover, Figure, Outline, Portrait, Section, Summary
from topiclab.reports.paging import fits_a_table, paged

_STRIPES = Box(72, 420, 816, 18)


def write_deck(
    outline: Outline, path: Path, template: Path | None = None, progress: Progress = silent
) -> None:
    """Write the slides in TopicLab's design, or in that of a .pptx or .potx `template`."""
    deck = own_template(template) if template else house_template()
    design = design_of(deck)
    pages = [page for section in outline.sections for page in paged(section)]
    for position, section in enumerate(pages):
        progress(position / len(pages), "Drawing the slides")
        slide = _slide(section, design, outline.language)
        fill_heading(slide.shapes.title, section.title, design)
        for shape in list(slide.placeholders):
            if shape.has_text_frame and not shape.text_frame.text:
                shape.element.getparent().remove(shape.element)
        if not isinstance(section, Cover):
            _add_footers(slide, outline.title)
        elif not template:
            _add_stripes(slide, section)
        notes: Any = slide.notes_slide
        notes.notes_text_frame.text = "\n".join(map(embedded, section.notes))
    facts = deck.core_properties
    facts.title, facts.author, facts.comments = one_line(outline.title)[:255], "", ""
    facts.last_modified_by = "TopicLab"
    facts.created = facts.modified = datetime.now(UTC)
    deck.save(str(path))


class _Sheet:
    """A new slide of one of TopicLab's layouts, whose placeholders are filled by name."""

    def __init__(self, design: Design, layout: Layout) -> None:
        self.design, self.slide = design, design.add_slide(layout)
        self.slots = {slot.name: slot for slot in layout.value}
        self.shapes: dict[str, Any] = {
            name: self.slide.placeholders[index]
            for index, name in enumerate(self.slots, FIRST_SLOT)
        }
        for name, shape in self.shapes.items():
            shape.name = name

    def write(self, name: str, lines: Sequence[Line]) -> None:
        self.write_alike({name: lines})

    def write_alike(self, texts: Mapping[str, Sequence[Line]]) -> None:
        filled = [(self.shapes[name], lines) for name, lines in texts.items()]
        fill_slots(filled, self.slots[next(iter(texts))], self.design)

    def move(self, name: str, fractions: Box) -> None:
        shape = self.shapes[name]
        shape.left, shape.top, shape.width, shape.height = self.design.area.part(
            fractions
        ).lengths()

    def draw(self, chart: Chart) -> None:
        canvas = Canvas(self.slide, Box.of(self.shapes["Chart"]), self.design)
        match chart:
            case Bars():
                shape = draw_bars(chart, canvas)
            case Intervals():
                shape = draw_intervals(chart, canvas)
            case Lines():
                shape = draw_lines(chart, canvas)
            case Scatter():
                shape = draw_scatter(chart, canvas)
            case HeatMap() if fits_a_table(chart):
                shape = draw_heat_table(chart, canvas)
            case _:
                from topiclab.figures.static import image

                shape = self._picture(image(chart, "png", captioned=False, dpi=200), canvas.box)
        self._adopt("Chart", shape, f"{chart.title}. {chart.how_to_read}")

    def draw_cloud(self, portrait: Portrait) -> None:
        box = Box.of(self.shapes["Cloud"])
        if png := portrait.cloud():
            self._adopt("Cloud", self._picture(png, box), f"Word cloud of topic {portrait.number}")

    def _picture(self, png: bytes, box: Box) -> Any:
        pixels = Image.open(io.BytesIO(png)).size
        factor = min(box.width / pixels[0], box.height / pixels[1])
        width, height = pixels[0] * factor, pixels[1] * factor
        left, top = box.left + (box.width - width) / 2, box.top + (box.height - height) / 2
        place = Box(left, top, width, height).lengths()
        picture = self.slide.shapes.add_picture(io.BytesIO(png), *place)
        # Pictures are drawn for white, which a template's background may not be.
        paint(FillFormat.from_fill_parent(picture.element.spPr), "#FFFFFF")
        return picture

    def _adopt(self, name: str, shape: Any, description: str) -> None:
        """Make a chart, table or picture the content of a placeholder, as PowerPoint does."""
        empty = self.shapes[name].element
        shape.element.xpath("*/p:nvPr")[0].append(empty.ph)
        shape.element.xpath("*/p:cNvPr")[0].attrib.update(
            {"name": name, "descr": one_line(description)}
        )
        empty.getparent().replace(empty, shape.element)


def _slide(section: Section, design: Design, language: str) -> Slide:
    match section:
        case Cover():
            return _cover(section, design)
        case Summary():
            sheet = _Sheet(design, Layout.SUMMARY)
            facts = ([Line(fact.value), Line(fact.label, 1)] for fact in section.facts)
            sheet.write_alike(dict(zip(sheet.slots, facts, strict=False)))
            sheet.write("Points", [Line(point) for point in section.points])
        case Figure():
            sheet = _figure(section, design)
        case Portrait():
            sheet = _portrait(section, design, language)
        case Closing():
            sheet = _Sheet(design, Layout.TWO_LISTS)
            lists = ([Line(top), *(Line(p, 1) for p in points)] for top, points in section.lists())
            sheet.write_alike(dict(zip(sheet.slots, lists, strict=True)))
    return sheet.slide


def _cover(cover: Cover, design: Design) -> Slide:
    slide = design.deck.slides.add_slide(design.cover)
    kinds = (PP_PLACEHOLDER.SUBTITLE, PP_PLACEHOLDER.BODY)
    for shape in [s for s in slide.placeholders if s.placeholder_format.type in kinds][:1]:
        fill_heading(shape, cover.subtitle, design)
    return slide


def _figure(figure: Figure, design: Design) -> _Sheet:
    sheet = _Sheet(design, Layout.CHART_AND_FINDINGS if figure.findings else Layout.CHART)
    sheet.write("Lead", [Line(figure.lead)])
    sheet.draw(figure.chart)
    sheet.write("How to read", [Line(figure.chart.how_to_read)])
    if figure.findings:
        sheet.write("Findings", [Line(finding) for finding in figure.findings])
    return sheet


def _portrait(portrait: Portrait, design: Design, language: str) -> _Sheet:
    cards = portrait.cards()
    sheet = _Sheet(design, Layout.TOPIC if cards else Layout.TOPIC_WITHOUT_QUOTES)
    sheet.write("Lead", [Line(portrait.lead)])
    sheet.draw(portrait.chart)
    sheet.draw_cloud(portrait)
    texts = {}
    for position, card in enumerate(cards):
        name = f"Quote {position + 1}"
        if len(cards) < 3:
            sheet.move(name, card_box(position, len(cards)))
        texts[name] = [Line(card.text, language=language), Line(card.source, 1)]
        paint(sheet.shapes[name].fill, portrait.colour, 0.1)
    if portrait.note:
        sheet.write("Quote 1", texts.pop("Quote 1"))
    if texts:
        sheet.write_alike(texts)
    return sheet


def _add_footers(slide: Slide, title: str) -> None:
    """A layout's footer and number show only on slides that have a copy of them."""
    tree = slide.shapes._spTree
    for source in placed(slide.slide_layout, FOOTERS):
        element = copy.deepcopy(source.element)
        element.nvSpPr.cNvPr.id = tree.max_shape_id + 1
        element.spPr.clear()
        tree.insert_element_before(element, "p:extLst")
        shape: Any = slide.shapes[-1]
        # LibreOffice drops the style of a footer that has no position of its own.
        shape.left, shape.top, shape.width, shape.height = Box.of(source).lengths()
        if source.placeholder_format.type == PP_PLACEHOLDER.FOOTER and not source.text:
            shape.text_frame.text = embedded(cut_to(title, Box.of(source).width / 14))


def _add_stripes(slide: Slide, cover: Cover) -> None:
    group = slide.shapes.add_group_shape()
    group.name, start = "Topics by size", 0.0
    for colour, width in cover.stripes:
        box = _STRIPES.part(Box(start, 0, width - min(0.003, width / 4), 1))
        stripe = group.shapes.add_shape(MSO_SHAPE.RECTANGLE, *box.lengths())
        paint(stripe.fill, colour)
        stripe.line.fill.background()
        start += width
