"""Counts and lists as they are written in a sentence."""

from collections.abc import Sequence

_MOST_LISTED = 8


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(items: Sequence[str], most: int = _MOST_LISTED) -> str:
    more = len(items) - most
    return ", ".join(items[:most]) + (f" and {more:,} more" if more > 0 else "")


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
    return f"{noun}{'' if len(numbers) == 1 else 's'} {listed(spans)}"
