"""A heat map as a native table with filled cells, since PowerPoint has no such chart."""

import re
from typing import Any

from pptx.enum.text import MSO_ANCHOR, PP_ALIGN
from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls, qn
from pptx.util import Pt

from topiclab.figures.chart import HeatMap
from topiclab.figures.layout import table_cells
from topiclab.figures.palette import LIGHT
from topiclab.reports.deck.canvas import ROW_LEADING, Canvas, paint
from topiclab.reports.lettering import cut_to, em_width, embedded, one_line

_NO_STYLE = "{2D5ABB26-0587-4C30-8999-92F81FD0307C}"
_TALLEST_ROW = 44
_WIDEST_COLUMN = 170
_HEADING_LINES = 3
_BOLD = 1.1
_WORD = re.compile(r"[^ ._/\u2e80-\u9fff-]+[ ._/-]*|.")


def draw_heat_table(chart: HeatMap, canvas: Canvas) -> Any:
    box, spread = canvas.box, canvas.design.spread
    rows, columns = chart.values.shape
    size = canvas.for_rows(rows + 2.5).size
    names = [cut_to(name, 0.33 * box.width / size / spread) for name in chart.rows]
    name_width = max(map(em_width, names)) * size * spread + 2 * size
    width = min((box.width - name_width) / columns, _WIDEST_COLUMN)
    longest = max(em_width(word) for name in ("i", *chart.columns) for word in _WORD.findall(name))
    room = (width - 4) / spread / _BOLD
    heading_size = min(size, max(int(room / longest), round(0.75 * size)))
    headings = [_heading(name, room / heading_size) for name in chart.columns]
    heading_height = max(map(len, headings)) * heading_size * ROW_LEADING
    height = min((box.height - heading_height) / rows, _TALLEST_ROW)

    shapes: Any = canvas.slide.shapes
    frame = shapes.add_table(rows + 1, columns + 1, *box.lengths())
    table = frame.table
    table.horz_banding = False
    table._tbl.tblPr.find(qn("a:tableStyleId")).text = _NO_STYLE
    for position, column in enumerate(table.columns):
        column.width = Pt(width if position else name_width)
    for position, row in enumerate(table.rows):
        row.height = Pt(height if position else heading_height)
    for column, lines in enumerate([[""], *headings]):
        for line in lines:
            font = _write(table.cell(0, column), line, heading_size, PP_ALIGN.CENTER)
            font.bold = True
            canvas.ink(font)
    for row, (name, cells) in enumerate(zip(names, table_cells(chart, LIGHT), strict=True)):
        canvas.ink(_write(table.cell(row + 1, 0), name, size, PP_ALIGN.LEFT))
        for column, (text, ink, fill) in enumerate(cells):
            cell = table.cell(row + 1, column + 1)
            paint(_write(cell, text, size, PP_ALIGN.CENTER).fill, ink)
            if fill:
                paint(cell.fill, fill)
            _separate(cell)
    return frame


def _heading(name: str, room: float) -> list[str]:
    """Lines broken here, since a program would break a name such as "a.b.c" at any letter."""
    lines = [""]
    for word in _WORD.findall(one_line(name)):
        if lines[-1] and em_width((lines[-1] + word).rstrip()) > room:
            lines += [""] * (len(lines) < _HEADING_LINES)
        lines[-1] += word
    return [cut_to(line, room) for line in lines]


def _write(cell: Any, text: str, size: float, align: PP_ALIGN) -> Any:
    cell.margin_left = cell.margin_right = Pt(2)
    cell.margin_top = cell.margin_bottom = 0
    cell.vertical_anchor = MSO_ANCHOR.MIDDLE
    paragraph = cell.text_frame.add_paragraph() if cell.text else cell.text_frame.paragraphs[0]
    paragraph.alignment = align
    run = paragraph.add_run()
    # An empty cell would take the default type size, and stretch its row.
    run.text, run.font.size = embedded(text) or " ", Pt(size)
    return run.font


def _separate(cell: Any) -> None:
    for place, side in enumerate("LRTB"):
        fill = '<a:solidFill><a:schemeClr val="bg1"/></a:solidFill>'
        line = f'<a:ln{side} {nsdecls("a")} w="12700">{fill}</a:ln{side}>'
        cell._tc.get_or_add_tcPr().insert(place, parse_xml(line))
