"""Find the words in scripts that are written without spaces."""

import regex
from icu4py.breakers import WordBreaker

UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}ーｰﾞﾟ\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}"
UNSPACED_LETTER = regex.compile(f"[{UNSPACED}]")

_HAN = regex.compile(r"\p{Han}+")
_SUFFIX = regex.compile(r"(?![的等上中内後間時])\p{Han}")
# ICU cuts the loan words that its dictionary lacks into syllables.
_KATAKANA = regex.compile(r"([\p{Katakana}ーｰﾞﾟ]{2,})")


def segment(run: str, japanese: bool) -> list[str]:
    """The words of an unbroken run of letters. Joined together they give the run again."""
    if not japanese and _HAN.fullmatch(run):
        import rjieba

        return rjieba.cut(run)
    words: list[str] = []
    for place, part in enumerate(_KATAKANA.split(run)):
        if part:
            words += [part] if place % 2 else WordBreaker(part, "ja")
    return _with_suffixes(words) if _HAN.search(run) else words


def _with_suffixes(words: list[str]) -> list[str]:
    """ICU parts a Japanese noun from its suffix: 委員 会, 民主 党."""
    joined = words[:1]
    for word in words[1:]:
        if _SUFFIX.fullmatch(word) and _HAN.fullmatch(joined[-1]) and len(joined[-1]) < 4:
            joined[-1] += word
        else:
            joined.append(word)
    return joined
