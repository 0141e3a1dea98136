"""Users' text, made safe for the places where Streamlit reads Markdown."""

import re

_PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~]")
# Streamlit finds these after Markdown's escapes are undone: emoji and icon codes, bare links and
# addresses, and arrows and dashes. An invisible word joiner breaks each of them up.
_REWRITTEN = re.compile(
    r":(?=[\w+-]+:|//|material/)|www(?=\.)|@(?=[\w-]+\.\w)|[-<>~](?=[->=])", re.I
)


def literal(text: object) -> str:
    """Markdown that shows `text` as it is, on one line."""
    joined = _REWRITTEN.sub("\\g<0>\u2060", " ".join(str(text).split()))
    return _PUNCTUATION.sub(r"\\\g<0>", joined)
