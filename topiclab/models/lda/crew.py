"""Threads for one fit. Kernels release the GIL, and no result depends on who runs which part."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import TypeVar

from numba import config

Part = TypeVar("Part")
Value = TypeVar("Value")

_working: set["Crew"] = set()


class Crew:
    def __init__(self, pool: ThreadPoolExecutor, threads: int) -> None:
        self._pool = pool
        self._threads = threads

    def each(self, work: Callable[[Part], Value], parts: Sequence[Part]) -> list[Value]:
        """What each part gives, in order. Fits that run at the same time share the cores."""
        waiting = enumerate(parts)
        done: dict[int, Value] = {}

        def drain() -> None:
            for number, part in waiting:
                done[number] = work(part)

        hands = min(len(parts), self._threads // len(_working))
        helpers = [self._pool.submit(drain) for _ in range(hands - 1)]
        drain()
        for helper in helpers:
            if not helper.cancel():
                helper.result()
        return [done[number] for number in range(len(parts))]


@contextmanager
def hired(threads: int | None = None) -> Iterator[Crew]:
    """A crew of at most `threads`; by default one for each core, or NUMBA_NUM_THREADS."""
    limit = threads or config.NUMBA_NUM_THREADS  # type: ignore[attr-defined]
    with ThreadPoolExecutor(limit, "lda") as pool:
        crew = Crew(pool, limit)
        _working.add(crew)
        try:
            yield crew
        finally:
            _working.remove(crew)
