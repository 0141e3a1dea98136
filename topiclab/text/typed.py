"""The words of the corpus that a user means by what they type."""

from collections.abc import Container

from topiclab.text.spelling import Speller
from topiclab.text.tokeniser import Tokeniser


def typed_words(
    entry: str, tokeniser: Tokeniser, speller: Speller, known: Container[str]
) -> tuple[str, ...]:
    """A term as displayed stands as it is; anything else is read as running text would be."""
    words: list[str] = []
    for piece in entry.replace("\ufeff", "").split():
        whole = speller.word(piece)
        if whole in known:
            words.append(whole)
        else:
            found = [speller.word(form) for *_, form in tokeniser.spans(piece) if form]
            words += found or [whole]
    return tuple(words)
