"""Users' text made fit to set: on one line, in the right direction, and within a given room."""

import re
import unicodedata
from bisect import bisect
from functools import cache

# White space, and every character that XML forbids.
_BREAKS = re.compile("[\\s\x00-\x1f\x7f\ufffe\uffff\ud800-\udfff]+")
_RIGHT_TO_LEFT = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
_RIGHT_TO_LEFT_RUN = re.compile(f"[{_RIGHT_TO_LEFT}](?:[ ,·&/-]*[{_RIGHT_TO_LEFT}])*")
_WIDE = "\u2e80-\u9fff\uff00-\uffef"
_UNBREAKABLE = re.compile(f"[^ {_WIDE}]+ ?|.")
_SCRIPT_CHANGE = re.compile(f"(?<=[{_WIDE}])(?=[^{_WIDE}])|(?<=[^{_WIDE}])(?=[{_WIDE}])")
_LEFT_TO_RIGHT_MARK = "\u200e"
_WIDTHS = {
    **dict.fromkeys(" .,:;!|'’‘ijlftI/", 0.28),
    **dict.fromkeys("r()-“”·", 0.34),
    **dict.fromkeys("cksvxyz", 0.5),
    **dict.fromkeys("mwMW%@…—", 0.9),
}


def one_line(text: str) -> str:
    return _BREAKS.sub(" ", text).strip()


def right_to_left(text: str) -> bool:
    """Whether most of the letters are written from the right."""
    return 2 * len(re.findall(f"[{_RIGHT_TO_LEFT}]", text)) > sum(map(str.isalpha, text))


def embedded(text: str) -> str:
    """An English line, marked so that Arabic or Hebrew names in it do not reverse what follows."""
    return _RIGHT_TO_LEFT_RUN.sub(lambda run: run[0] + _LEFT_TO_RIGHT_MARK, one_line(text))


def em_width(text: str) -> float:
    """About how wide a text is in a face like Arial, in multiples of the font size."""
    # Programs add space between Chinese or Japanese and anything else.
    gaps = 0 if text.isascii() else len(_SCRIPT_CHANGE.findall(text))
    return 0.4 * gaps + sum(map(_letter_width, text))


def line_count(text: str, room: float) -> int:
    """How many lines a text takes when each is `room` font sizes wide."""
    lines, used = 1, 0.0
    for piece in _UNBREAKABLE.findall(text):
        width = em_width(piece.rstrip())
        if used and used + width > room:
            lines, used = lines + 1, 0.0
        overrun, rest = divmod(width, room)
        lines, used = lines + int(overrun), used + rest + _WIDTHS[" "] * piece.endswith(" ")
    return lines


def cut_to(text: str, room: float) -> str:
    """The text on one line, cut with an ellipsis if it is wider than `room` font sizes."""
    text = one_line(text)
    if em_width(text) <= room:
        return text
    end = bisect(range(len(text)), room, key=lambda end: em_width(text[:end] + "…"))
    return text[: max(end - 1, 0)].rstrip() + "…"


@cache
def _letter_width(letter: str) -> float:
    if letter in _WIDTHS:
        return _WIDTHS[letter]
    if unicodedata.category(letter) in ("Mn", "Cf"):
        return 0.0
    if unicodedata.east_asian_width(letter) in "WF":
        return 1.0
    if "\u0590" <= letter <= "\u08ff":
        return 0.52
    return 0.72 if letter.isupper() else 0.56 if letter.isascii() else 0.6
