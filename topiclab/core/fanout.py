"""Spread independent pieces of work over an executor: threads, processes or a cluster."""

from collections.abc import Callable, Iterable
from concurrent.futures import FIRST_COMPLETED, Executor, wait
from typing import TypeVar

from topiclab.core.progress import Progress, silent

Item = TypeVar("Item")
Value = TypeVar("Value")

_POLL_SECONDS = 0.2


def fan_out(
    work: Callable[[Item], Value],
    items: Iterable[Item],
    executor: Executor | None,
    progress: Progress = silent,
    message: str = "",
) -> list[Value]:
    """`work(item)` for each item, in order; in this thread when there is no executor.

    The executor may be another machine's, so `work` and the items must pickle and hold no path.
    """
    pieces = list(items)
    if executor is None:
        values: list[Value] = []
        for piece in pieces:
            progress(len(values) / len(pieces), message)
            values.append(work(piece))
        return values
    futures = [executor.submit(work, piece) for piece in pieces]
    waiting = set(futures)
    try:
        while waiting:
            progress(1 - len(waiting) / len(futures), message)
            done, waiting = wait(waiting, _POLL_SECONDS, FIRST_COMPLETED)
            for future in done:
                future.result()
    finally:
        for future in waiting:
            future.cancel()
    return [future.result() for future in futures]
