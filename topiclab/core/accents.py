"""Words without their accents."""

import re
import unicodedata

_ACCENT = re.compile("[\u0300-\u036f]")
_UNACCENTED = str.maketrans("øØłŁđĐı", "oOlLdDi")


def folded(word: str) -> str:
    """The word without accents. Marks that are vowels, as in Hindi or Thai, stay."""
    if word.isascii():
        return word
    bare = _ACCENT.sub("", unicodedata.normalize("NFD", word))
    return unicodedata.normalize("NFC", bare).translate(_UNACCENTED)
