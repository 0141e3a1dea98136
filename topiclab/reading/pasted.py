"""Pasted text, kept as a file like any other."""

import re
from pathlib import Path, PurePosixPath

from topiclab.core.errors import TopicLabError
from topiclab.reading.names import Names

_STEM = "Pasted text"
_CODE_FENCE = re.compile(r"\s*```\w*\s*\n(.*)```\s*", re.DOTALL)


def write_pasted(text: str, folder: Path) -> Path:
    """Write the text in `folder`, beside any that was pasted before, and give its path."""
    if not text.strip():
        raise TopicLabError("Nothing was pasted: paste some text, or cells from a spreadsheet.")
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / Names(other.name for other in folder.iterdir()).free(_STEM, ".txt")
    fenced = _CODE_FENCE.fullmatch(text)
    path.write_bytes((fenced[1] if fenced else text).encode("utf-8-sig", errors="ignore"))
    return path


def is_pasted(name: str) -> bool:
    return PurePosixPath(name).name.startswith(_STEM)
