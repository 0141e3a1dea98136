"""The presentation that a deck starts from: TopicLab's own design, or the user's file emptied."""

import io
import zipfile
from pathlib import Path

import pptx
from pptx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from pptx.oxml import parse_xml
from pptx.presentation import Presentation
from pptx.util import Pt

from topiclab.core.errors import TopicLabError
from topiclab.figures.palette import series_colour
from topiclab.reports.theme import rendered

_MOST_BYTES = 300_000_000
_KEPT_LAYOUTS = ("Title Slide", "Title and Content", "Title Only", "Blank")


def house_template() -> Presentation:
    """python-pptx's blank file, with TopicLab's size, theme, master and title slide."""
    deck = pptx.Presentation()
    deck.slide_width, deck.slide_height = Pt(960), Pt(540)
    del deck.element.sldSz.attrib["type"]
    for layout in list(deck.slide_layouts):
        if layout.name not in _KEPT_LAYOUTS:
            deck.slide_layouts.remove(layout)
    master = deck.slide_master
    accents = [series_colour(position) for position in range(1, 6)]
    theme = master.part.part_related_by(RELATIONSHIP_TYPE.THEME)
    theme.blob = rendered("deck/theme.xml", accents=accents).encode()
    for element, name in ((master.element, "master"), (deck.slide_layouts[0].element, "cover")):
        for design in list(parse_xml(rendered(f"deck/{name}.xml"))):
            element.replace(element.find(design.tag), design)
    deck.slide_layouts[0].element.set("showMasterSp", "0")
    return _emptied(deck)


def own_template(path: Path) -> Presentation:
    """The design of a .pptx or .potx file, without its slides."""
    try:
        return _emptied(pptx.Presentation(_as_presentation(path)))
    except (OSError, KeyError, ValueError, SyntaxError, zipfile.BadZipFile) as error:
        raise TopicLabError(
            "The template could not be opened: save it from PowerPoint as .pptx or .potx."
        ) from error


def _as_presentation(path: Path) -> io.BytesIO:
    """A .potx differs from a .pptx in one content type, which python-pptx refuses."""
    copy = io.BytesIO()
    with zipfile.ZipFile(path) as source, zipfile.ZipFile(copy, "w") as target:
        if sum(entry.file_size for entry in source.infolist()) > _MOST_BYTES:
            raise TopicLabError("The template is too large: delete its slides and try again.")
        for name in source.namelist():
            content = source.read(name)
            if name == "[Content_Types].xml":
                wanted = CONTENT_TYPE.PML_PRESENTATION_MAIN.encode()
                content = content.replace(CONTENT_TYPE.PML_TEMPLATE_MAIN.encode(), wanted)
                if wanted not in content:
                    raise ValueError("not a presentation without macros")
            target.writestr(name, content)
    return copy


def _emptied(deck: Presentation) -> Presentation:
    """No slides, nothing that lists them, and no preview picture of the first."""
    lists = "p:sldIdLst/* | p:custShowLst | p:extLst/p:ext[*[local-name() = 'sectionLst']]"
    for element in deck.element.xpath(lists):
        element.getparent().remove(element)
    stale = (
        RELATIONSHIP_TYPE.SLIDE,
        RELATIONSHIP_TYPE.THUMBNAIL,
        RELATIONSHIP_TYPE.PRINTER_SETTINGS,
    )
    for relations in (deck.part.rels, deck.part.package._rels):
        for name in [name for name, relation in relations.items() if relation.reltype in stale]:
            relations.pop(name)
    return deck
