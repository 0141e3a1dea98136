"""Counts and lists as they read in a sentence."""

from collections.abc import Sequence

_MOST_LISTED = 8


def counted(count: int, noun: str) -> str:
    return f"{count:,} {_inflected(noun, count)}"


def joined(items: Sequence[str]) -> str:
    """All the items, with "and" before the last."""
    return " and ".join(filter(None, (", ".join(items[:-1]), *items[-1:])))


def listed(items: Sequence[str], most: int = _MOST_LISTED, separator: str = ", ") -> str:
    """The first items, and how many more there are."""
    more = len(items) - most
    return separator.join(items[:most]) + (f" and {more:,} more" if more > 0 else "")


def quoted(names: Sequence[str], most: int = _MOST_LISTED) -> str:
    return listed([f"“{name}”" for name in names], most)


def numbered(noun: str, numbers: Sequence[int]) -> str:
    """Rising numbers with their runs shortened: "pages 1–3, 7"."""
    runs: list[list[int]] = []
    for number in numbers:
        if runs and runs[-1][1] == number - 1:
            runs[-1][1] = number
        else:
            runs.append([number, number])
    spans = [str(first) if first == last else f"{first}–{last}" for first, last in runs]
    return f"{_inflected(noun, len(numbers))} {listed(spans)}"


def _inflected(noun: str, count: int) -> str:
    return noun if count == 1 else f"{noun}s"
