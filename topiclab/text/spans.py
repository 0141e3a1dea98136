"""Where terms and sentences lie in a text."""

import re

from topiclab.core.prepared import Prepared
from topiclab.text.prepare import WORD


def term_spans(text: str, prepared: Prepared) -> list[tuple[int, int, int]]:
    index = {term: number for number, term in enumerate(prepared.matrix.vocabulary)}
    return [(*m.span(), index[m[0].lower()]) for m in WORD.finditer(text) if m[0].lower() in index]


def sentence_spans(text: str, language: str) -> list[tuple[int, int]]:
    return [match.span() for match in re.finditer(r"[^\s.!?][^.!?]*[.!?]*", text)]
