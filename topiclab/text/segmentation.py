"""Find the words in scripts that are written without spaces."""

import regex
from icu4py.breakers import WordBreaker

UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}ーｰﾞﾟ\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}"
UNSPACED_LETTER = regex.compile(f"[{UNSPACED}]")

_HAN = regex.compile(r"\p{Han}+")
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
    return words
