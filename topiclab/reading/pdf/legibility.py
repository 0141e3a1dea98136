"""Tell a text layer of words from one of glyph codes, and mend its odd characters."""

import re
import unicodedata

RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")

_UNKNOWN = "\x00-\x08\x0b-\x1f\x7f-\x9f\ue000-\uf8ff\ufffd-\uffff"
_LETTER = r"[^\W\d_]"
_UNKNOWN_CHARACTER = re.compile(rf"[{_UNKNOWN}]|\(cid:\d+\)")
_UNKNOWN_IN_WORD = re.compile(rf"(?<={_LETTER})[{_UNKNOWN}]|[{_UNKNOWN}](?=[a-z])")
_TOKEN = re.compile(r"[^ \n\t\xa0]+")
# What words do not hold: a capital after a small letter, or a sign or digit between letters.
_ODD = re.compile(
    rf"[a-zß-ÿ][A-ZÀ-Þ]|[A-Za-zÀ-ÿ][\d#$%*+<=>\[\\\]^`{{|}}~¡-¬®-¶¸-¿\u2190-\u2bff{_UNKNOWN}]+"
    r"[A-Za-zÀ-ÿ]"
)
_FEWEST_JUDGED = 20

_PRESENTATION_FORMS = re.compile("[\ufb00-\ufdff\ufe70-\ufefc\u2f00-\u2fdf]+")
# TeX's fonts keep their ligatures among the control codes.
_TEX_LIGATURES = {"\x0b": "ff", "\x0c": "fi", "\x0e": "ffi", "\x0f": "ffl"}
_TEX_LIGATURES |= {"\x1b": "ff", "\x1c": "fi", "\x1d": "fl", "\x1e": "ffi", "\x1f": "ffl"}
_TEX_CODE = f"[{''.join(_TEX_LIGATURES)}]"
_TEX_LIGATURE = re.compile(f"(?<=[a-z][a-z]){_TEX_CODE}|{_TEX_CODE}(?=[a-z][a-z])")
_LOOSE_ACCENT = re.compile("(?<=[A-Za-z])([¨ˆ˜ˇ˘])([A-Za-z])")
_ACCENTS = dict(zip("¨ˆ˜ˇ˘", "\u0308\u0302\u0303\u030c\u0306", strict=True))


def is_garbled(text: str) -> bool:
    tokens = _TOKEN.findall(text)
    size = sum(map(len, tokens))
    if size < _FEWEST_JUDGED:
        return (
            size > 0 and not any(map(str.isalnum, text)) and bool(_UNKNOWN_CHARACTER.search(text))
        )
    unknown = sum(map(len, _UNKNOWN_CHARACTER.findall(text)))
    words = [token for token in tokens if len(token) > 3 and "/" not in token]
    odd = sum(len(word) for word in words if _ODD.search(word) or _has_lost_spaces(word))
    return unknown > 0.3 * size or odd > 0.5 * size or _is_in_syllables(text)


def mended(text: str) -> tuple[str, int]:
    """The text in plain letters, and how many characters of its words could not be made out."""
    if text.isascii() and text.isprintable():
        return text, 0
    text = _PRESENTATION_FORMS.sub(lambda forms: unicodedata.normalize("NFKC", forms[0]), text)
    text = _TEX_LIGATURE.sub(lambda code: _TEX_LIGATURES[code[0]], text)
    text = _LOOSE_ACCENT.sub(lambda found: found[2] + _ACCENTS[found[1]], text)
    lost = len(_UNKNOWN_IN_WORD.findall(text))
    words = _UNKNOWN_CHARACTER.sub("", text).split()
    return unicodedata.normalize("NFC", " ".join(words)), lost


def _is_in_syllables(text: str) -> bool:
    """Some PDFs of Devanagari come out with a space after every vowel sign."""
    following = re.findall("[\u093e\u093f](.)", text)
    return len(following) >= _FEWEST_JUDGED and following.count(" ") > 0.9 * len(following)


def _has_lost_spaces(word: str) -> bool:
    return len(word) > 40 and word.isascii() and sum(map(str.isalpha, word)) > 0.8 * len(word)
