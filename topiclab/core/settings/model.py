"""Which model is fitted, and how."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class SeedTopic:
    """A topic that the user names and gives a few words for."""

    name: str
    words: tuple[str, ...]


@dataclass(frozen=True)
class ModelSettings:
    """`topics` is None until a number is chosen; `options` are the method's own settings."""

    method: str = "lda"
    topics: int | None = None
    seed: int = 0
    options: dict[str, int | float | str] = field(default_factory=dict)
    seed_topics: tuple[SeedTopic, ...] = ()
