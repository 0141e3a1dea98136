"""Numbers and lists as they read in a sentence."""

from collections.abc import Sequence

from topiclab.figures.chart import Axis
from topiclab.figures.formats import formatted


def percent(fraction: float) -> str:
    return formatted(fraction, Axis(format="percent"))


def joined(items: Sequence[str]) -> str:
    """All the items, with "and" before the last."""
    return " and ".join(filter(None, (", ".join(items[:-1]), *items[-1:])))


def in_quotes(name: str) -> str:
    return f"“{name}”"
