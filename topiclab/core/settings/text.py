"""How text is turned into terms."""

from dataclasses import dataclass


@dataclass(frozen=True)
class TextSettings:
    """None means: chosen from the corpus."""

    language: str | None = None
    ignored_words: tuple[str, ...] = ()
