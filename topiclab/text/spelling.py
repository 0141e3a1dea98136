"""One spelling for each word, however it was typed."""

import html
import re
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

from topiclab.core.settings.text import TextSettings

_ARABIC_VOWELS = "".join(map(chr, range(0x064B, 0x0653))) + "\u0670\u0640"
_HEBREW_VOWELS = "".join(map(chr, [*range(0x0591, 0x05BE), 0x05BF, 0x05C1, 0x05C2, 0x05C7]))
_SAME_MARKS = str.maketrans("’ʼ´`", "''''", "\xad\u200d\ufeff" + _ARABIC_VOWELS + _HEBREW_VOWELS)
_INITIALS = re.compile(r"[A-Za-z](?:\.[A-Za-z])+")
_ENGLISH_ENDING = re.compile(r"'(?:s|ll|ve|re|d|m)$", re.IGNORECASE)
_ELISION = re.compile(
    r"^(?:[cdjlmnst]|(?:jus|lors|puis|quel)?qu|(?:a|da|de|ne|su|que)ll|un|quest|tutt|senz)'",
    re.IGNORECASE,
)
_ELIDING = {"fr", "it", "ca"}


@dataclass(frozen=True)
class Speller:
    settings: TextSettings
    languages: tuple[str, ...]
    acronyms: Collection[str] = ()

    def word(self, form: str) -> str:
        """The word that a written form stands for."""
        return self.cased(self.tidied(form))

    def tidied(self, form: str) -> str:
        """The form in standard Unicode, without what an apostrophe has attached to it."""
        if form.isascii() and form.isalnum():
            return form
        form = standardised(html.unescape(form))
        if self.settings.word_pattern:
            return form
        if _INITIALS.fullmatch(form):
            return form.replace(".", "")
        if "'" not in form:
            return form
        if self._elides:
            form = _ELISION.sub("", form)
        if "tr" in self.languages and (self.languages[0] == "tr" or form[0].isupper()):
            stem, _, ending = form.partition("'")
            return stem if len(stem) > 1 and ending not in ("t", "T") else form
        return _ENGLISH_ENDING.sub("", form)

    def cased(self, form: str) -> str:
        return self.lowered(form) if self.settings.lower_case else form

    def lowered(self, form: str) -> str:
        if form in self.acronyms:
            return form
        if self.languages[0] == "tr" and not (form.isascii() and form.isupper()):
            form = form.replace("I", "ı")
        return form.replace("İ", "i").lower()

    @cached_property
    def _elides(self) -> bool:
        return not _ELIDING.isdisjoint(self.languages)


def standardised(text: str) -> str:
    """Ligatures and wide letters made plain, and accents joined to their letters."""
    text = unicodedata.normalize("NFKC", text.translate(_SAME_MARKS))
    # NFKC takes one Thai vowel apart, which nobody types that way.
    return text.replace("\u0e4d\u0e32", "\u0e33")
