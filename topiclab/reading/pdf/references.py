"""Reference lists: a heading, then lines that read like citations."""

import re
from dataclasses import replace
from statistics import median

from topiclab.reading.pdf.page import Line, Page

_HEADING = re.compile(
    r"(?i)(?:[\divx]+\.?)?(?:references?(?:cited|list|andnotes)?|bibliogra(?:phy|phie|f[ií]a|fie)"
    r"|(?:works|literature)cited|literatur(?:verzeichnis)?|quellenverzeichnis"
    r"|r[eé]f[eé]rences(?:bibliographiques)?|refer[eê]ncias(?:bibliográficas)?|referenties"
    r"|(?:список)?литератур[аы]|参考文献|引用文献|참고문헌|المراجع|kaynakça|daftarpustaka):?"
)
_NEXT_PART = re.compile(
    r"(?i)(?:appendi(?:x|ces)|annexe?|anhang|anexo|supplementary|acknowledge?ments?)\b.{0,60}"
    r"|chapter \d+:?(?: \D{0,60})?"
)
_LETTERED_PART = re.compile(r"A(?:\.1)? [A-Z][^\d,.]{3,60}")
_CITATION = re.compile(
    r"(?<!\d)(?:1[89]|20)\d\d(?!\d)|doi|https?:|ISBN|^\[\w+\]|\d[–-]\d+\.|\w, [A-Z]\."
    r"|Proceedings|Conference|Journal|\bPress\b|\bpages \d|\bpp\."
)
_JUDGED = 15
_LONGEST_LULL = 8


def without_references(pages: list[Page]) -> tuple[list[Page], list[int]]:
    """The pages without their reference lists, and the numbers of those that had any."""
    lines = [line for page in pages for line in page.lines]
    cut: set[int] = set()
    for place, line in enumerate(lines):
        if len(line.text) < 40 and _HEADING.fullmatch(line.text.replace(" ", "")):
            cut.update(range(place, _end_of_list(lines, place)))
    bodies, numbers, start = [], [], 0
    for number, page in enumerate(pages, 1):
        kept = [line for place, line in enumerate(page.lines, start) if place not in cut]
        start += len(page.lines)
        bodies.append(replace(page, lines=kept))
        if len(kept) < len(page.lines):
            numbers.append(number)
    return bodies, numbers


def _end_of_list(lines: list[Line], heading: int) -> int:
    """Where the list under a heading ends; at the heading itself if no list follows."""
    first = heading + 1
    if first == len(lines):
        return heading
    entry_height = median(line.height for line in lines[first : first + _JUDGED])
    cited: list[int] = []
    end = first
    for place in range(first, len(lines)):
        line = lines[place]
        scale = 1.08 if _LETTERED_PART.fullmatch(line.text) else 1.25
        larger = line.height > scale * entry_height and len(line.text) > 3
        if larger or _NEXT_PART.fullmatch(line.text) or place - end >= _LONGEST_LULL:
            # Just before a heading, the last lines are the last entry's.
            end = place if place - end < 3 else end
            break
        if _CITATION.search(line.text):
            cited.append(place)
            end = place + 1
    else:
        end = len(lines)
    judged = min(end - first, _JUDGED)
    dense = sum(place < first + judged for place in cited) >= max(1, judged / 5)
    return end if dense and _reads_like_entries(lines[first : first + judged]) else heading


def _reads_like_entries(lines: list[Line]) -> bool:
    """Prose may be full of years too, but has fewer full stops, commas and brackets."""
    text = " ".join(line.text for line in lines)
    return len(re.findall(r"[.,:;(\[，．]", text)) > 0.18 * len(text.split())
