"""One callback for both progress and cancel."""

from collections.abc import Callable
from typing import TypeAlias

Progress: TypeAlias = Callable[[float, str], None]
"""Takes the fraction done and what is being done. It stops the work by raising `Cancelled`."""


def silent(fraction: float, message: str) -> None:
    """Report nothing."""


def part(progress: Progress, start: float, end: float) -> Progress:
    """The callback for a step that fills `start` to `end` of the whole."""
    return lambda fraction, message: progress(start + (end - start) * fraction, message)
