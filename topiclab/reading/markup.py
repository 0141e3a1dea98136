"""The running text of web pages, Markdown and Word files."""

import io
import re

from selectolax.lexbor import LexborHTMLParser

from topiclab.core.errors import TopicLabError
from topiclab.core.settings.reading import FileSettings
from topiclab.reading.decoding import encoded
from topiclab.reading.office import check_office_file
from topiclab.reading.parts import Document

_UNSEEN = "script, style, noscript, template, svg, iframe, button, select, nav, [hidden]"
_PAGE_FRAME = "body > header, body > footer, body > aside, [role=navigation], [role=contentinfo]"
_NOTE_MARKS = 'a[href^="#footnote-"], a[href^="#endnote-"]'
_BLOCKS = (
    "p, div, h1, h2, h3, h4, h5, h6, li, dt, dd, tr, blockquote, pre, section, article, header,"
    " footer, aside, figcaption, caption, address, summary, hr"
)
_FRONT_MATTER = re.compile(r"\A---\n(?:\w[\w-]*:.*\n)(?:.*\n)*?---\n")
_BREAK = "\u2029"


def read_word(content: bytes) -> Document:
    import mammoth

    check_office_file(content)
    try:
        no_images = mammoth.images.img_element(lambda image: {})
        html = mammoth.convert_to_html(io.BytesIO(content), convert_image=no_images).value
    except Exception as error:
        raise TopicLabError(
            "It is damaged or no Word file: open it in Word and save it as .docx."
        ) from error
    return Document(html_text(html))


def read_markup(content: bytes, kind: str, encoding: str | None) -> Document:
    file = encoded(content, encoding)
    html = file.text()
    if kind == "markdown":
        from markdown_it import MarkdownIt

        html = MarkdownIt().enable("table").render(_FRONT_MATTER.sub("", html))
    used = FileSettings(encoding=file.encoding)
    return Document(html_text(html), notices=file.notices, used=used)


def html_text(html: str) -> str:
    """Paragraphs with a blank line between them, without menus, scripts and the like."""
    page = LexborHTMLParser(html)
    # Innermost first, so that no node is removed after the one that holds it.
    for node in reversed(page.css(f"{_UNSEEN}, {_PAGE_FRAME}, {_NOTE_MARKS}")):
        node.decompose(recursive=False)
    for selector, mark in ((_BLOCKS, _BREAK), ("br, td, th", " ")):
        for node in page.css(selector):
            node.insert_before(mark)
            node.insert_after(mark)
    main = page.css_first("main") or page.body
    paragraphs = (" ".join(block.split()) for block in (main.text() if main else "").split(_BREAK))
    return "\n\n".join(filter(None, paragraphs))
