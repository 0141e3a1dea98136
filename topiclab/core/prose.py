"""A list as it reads in a sentence."""

from collections.abc import Sequence


def joined(items: Sequence[str]) -> str:
    """All the items, with "and" before the last."""
    return " and ".join(filter(None, (", ".join(items[:-1]), *items[-1:])))
