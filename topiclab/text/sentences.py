"""Where a text's sentences begin and end."""

import re

import regex

_END = regex.compile(
    r"""(?<![.!?…])[.!?…؟۔]++["'”’»)\]]*+(?=\s++[^\p{Ll}])"""
    # Before a small letter, as in chat, only a mark that is unlikely to be anything else.
    r"|(?:(?<![!?])[!?]++|(?<=\p{L}{4})(?<!approx|corp|dept|resp|incl)\.)(?=\s)"
    r"|[。！？।॥]++[”’」』）]*+|\n[ \t\r>]*+\n"
)
# Thai marks the end of a sentence with a space alone.
_THAI_END = regex.compile(r"(?<=\p{Thai}{20})(?= \p{Thai})")
_SHORTENED = regex.compile(
    r"(?<![\p{L}\p{N}'’])(?:\p{L}|Mrs?|Ms|Dr|Prof|St|Sr|Sra|Jr|Gen|Gov|Sen|Rep|Rev|Lt|Col|Capt|Mt|"
    r"Mme|Hr|Nr|No|Fig|Vol|Art|Sec|vs|al|cf|pp|ca|bzw|vgl|Jan|Feb|Aug|Sept?|Oct|Nov|Dec)$"
)
_ORDINAL = re.compile(r"(?<![\d.,])\d{1,2}$")
_DOTTED_ORDINALS = {"de", "da", "no", "fi", "cs", "sk", "sl", "hr", "hu", "et", "lv", "tr"}
_LOOK_BACK = 6


def sentence_ends(text: str, language: str) -> list[int]:
    """The position after each sentence but the last. A single line break ends none."""
    ends = []
    for match in _END.finditer(text):
        before = (max(0, match.start() - _LOOK_BACK), match.start())
        if match[0] == "." and (
            _SHORTENED.search(text, *before)
            or (language in _DOTTED_ORDINALS and _ORDINAL.search(text, *before))
        ):
            continue
        ends.append(match.end())
    if language == "th":
        return sorted(ends + [match.end() for match in _THAI_END.finditer(text)])
    return ends
