"""Work on many files, of which any may fail or crash its process without harm to the others."""

from collections.abc import Callable, Sequence
from concurrent.futures import BrokenExecutor, Executor
from functools import partial
from typing import Any, TypeVar

from topiclab.core.errors import Cancelled, TopicLabError
from topiclab.core.fanout import fan_out
from topiclab.core.progress import Progress, part

Value = TypeVar("Value")

_UNFORESEEN = "It could not be read: open it in the program that made it and save it again."
_CRASHED = (
    "It is damaged, or too large for the free memory, and stopped the reader: open it, save or "
    "print it as a new file, and add that."
)


def attempt(work: Callable[..., Value], arguments: tuple[Any, ...]) -> Value | TopicLabError:
    """`work(*arguments)`, or why it failed."""
    try:
        return work(*arguments)
    except TopicLabError as error:
        return error.with_traceback(None)
    except (Cancelled, MemoryError):
        raise
    except Exception:
        # Parsers fail in many ways on damaged files.
        return TopicLabError(_UNFORESEEN)


def attempt_each(
    work: Callable[..., Value],
    calls: Sequence[tuple[Any, ...]],
    executor: Executor | None,
    progress: Progress,
    message: str,
) -> list[Value | TopicLabError]:
    """An `attempt` for each tuple of arguments. The executor must take work again after a crash."""
    try:
        return fan_out(partial(attempt, work), calls, executor, progress, message)
    except BrokenExecutor:
        if len(calls) == 1:
            return [TopicLabError(_CRASHED)]
    # A crash fails every call that is under way, so halving finds the one that caused it.
    half = len(calls) // 2
    return [
        *attempt_each(work, calls[:half], executor, part(progress, 0, 0.5), message),
        *attempt_each(work, calls[half:], executor, part(progress, 0.5, 1), message),
    ]
