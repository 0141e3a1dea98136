"""Lines to running text: paragraphs are joined up, and words that a line's end broke."""

import re
from collections import Counter
from statistics import median

from topiclab.reading.pdf.page import SOFT_HYPHEN, Line, Page

_HYPHENS = (SOFT_HYPHEN, "-", "\u2010")
_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)?")
_LAST_WORD = re.compile(r"[^\W\d_]{1,40}$")
_FIRST_WORD = re.compile(r"[^\W\d_]+")
_IDEOGRAPH = "[\u3000-\u30ff\u3400-\u9fff\uff00-\uffef]"
_SPACED_IDEOGRAPHS = re.compile(f"(?<={_IDEOGRAPH}) +(?={_IDEOGRAPH})")
_UNSPACED = re.compile(f"(?:{_IDEOGRAPH}|[\u0e00-\u0eff]){{2}}")
_SENTENCE_END = re.compile(r"""[.!?:。！？؟।]["”’)\]]?$""")


def running_text(pages: list[Page]) -> tuple[str, tuple[int, ...]]:
    """The text, and where each page starts in it."""
    spellings = Counter(
        _WORD.findall(" ".join(line.text for page in pages for line in page.lines).lower())
    )
    pieces: list[str] = []
    starts: list[int] = []
    size, before = 0, None
    for number, page in enumerate(pages):
        width = median(line.right - line.left for line in page.lines) if page.lines else 0
        for line in page.lines:
            text = _SPACED_IDEOGRAPHS.sub("", line.text).replace(SOFT_HYPHEN, "")
            text += "-" * line.text.endswith(SOFT_HYPHEN)
            if before is not None:
                joint = _joint(before, line, width, spellings)
                if joint is None:
                    pieces[-1], size = pieces[-1][:-1], size - 1
                else:
                    pieces.append(joint)
                    size += len(joint)
            starts += [size] * (number + 1 - len(starts))
            pieces.append(text)
            size, before = size + len(text), line
    return "".join(pieces), (*starts, *[size] * (len(pages) - len(starts)))


def _joint(before: Line, line: Line, width: float, spellings: Counter[str]) -> str | None:
    """What goes between two lines. None says to take away the hyphen that ends the first."""
    if before.text.endswith(_HYPHENS) and (head := _LAST_WORD.search(before.text[-41:-1])):
        tail = _FIRST_WORD.match(line.text)
        if not tail or (tail[0][0].isupper() and not head[0].isupper()):
            return ""
        first, second = head[0].lower(), tail[0].lower()
        # The document's own spelling tells "well-known" from "environ-mental".
        return "" if spellings[f"{first}-{second}"] > spellings[first + second] else None
    step = line.middle - before.middle
    tallest = max(line.height, before.height)
    same_row = abs(step) < tallest / 2
    ends = bool(_SENTENCE_END.search(before.text[-2:]))
    short = before.right - before.left < 0.8 * width
    goes_on = line.text[:1].islower() and not ends
    set_off = step > 1.7 * tallest or before.height > 1.15 * line.height
    if not same_row and not goes_on and ends + short + set_off >= 2:
        return "\n\n"
    return "" if _UNSPACED.fullmatch(before.text[-1:] + line.text[:1]) else " "
