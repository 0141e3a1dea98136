"""TopicLab's layouts, added to a template in that template's own look."""

import copy
import math
from dataclasses import dataclass, field
from typing import Any

from pptx.enum.shapes import PP_PLACEHOLDER
from pptx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls, nsuri, qn
from pptx.parts.slide import SlideLayoutPart
from pptx.presentation import Presentation
from pptx.slide import Slide, SlideLayout

from topiclab.core.errors import TopicLabError
from topiclab.reports.deck.layouts import BULLET_INDENT, PANEL_INSET, Box, Layout
from topiclab.reports.theme import FONT, rendered

FIRST_SLOT = 100
TITLES = (PP_PLACEHOLDER.TITLE, PP_PLACEHOLDER.CENTER_TITLE)
FOOTERS = (PP_PLACEHOLDER.FOOTER, PP_PLACEHOLDER.SLIDE_NUMBER)
_BODIES = (PP_PLACEHOLDER.BODY, PP_PLACEHOLDER.OBJECT)
_HOUSE_AREA = 864 * 410


@dataclass
class Design:
    """`area` is the room under a title. `scale` multiplies font sizes to suit it, and `spread`
    allows for a typeface that may be wider than Arial. `ink` is the XML of the text's colour."""

    deck: Presentation
    cover: SlideLayout
    base: SlideLayout
    title: Box
    area: Box
    scale: float
    spread: float
    ink: Any
    _layouts: dict[Layout, SlideLayout] = field(default_factory=dict)

    def add_slide(self, layout: Layout) -> Slide:
        if layout not in self._layouts:
            self._layouts[layout] = self._derived(layout)
        return self.deck.slides.add_slide(self._layouts[layout])

    def _derived(self, layout: Layout) -> SlideLayout:
        """The base layout with its title and decoration, and new placeholders for its body."""
        element = copy.deepcopy(self.base.element)
        element.attrib.pop("type", None)
        element.attrib.pop("matchingName", None)
        element.set("userDrawn", "1")
        element.cSld.set("name", layout.title)
        tree = element.cSld.spTree
        for shape in list(tree.iter_ph_elms()):
            if shape.ph_type in TITLES:
                shape.x, shape.y, shape.cx, shape.cy = self.title.lengths()
            elif shape.ph_type not in (*FOOTERS, PP_PLACEHOLDER.DATE):
                tree.remove(shape)
        for position, slot in enumerate(layout.value):
            xml = rendered(
                "deck/slot.xml",
                slot=slot,
                index=FIRST_SLOT + position,
                id=tree.max_shape_id + 1,
                box=self.area.part(slot.box).lengths(),
                scale=self.scale,
                inset=PANEL_INSET * self.scale if slot.panel else 0,
                indent=BULLET_INDENT * self.scale,
            )
            shape = parse_xml(xml)
            for colour in shape.xpath(".//a:defRPr//a:schemeClr[@val='tx1']"):
                ink = copy.deepcopy(self.ink)
                ink.extend(list(colour))
                colour.getparent().replace(colour, ink)
            tree.insert_element_before(shape, "p:extLst")
        return self._registered(element)

    def _registered(self, element: Any) -> SlideLayout:
        package, master = self.deck.part.package, self.base.slide_master
        name = package.next_partname("/ppt/slideLayouts/slideLayout%d.xml")
        part = SlideLayoutPart(name, CONTENT_TYPE.PML_SLIDE_LAYOUT, package, element)
        renamed = {
            old: part.relate_to(
                link.target_ref if link.is_external else link.target_part,
                link.reltype,
                link.is_external,
            )
            for old, link in self.base.part.rels.items()
        }
        for node in element.iter("*"):
            for attribute, value in node.items():
                if nsuri("r") in attribute and value in renamed:
                    node.set(attribute, renamed[value])
        # Masters and layouts draw their ids from one series.
        owners = [self.deck.element, *(each.element for each in self.deck.slide_masters)]
        ids = "p:sldMasterIdLst/*/@id | p:sldLayoutIdLst/*/@id"
        last = max((int(id_) for owner in owners for id_ in owner.xpath(ids)), default=2**31)
        link = master.part.relate_to(part, RELATIONSHIP_TYPE.SLIDE_LAYOUT)
        entry = parse_xml(f'<p:sldLayoutId {nsdecls("p", "r")} id="{last + 1}" r:id="{link}"/>')
        master.element.find(qn("p:sldLayoutIdLst")).append(entry)
        return part.slide_layout


def design_of(deck: Presentation) -> Design:
    layouts = [layout for master in deck.slide_masters for layout in master.slide_layouts]
    titled = [layout for layout in layouts if placed(layout, TITLES)]
    if not titled:
        raise TopicLabError("The template has no layout with a title: choose another template.")
    # Where no layout has a roomy body, as in files from LibreOffice, its master may have one.
    pairs = [(layout, frame) for layout in titled for frame in (layout, layout.slide_master)]
    base, frame = max(pairs, key=lambda pair: (_suitability(pair[1]), _suitability(pair[0])))
    covers = [layout for layout in titled if placed(layout, (PP_PLACEHOLDER.CENTER_TITLE,))]
    area = _room(frame, deck)
    bodies = placed(base, _BODIES)
    inks = inherited(bodies[0], "a:lvl1pPr/a:defRPr/a:solidFill/*") if bodies else []
    theme = parse_xml(base.slide_master.part.part_related_by(RELATIONSHIP_TYPE.THEME).blob)
    fonts = {font.get("typeface") for font in theme.iter(qn("a:latin"))}
    return Design(
        deck,
        cover=covers[0] if covers else titled[0],
        base=base,
        title=Box.of(placed(frame, TITLES)[0]),
        area=area,
        scale=round(math.sqrt(area.width * area.height / _HOUSE_AREA), 2),
        spread=1.03 if fonts == {FONT} else 1.18,
        ink=inks[0] if inks else parse_xml(f'<a:schemeClr {nsdecls("a")} val="tx1"/>'),
    )


def inherited(placeholder: Any, path: str) -> list[Any]:
    """What a layout's placeholder finds at `path` in its text styles, the nearest first."""
    master = placeholder.part.slide_master
    is_title = placeholder.placeholder_format.type in TITLES
    kind, style = ("title", "titleStyle") if is_title else ("body", "bodyStyle")
    own = f"p:cSld//p:sp[.//p:ph/@type='{kind}']/p:txBody/a:lstStyle/{path}"
    return [
        *placeholder.element.xpath(f"p:txBody/a:lstStyle/{path}"),
        *master.element.xpath(own),
        *master.element.xpath(f"p:txStyles/p:{style}/{path}"),
    ]


def placed(layout: Any, kinds: tuple[PP_PLACEHOLDER, ...]) -> list[Any]:
    return [
        shape
        for shape in layout.placeholders
        if shape.placeholder_format.type in kinds and shape.width and shape.height
    ]


def _suitability(layout: Any) -> tuple[bool, bool, float]:
    """Best is the usual title over one large body; failing that, the title that sits highest."""
    if not placed(layout, TITLES):
        return False, False, -math.inf
    title, bodies = placed(layout, TITLES)[0], placed(layout, _BODIES)
    usual = len(bodies) == 1 and bodies[0].height > 2 * title.height
    room = bodies[0].width * bodies[0].height if usual else -title.top
    return usual, layout.element.get("type") == "obj", room


def _room(layout: Any, deck: Presentation) -> Box:
    if _suitability(layout)[0]:
        return Box.of(placed(layout, _BODIES)[0])
    title = Box.of(placed(layout, TITLES)[0])
    top, bottom = title.top + title.height, 0.9 * (deck.slide_height or 0) / 12700
    if bottom - top < title.height:
        raise TopicLabError("The template has no layout with room under its title: choose another.")
    return Box(title.left, top, title.width, bottom - top)
