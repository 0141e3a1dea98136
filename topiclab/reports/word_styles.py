"""The page, styles, tables and fields of the Word report."""

from collections.abc import Sequence
from typing import Any

from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls, qn
from docx.shared import Cm, Pt, RGBColor

from topiclab.reports.lettering import cut_to, embedded, one_line, right_to_left
from topiclab.reports.theme import FONT, MUTED, PRIMARY, TEXT, rendered

TEXT_WIDTH = Cm(16)
_STALE_PARTS = ("/thumbnail", "/stylesWithEffects")

# Size, colour, bold, and the space before and after in points.
_STYLES = {
    "Normal": (10.5, TEXT, False, 0, 7),
    "Title": (26, TEXT, True, 0, 8),
    "Subtitle": (12, MUTED, False, 0, 14),
    "Heading 1": (15, PRIMARY, True, 22, 7),
    "Heading 2": (12, TEXT, True, 16, 4),
    "List Bullet": (10.5, TEXT, False, 0, 4),
    "Caption": (9, MUTED, False, 2, 10),
    "Quote": (9.5, TEXT, False, 6, 0),
    "Source": (8, MUTED, False, 0, 2),
    "Table Text": (9, TEXT, False, 1, 1),
    "Bibliography": (9.5, TEXT, False, 0, 4),
    "Footer": (8, MUTED, False, 0, 0),
}


def set_up(document: Any, title: str) -> None:
    """A4 pages with the title and their number at the foot, and TopicLab's styles."""
    page = document.sections[0]
    page.page_width, page.page_height = Cm(21), Cm(29.7)
    page.left_margin = page.right_margin = Cm(2.5)
    page.top_margin = page.bottom_margin = Cm(2)
    styles = document.styles
    for name, (size, colour, bold, before, after) in _STYLES.items():
        if name not in styles:
            styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH).base_style = styles["Normal"]
        style = styles[name]
        style.element.get_or_add_rPr().clear()
        font, spacing = style.font, style.paragraph_format
        font.name, font.size, font.bold = FONT, Pt(size), bold
        # Arabic, Hebrew and Indic scripts have a size and a weight of their own.
        font.cs_bold = bold
        style.element.rPr.sz.addnext(parse_xml(f'<w:szCs {nsdecls("w")} w:val="{int(2 * size)}"/>'))
        font.color.rgb = RGBColor.from_string(colour[1:])
        spacing.space_before, spacing.space_after = Pt(before), Pt(after)
    for name in ("Quote", "Source", "Bibliography"):
        styles[name].paragraph_format.left_indent = Cm(0.7)
    styles["Bibliography"].paragraph_format.first_line_indent = Cm(-0.7)
    styles["Quote"].paragraph_format.keep_with_next = True
    styles["Table Text"].paragraph_format.line_spacing = 1
    for tight in styles["List Bullet"].element.xpath(".//w:contextualSpacing"):
        tight.getparent().remove(tight)
    styles.element.append(parse_xml(rendered("word/table_style.xml")))
    # The blank document is one of Word 2010, which later versions open in compatibility mode.
    for mode in document.settings.element.xpath("//*[@w:name='compatibilityMode']"):
        mode.set(qn("w:val"), "15")
    # Its preview picture and its second copy of the styles would both be out of date.
    for links in (document.part.rels, document.part.package.rels):
        for name in [name for name, link in links.items() if link.reltype.endswith(_STALE_PARTS)]:
            del links[name]
    footer = page.footer.paragraphs[0]
    footer.alignment = WD_ALIGN_PARAGRAPH.RIGHT
    footer.add_run(f"{embedded(cut_to(title, 45))}  ·  ")
    add_number(footer, "PAGE", 1)


def add_number(paragraph: Any, field: str, value: int) -> None:
    """A number that Word keeps up to date."""
    run = f"<w:r><w:t>{value}</w:t></w:r>"
    xml = f'<w:fldSimple {nsdecls("w")} w:instr="{field}">{run}</w:fldSimple>'
    paragraph._p.append(parse_xml(xml))


def add_own_text(paragraph: Any, text: str, language: str) -> None:
    """The users' own words, in their direction and language."""
    run = paragraph.add_run(one_line(text))
    backwards = right_to_left(text)
    if backwards:
        run.font.rtl = True
        paragraph._p.get_or_add_pPr().append(parse_xml(f"<w:bidi {nsdecls('w')}/>"))
    script = "bidi" if backwards else "eastAsia" if language in ("zh", "ja", "ko") else "val"
    properties = run._r.get_or_add_rPr()
    properties.append(properties.makeelement(qn("w:lang"), {qn(f"w:{script}"): language}))


def add_table(
    document: Any,
    rows: Sequence[Sequence[str]],
    widths: Sequence[float],
    numeric: Sequence[int] = (),
    together: bool = False,
) -> Any:
    """The first row is the heading, repeated on each page. `widths` are in centimetres."""
    table = document.add_table(len(rows), len(widths), "TopicLab")
    table.autofit = False
    style = document.styles["Table Text"].style_id
    for column, width in zip(table.columns, widths, strict=True):
        column.width = Cm(width)
    for place, (row, texts) in enumerate(zip(table.rows, rows, strict=True)):
        for flag in ["cantSplit", "tblHeader"][: 1 if place else 2]:
            row._tr.get_or_add_trPr().append(parse_xml(f"<w:{flag} {nsdecls('w')}/>"))
        for position, (cell, text) in enumerate(zip(row.cells, texts, strict=True)):
            cell.width = Cm(widths[position])
            paragraph = cell.paragraphs[0]
            paragraph._p.style = style
            paragraph.paragraph_format.keep_with_next = not place or (
                together and place < len(rows) - 1
            )
            if position in numeric:
                paragraph.alignment = WD_ALIGN_PARAGRAPH.RIGHT
            if text:
                paragraph.add_run(embedded(text)).bold = not place
    return table
