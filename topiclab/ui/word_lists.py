"""Lists of words and phrases, as users type them."""

import re


def entries(typed: str) -> tuple[str, ...]:
    """The distinct entries between commas of any script, semicolons and line breaks."""
    spaced = (" ".join(entry.split()) for entry in re.split(r"[,;\n，、،]", typed))
    return tuple(dict.fromkeys(filter(None, spaced)))
