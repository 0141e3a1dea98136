"""Where terms and sentences lie in a text."""

from itertools import pairwise

from topiclab.core.prepared import Prepared
from topiclab.text.glossary import glossary_of
from topiclab.text.sentences import sentence_ends


def term_spans(text: str, prepared: Prepared) -> list[tuple[int, int, int]]:
    """Start, end and term id of each term in one of the prepared documents, or in a part of one."""
    glossary = glossary_of(prepared.preparation)
    spans = list(glossary.tokeniser.spans(text))
    words = [glossary.speller.word(form) for *_, form in spans]
    return [
        (spans[first][0], spans[last][1], term) for first, last, term in glossary.terms_in(words)
    ]


def sentence_spans(text: str, language: str) -> list[tuple[int, int]]:
    """Start and end of each sentence, without the white space around it."""
    spans = []
    for start, end in pairwise([0, *sentence_ends(text, language), len(text)]):
        sentence = text[start:end]
        if sentence.strip():
            spans.append((end - len(sentence.lstrip()), start + len(sentence.rstrip())))
    return spans
